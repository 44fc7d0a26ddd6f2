#include "report/changes.h"

#include "base/text.h"
#include "diff/causes.h"
#include "report/figures.h"
#include "report/markup.h"
#include "report/words.h"
#include "verdict/upkeep.h"

#include <string.h>

enum { MAX_MARKDOWN_BYTES = 60000, FEW_CASES = 5 };

static bool is_on_both_sides(const bg_change *change) {
    return change->before.is_recorded && change->after.is_recorded;
}

static bool has_one_unit(const bg_change *change) {
    const bg_row *a = &change->before.row, *b = &change->after.row;
    return is_on_both_sides(change) && bg_same(a->unit, b->unit) &&
           bg_row_is_time(a) == bg_row_is_time(b);
}

static const char *value_text(bg_arena *arena, const bg_recorded_summary *side) {
    return side->is_recorded ? bg_value_text(arena, &side->row, side->value) : "none";
}

static double change_of(const bg_change *change) {
    return bg_row_change(
        &(bg_judged_row){.reference = change->before.value, .measured = change->after.value});
}

static bool is_past_old_limit(const bg_change *change) {
    return has_one_unit(change) &&
           (change->before.row.higher_is_better ? -1 : 1) * change_of(change) >
               change->before.limit;
}

static const char *change_text(bg_arena *arena, const bg_change *change) {
    if (!is_on_both_sides(change)) return change->after.is_recorded ? "new" : "removed";
    if (!has_one_unit(change)) return "";
    bg_judged_row figure = {.row = change->before.row,
                            .is_judged = true,
                            .reference = change->before.value,
                            .measured = change->after.value,
                            .limit = change->before.limit,
                            .verdict = is_past_old_limit(change) ? BG_SLOWER : BG_PASS};
    return bg_figure_texts_of(arena, &figure).change;
}

static const char *limit_text(bg_arena *arena, const bg_change *change) {
    if (!change->after.is_recorded) return "none";
    const char *before = bg_percent_text(arena, change->before.limit),
               *after = bg_percent_text(arena, change->after.limit);
    if (!is_on_both_sides(change) || bg_same(before, after)) return after;
    return bg_format(arena, "%s -> %s%s", before, after,
                     change->after.limit > change->before.limit ? " (widened)" : "");
}

/* Where neither side has its work, the rows say all that there is. */
static const char *causes_of(bg_arena *arena, const bg_change *change, int indent) {
    return change->judgement && bg_work_word(change->judgement)
               ? bg_causes_text(arena, change->judgement, indent)
               : "";
}

static void note_work(const bg_recorded_summary *before, const bg_recorded_summary *after,
                      FILE *out) {
    if (before->trace != after->trace)
        fputs(after->trace == BG_TRACE_COMPLETE ? "; records its work"
              : after->trace == BG_TRACE_VARIED ? "; its work varies between processes"
                                                : "; drops the record of its work",
              out);
    if (!bg_same(before->also_gated, after->also_gated))
        fprintf(out, "; gate \"%s\" -> \"%s\"", bg_or_empty(before->also_gated),
                bg_or_empty(after->also_gated));
}

static void note_cards(const bg_recorded_summary *of, const bg_recorded_summary *other,
                       const char *verb, FILE *out) {
    BG_EACH (card, of->cards)
        if (bg_word_index(*card, other->cards.items, other->cards.count) < 0)
            fprintf(out, "; %s card %s", verb, *card);
}

static bool has_raised_anchor(const bg_change *change) {
    double before = change->before.anchor, after = change->after.anchor;
    return has_one_unit(change) && before > 0 && before < change->before.value &&
           after > before * (1 + change->before.limit);
}

static const char *notes_of(bg_arena *arena, const bg_change *change) {
    const bg_recorded_summary *before = &change->before, *after = &change->after;
    bg_buffer notes;
    FILE *out = bg_buffer_open(&notes);
    if (change->was) fprintf(out, "; renamed from %s", change->was);
    if (is_on_both_sides(change)) {
        if (has_raised_anchor(change))
            fprintf(out, "; accepts all of the creep since %s",
                    bg_row_text(arena, &before->row, before->anchor));
        if (before->budget != after->budget && before->limit == after->limit)
            fprintf(out, "; budget %s -> %s", bg_percent_text(arena, before->budget),
                    bg_percent_text(arena, after->budget));
        if (!bg_rows_match(&before->row, &after->row))
            fputs("; another method, unit or bytes", out);
        if (before->row.gated != after->row.gated)
            fputs(after->row.gated ? "; now gated" : "; no longer gated", out);
        if (change->judgement || !bg_same(before->also_gated, after->also_gated))
            note_work(before, after, out);
        note_cards(before, after, "drops", out);
        note_cards(after, before, "adds", out);
        if (before->tolerance != after->tolerance)
            fprintf(out, "; tolerance %s -> %s", bg_percent_text(arena, before->tolerance),
                    bg_percent_text(arena, after->tolerance));
        if (after->other_card_limit > BG_WIDER * before->other_card_limit &&
            after->limit <= before->limit)
            fprintf(out, "; limit on other cards widened, %s -> %s",
                    bg_percent_text(arena, before->other_card_limit),
                    bg_percent_text(arena, after->other_card_limit));
        if (before->quarantine && !after->quarantine) fputs("; no longer quarantined", out);
    }
    if (after->row.higher_is_better) fputs("; higher is better", out);
    if (after->limit > 2 * after->tolerance)
        fprintf(out, "; noise lifts the limit above twice its tolerance of %s",
                bg_percent_text(arena, after->tolerance));
    if (after->quarantine) fprintf(out, "; quarantined: %s", after->quarantine);
    if (after->disturbed) fprintf(out, "; recorded while disturbed: %s", after->disturbed);
    return bg_clean(arena, bg_buffer_close(&notes, arena));
}

