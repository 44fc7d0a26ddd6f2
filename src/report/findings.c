#include "report/findings.h"

#include "base/table.h"
#include "base/text.h"
#include "report/figures.h"
#include "report/words.h"
#include "store/outcome.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CAUSES = 12, MAX_CLUES = 10 };

const char *const bg_section_titles[BG_SECTION_COUNT] = {
    [BG_FAILURES] = "Failures",
    [BG_UNSURE_CASES] = "Unsure",
    [BG_ACCEPTED] = "Accepted slowdowns",
    [BG_LOOSENED] = "Raised tolerances and dropped gates",
    [BG_QUARANTINED] = "Quarantines",
    [BG_GAINS] = "Gains",
    [BG_OVERRULED] = "Overruled",
    [BG_NOT_COMPARED] = "Not compared",
    [BG_CHANGED_WORK] = "The work changed",
    [BG_CHANGED_FIGURES] = "Counts or watched figures changed",
    [BG_NOT_BLOCKING] = "Not blocking",
    [BG_UNCHANGED] = "Unchanged"};

bg_section bg_section_of(const bg_result *result) {
    const bg_judgement *judgement = &result->judgement;
    bg_verdict verdict = judgement->verdict;
    if (result->outcome >= BG_FAILED) return BG_FAILURES;
    if (bg_does_no_work(result)) return BG_UNCHANGED;
    if (bg_is_overruled(result)) return BG_OVERRULED;
    if (judgement->quarantine) return BG_NOT_BLOCKING;
    if (verdict == BG_UNSURE) return BG_UNSURE_CASES;
    if (verdict == BG_FASTER || bg_was_helped(judgement)) return BG_GAINS;
    if (verdict == BG_NO_BASELINE || verdict == BG_REMOVED) return BG_NOT_COMPARED;
    if (judgement->work_status == BG_WORK_CHANGED) return BG_CHANGED_WORK;
    BG_EACH (change, judgement->changes)
        if (bg_is_new_pick(change)) return BG_CHANGED_WORK;
    BG_EACH (figure, judgement->rows)
        if (bg_figure_has_moved(figure)) return BG_CHANGED_FIGURES;
    return verdict == BG_PASS && !judgement->message && !judgement->renamed_from ? BG_UNCHANGED
                                                                                 : BG_NOT_BLOCKING;
}

typedef struct {
    bg_member member;
    bg_section section;
    double rank[3]; /* the higher, the sooner */
} entry;

static entry entry_of(const bg_result *result, size_t position) {
    const bg_judged_row *figure = bg_judgement_leading(&result->judgement);
    bg_section section = bg_section_of(result);
    double change = !figure || !figure->is_judged ? 0 : bg_row_change(figure);
    if (figure && figure->row.higher_is_better != (section == BG_GAINS)) change = -change;
    return (entry){
        {.result = result}, section, {result->judgement.verdict, change, -(double)position}};
}

static int compare_entries(const void *x, const void *y) {
    const entry *a = x, *b = y;
    if (a->section != b->section) return a->section < b->section ? -1 : 1;
    for (size_t i = 0; i < BG_COUNT(a->rank); i++)
        if (a->rank[i] != b->rank[i]) return a->rank[i] < b->rank[i] ? 1 : -1;
    return 0;
}

const bg_judgement *bg_member_judgement(const bg_member *member) {
    static const bg_judgement none;
    if (member->result) return &member->result->judgement;
    return member->edit->judgement ? member->edit->judgement : &none;
}

/* A message is a cause too, so that what kept 500 cases from running is said once. */
static bg_causes causes_of(bg_arena *arena, const bg_member *member) {
    const bg_judgement *judgement = bg_member_judgement(member);
    bg_causes causes = {0}, figures = bg_case_causes(arena, judgement);
    const char *message = member->result ? judgement->message : NULL;
    if (bg_is_decided_by_figures(judgement) || !message) causes = figures;
    if (message)
        *BG_PUSH(arena, causes) = (bg_cause){
            message, .key = bg_format(arena, "%s%s", message, bg_or_empty(judgement->output)),
            .common = bg_one_line(arena, bg_format(arena, "%.1000s", message))};
    return causes;
}

/* One cause of a finding, while its members are gathered. */
typedef struct {
    bg_cause cause;
    size_t members, last_member;
    double most;
} share;
typedef BG_LIST(share) shares;

static void add_clues(bg_arena *arena, bg_clues *clues, const bg_clues *more, bool is_first) {
    size_t known = clues->count;
    BG_EACH (clue, *more) {
        bool is_new = is_first || (clue->site && !clue->is_guess);
        for (size_t i = 0; i < known; i++)
            is_new &= !bg_same(clues->items[i].site, clue->site);
        if (is_new && clues->count < MAX_CLUES)
            *BG_PUSH(arena, *clues) =
                (bg_clue){bg_copy_optional(arena, clue->site), .text = bg_copy(arena, clue->text)};
    }
}

