#include "report/remarks.h"

#include "base/table.h"
#include "base/text.h"

enum { MAX_OF_A_KIND = 20, MAX_ENVIRONMENT_CHANGES = 12 };

/* Remarks of one kind, each made once. */
typedef struct {
    bg_arena *arena;
    bg_remarks *remarks;
    bg_table seen;
} gathering;

/* True if a remark on these two texts is new, and there is room for it. */
static bool is_wanted(gathering *g, const char *a, const char *b) {
    size_t before = g->seen.count;
    bg_table_put(&g->seen, 3 * bg_hash(bg_or_empty(a)) + bg_hash(bg_or_empty(b)), 1);
    return g->seen.count > before && before < MAX_OF_A_KIND;
}

static void add(gathering *g, const char *text, const char *command) {
    *BG_PUSH(g->arena, *g->remarks) =
        (bg_remark){bg_one_line(g->arena, bg_format(g->arena, "%.1000s", text)), command};
}

static void end_kind(gathering *g) {
    if (g->seen.count > MAX_OF_A_KIND)
        add(g,
            bg_format(g->arena, "%zu more notes of this kind are left out.",
                      g->seen.count - MAX_OF_A_KIND),
            NULL);
    bg_table_free(&g->seen);
}

static void remark_on_tracing(gathering *g, const bg_judgement *judgement) {
    if (judgement->untraced && is_wanted(g, judgement->untraced, NULL))
        add(g,
            bg_format(g->arena, "The GPU's kernels, copies and memory were not traced: %s",
                      judgement->untraced),
            NULL);
}

static void remark_on_card(gathering *g, const bg_result *result) {
    const bg_judgement *judgement = &result->judgement;
    if (judgement->card_match != BG_KIND_NEW || !is_wanted(g, judgement->card, result->add_card))
        return;
    add(g,
        bg_format(
            g->arena,
            "Card %s (%s) is of a new kind, and gets wider limits until the baseline has it.%s",
            bg_or_empty(judgement->card), bg_or_empty(judgement->model),
            result->add_card ? " Add it, from unchanged code, with:" : ""),
        result->add_card);
}

bg_remarks bg_remarks_on(bg_arena *arena, const bg_result_set *set) {
    bg_remarks remarks = {0};
    gathering g = {.arena = arena, .remarks = &remarks};
    const char *environment = bg_environment_text(arena, &set->current);
    if (*environment)
        add(&g, bg_format(arena, "The environment changed since the baseline: %s", environment),
            NULL);
    bg_strings totals = bg_code_totals(arena, &set->current);
    BG_EACH (total, totals)
        add(&g, *total, NULL);
    BG_EACH (result, set->current)
        remark_on_tracing(&g, &result->judgement);
    end_kind(&g);
    BG_EACH (result, set->current)
        remark_on_card(&g, result);
    /* Of several jobs that ran a case, one counts, but each may have met a new kind. */
    BG_EACH (result, set->history)
        if (!bg_is_superseded(set, result)) remark_on_card(&g, result);
    end_kind(&g);
    BG_EACH (note, set->notes)
        if (is_wanted(&g, *note, NULL)) add(&g, *note, NULL);
    end_kind(&g);
    return remarks;
}

const char *bg_remarks_text(bg_arena *arena, const bg_result_set *set) {
    bg_remarks remarks = bg_remarks_on(arena, set);
    const char *text = "";
    BG_EACH (remark, remarks)
        text = bg_format(arena, "%s%s%s%s\n", text, remark->text, remark->command ? "\n  " : "",
                         bg_or_empty(remark->command));
    return text;
}

bool bg_is_environment_change(const bg_fact_change *change) {
    return change->before && change->after && bg_fact_is_environment(change->name);
}

const char *bg_fact_change_text(bg_arena *arena, const bg_fact_change *change) {
    return bg_format(arena, "%s %s -> %s", change->name, change->before ? change->before : "(none)",
                     change->after ? change->after : "(none)");
}

static bool is_among(const bg_fact_change *change, const bg_fact_change *seen, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (bg_same(change->name, seen[i].name) && bg_same(change->before, seen[i].before) &&
            bg_same(change->after, seen[i].after))
            return true;
    return false;
}

const char *bg_environment_text(bg_arena *arena, const bg_results *results) {
    bg_fact_change seen[MAX_ENVIRONMENT_CHANGES];
    size_t count = 0;
    const char *all = "";
    BG_EACH (result, *results)
        BG_EACH (change, result->judgement.changes) {
            if (count == BG_COUNT(seen) || !bg_is_environment_change(change) ||
                is_among(change, seen, count))
                continue;
            seen[count++] = *change;
            all = bg_format(arena, "%s%s%.200s", all, *all ? "; " : "",
                            bg_fact_change_text(arena, change));
        }
    return bg_clean(arena, all);
}