static const char *name_of(bg_arena *arena, const bg_change *change) {
    if (!change->row || bg_same(change->row, "time")) return change->name;
    return bg_format(arena, "%s (%s)", change->name, change->row);
}

static bool starts_file(const bg_changes *changes, const bg_change *change) {
    return change == changes->items || !bg_same(change[-1].path, change->path);
}

void bg_print_changes(bg_arena *arena, const bg_changes *changes, FILE *out) {
    if (!changes->count) fputs("No baseline changed.\n", out);
    BG_EACH (change, *changes) {
        if (starts_file(changes, change)) fprintf(out, "%s\n", bg_one_line(arena, change->path));

        fprintf(out, "  %-32s %10s -> %-10s %7s  limit %s%s\n", name_of(arena, change),
                value_text(arena, &change->before), value_text(arena, &change->after),
                change_text(arena, change), limit_text(arena, change), notes_of(arena, change));
        fputs(causes_of(arena, change, 4), out);
    }
}

void bg_print_changes_briefly(bg_arena *arena, const bg_changes *changes, FILE *out) {
    bg_changes listed = {0}, counted = {0};
    size_t cases = 0, new = 0, removed = 0;
    const char *type = NULL;
    BG_EACH (change, *changes) {
        bg_case_type its = change->is_kept ? change->after.type : change->before.type;
        bg_changes *into = its == BG_BENCHMARK ? &listed : &counted;
        bool is_first = its != BG_BENCHMARK &&
                        !(counted.count && counted.items[counted.count - 1].name == change->name);
        *BG_PUSH(arena, *into) = *change;
        if (!is_first) continue;
        type = !type || type == bg_case_types[its] ? bg_case_types[its] : "case";
        cases++;
        new += !change->was_there;
        removed += !change->is_kept;
    }
    if (cases <= FEW_CASES || listed.count)
        bg_print_changes(arena, cases <= FEW_CASES ? changes : &listed, out);
    if (cases <= FEW_CASES) return;
    fprintf(out, "%zu new %ss, %zu changed, %zu removed; `benchgate diff` lists them\n", new, type,
            cases - new - removed, removed);
    bg_edits edits = bg_edits_of(arena, &counted);
    BG_EACH (edit, edits)
        fprintf(out, "  %s%s%s\n%s", bg_or_empty(edit->name), edit->name ? ": " : "", edit->text,
                edit->judgement ? bg_causes_text(arena, edit->judgement, 4) : "");
}

static const char *markdown_row(bg_arena *arena, const bg_changes *changes,
                                const bg_change *change) {
    const char *notes = notes_of(arena, change), *heading = "";
    if (starts_file(changes, change))
        heading = bg_format(
            arena,
            "\n%s\n\n| Case | Old | New | Change | Limit | Note |\n|---|--:|--:|--:|--:|---|\n",
            bg_markdown_code(arena, change->path));
    return bg_format(
        arena, "%s| %s | %s | %s | %s | %s | %s |\n", heading,
        bg_markdown_code(arena, name_of(arena, change)),
        bg_markdown_figure(arena, &change->before.row, value_text(arena, &change->before)),
        bg_markdown_figure(arena, &change->after.row, value_text(arena, &change->after)),
        change_text(arena, change), limit_text(arena, change),
        *notes ? bg_markdown_code(arena, notes + 2) : "");
}

static const char *markdown_causes(bg_arena *arena, const bg_change *change) {
    const char *causes = causes_of(arena, change, 2);
    if (!*causes) return "";
    const char *text =
        bg_format(arena, "%s: %s -> %s, %s (limit %s)\n%s", name_of(arena, change),
                  value_text(arena, &change->before), value_text(arena, &change->after),
                  change_text(arena, change), limit_text(arena, change), causes);
    return bg_format(arena, "\n%s\n", bg_markdown_block(arena, text));
}

static void print_heading(const bg_changes *changes, FILE *out) {
    size_t slower = 0, widened = 0;
    BG_EACH (change, *changes) {
        slower += is_past_old_limit(change);
        widened +=
            is_on_both_sides(change) && change->after.limit > BG_WIDER * change->before.limit;
    }
    fprintf(out,
            "## Baselines: %zu changed, %zu slower past the old limit, %zu with a wider limit\n",
            changes->count, slower, widened);
}

/* Each file has a table, and below it the causes, for which up to a third of the room is spent. */
void bg_print_changes_markdown(bg_arena *arena, const bg_changes *changes, FILE *out) {
    size_t bytes = 0, cause_bytes = 0, shown = 0, unexplained = 0;
    const char *causes = "";
    print_heading(changes, out);
    for (; shown < changes->count; shown++) {
        const bg_change *change = &changes->items[shown];
        const char *row = markdown_row(arena, changes, change),
                   *more = markdown_causes(arena, change);
        if (cause_bytes + strlen(more) > MAX_MARKDOWN_BYTES / 3) {
            unexplained++;
            more = "";
        }
        cause_bytes += strlen(more);
        bytes += strlen(row) + strlen(more);
        if (bytes > MAX_MARKDOWN_BYTES) break;
        bool is_first = starts_file(changes, change);
        fprintf(out, "%s%s", is_first ? causes : "", row);
        causes = is_first ? more : *more ? bg_format(arena, "%s%s", causes, more) : causes;
    }
    fputs(causes, out);
    if (unexplained)
        fprintf(
            out,
            "\nThe kernels of %zu more cases do not fit here; `benchgate diff` prints them all.\n",
            unexplained);
    if (shown < changes->count)
        fprintf(out, "\n%zu more do not fit here; `benchgate diff` prints them all.\n",
                changes->count - shown);
}