static void add_share(bg_arena *arena, shares *all, const bg_cause *cause, size_t member) {
    share *found = NULL;
    BG_EACH (s, *all)
        if (bg_same(s->cause.key, cause->key)) found = s;
    if (!found && all->count == MAX_CAUSES) return;
    if (!found) {
        found = BG_PUSH(arena, *all);
        found->cause = (bg_cause){bg_copy(arena, cause->text), .key = bg_copy(arena, cause->key),
                                  bg_copy(arena, cause->common), cause->amount};
    }
    add_clues(arena, &found->cause.clues, &cause->clues, !found->members);
    found->members += found->last_member != member;
    found->last_member = member;
    found->most = fmax(found->most, cause->amount);
    if (cause->amount > found->cause.amount) return;
    found->cause.is_one_call =
        cause->is_one_call || (found->cause.is_one_call && cause->amount == found->cause.amount);
    found->cause.amount = cause->amount;
}

static bg_cause shared_cause(bg_arena *arena, const share *s, bg_case_type type) {
    static const char *const nouns[] = {
        [BG_BENCHMARK] = "case", [BG_EXISTING_TEST] = "test", [BG_COMPILED_KERNEL] = "kernel"};
    bg_cause cause = s->cause;
    bool is_per_call = cause.is_one_call;
    const char *amount = cause.amount == 0 ? ""
                         : is_per_call || cause.amount == s->most
                             ? bg_format(arena, "%.15g ", cause.amount)
                             : bg_format(arena, "%.15g to %.15g ", cause.amount, s->most);
    cause.common = bg_format(arena, "%s%s%s", amount, cause.common, is_per_call ? " a call" : "");
    cause.text = bg_format(arena, "%s, in %zu %s%s", cause.common, s->members, nouns[type],
                           s->members == 1 ? "" : "s");
    /* The worst case's own figures stand for all. */
    cause.clues = (bg_clues){0};
    if (!*amount && strpbrk(s->cause.text, "0123456789") && !strstr(s->cause.key, s->cause.common))
        BG_PUSH(arena, cause.clues)->text = s->cause.text;
    BG_EACH (clue, s->cause.clues)
        *BG_PUSH(arena, cause.clues) = *clue;
    return cause;
}

bg_findings bg_findings_of(bg_arena *arena, const bg_result_set *set) {
    static const bg_section of_edits[] = {[BG_EDIT_SLOWDOWN] = BG_ACCEPTED,
                                          [BG_EDIT_LOOSENED] = BG_LOOSENED,
                                          [BG_EDIT_QUARANTINE] = BG_QUARANTINED,
                                          [BG_EDIT_GAIN] = BG_GAINS};
    BG_LIST(entry) entries = {0};
    BG_EACH (result, set->current) {
        entry e = entry_of(result, entries.count);
        if (e.section != BG_UNCHANGED) *BG_PUSH(arena, entries) = e;
    }
    BG_EACH (edit, set->edits)
        *BG_PUSH(arena, entries) =
            (entry){{.edit = edit}, of_edits[edit->kind], {(double)(set->edits.items - edit)}};
    if (entries.count) qsort(entries.items, entries.count, sizeof(entry), compare_entries);

    bg_findings findings = {0};
    shares *gathered = bg_arena_alloc(arena, entries.count, sizeof *gathered);
    bg_table positions = {0};
    BG_EACH (e, entries) {
        bg_arena scratch = {0};
        bg_causes causes = causes_of(&scratch, &e->member);
        const char *key = NULL;
        BG_EACH (cause, causes)
            if (!key) key = cause->key;
        uint64_t hash =
            bg_hash(bg_format(&scratch, "%d %d %s", e->section,
                              bg_member_judgement(&e->member)->verdict, bg_or_empty(key)));
        const uint64_t *known = key ? bg_table_find(&positions, hash) : NULL;
        size_t at = known ? *known : findings.count;
        if (at >= findings.count) BG_PUSH(arena, findings)->section = e->section;
        bg_table_put(&positions, hash, at);
        *BG_PUSH(arena, findings.items[at].members) = e->member;
        BG_EACH (cause, causes)
            if (cause->key)
                add_share(arena, &gathered[at], cause, findings.items[at].members.count);
        bg_arena_free(&scratch);
    }
    bg_table_free(&positions);
    BG_EACH (finding, findings)
        BG_EACH (s, gathered[finding - findings.items])
            *BG_PUSH(arena, finding->causes) =
                finding->members.count == 1
                    ? s->cause
                    : shared_cause(arena, s, bg_member_judgement(finding->members.items)->type);
    return findings;
}
