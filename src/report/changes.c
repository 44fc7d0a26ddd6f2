#include "report/changes.h"

#include "base/number.h"
#include "base/text.h"
#include "report/markup.h"
#include "report/words.h"

#include <string.h>

enum { MAX_MARKDOWN_BYTES = 60000 };

/* Below this, two limits print alike. */
static const double WIDER = 1.01;

static bool is_on_both_sides(const bg_change *change) {
    return change->before.time_ns > 0 && change->after.time_ns > 0;
}

static const char *time_text(bg_arena *arena, const bg_recorded_summary *side) {
    return side->time_ns > 0 ? bg_copy(arena, bg_time_text(side->time_ns).text) : "none";
}

static const char *change_text(bg_arena *arena, const bg_change *change) {
    if (!is_on_both_sides(change)) return change->after.time_ns > 0 ? "new" : "removed";
    return bg_format(arena, "%+.1f%%", 100 * (change->after.time_ns / change->before.time_ns - 1));
}

static const char *limit_text(bg_arena *arena, const bg_change *change) {
    if (change->after.time_ns == 0) return "none";
    const char *before = bg_percent_text(arena, change->before.limit),
               *after = bg_percent_text(arena, change->after.limit);
    if (!is_on_both_sides(change) || bg_same(before, after)) return after;
    return bg_format(arena, "%s -> %s%s", before, after,
                     change->after.limit > change->before.limit ? " (widened)" : "");
}

static void note_cards(const bg_recorded_summary *of, const bg_recorded_summary *other,
                       const char *verb, FILE *out) {
    BG_EACH (card, of->cards)
        if (bg_word_index(*card, other->cards.items, other->cards.count) < 0)
            fprintf(out, "; %s card %s", verb, *card);
}

static const char *notes_of(bg_arena *arena, const bg_change *change) {
    const bg_recorded_summary *before = &change->before, *after = &change->after;
    bg_buffer notes;
    FILE *out = bg_buffer_open(&notes);
    if (is_on_both_sides(change)) {
        if (!bg_metrics_match(&before->metric, &after->metric))
            fputs("; another method or bytes", out);
        note_cards(before, after, "drops", out);
        note_cards(after, before, "adds", out);
        if (before->tolerance != after->tolerance)
            fprintf(out, "; tolerance %s -> %s", bg_percent_text(arena, before->tolerance),
                    bg_percent_text(arena, after->tolerance));
        if (after->other_card_limit > WIDER * before->other_card_limit &&
            after->limit <= before->limit)
            fprintf(out, "; limit on other cards widened, %s -> %s",
                    bg_percent_text(arena, before->other_card_limit),
                    bg_percent_text(arena, after->other_card_limit));
        if (before->quarantine && !after->quarantine) fputs("; no longer quarantined", out);
    }
    if (after->limit > 2 * after->tolerance)
        fprintf(out, "; noise lifts the limit above twice its tolerance of %s",
                bg_percent_text(arena, after->tolerance));
    if (after->quarantine) fprintf(out, "; quarantined: %s", after->quarantine);
    if (after->disturbed) fprintf(out, "; recorded while disturbed: %s", after->disturbed);
    return bg_clean(arena, bg_buffer_close(&notes, arena));
}

static const char *name_of(bg_arena *arena, const bg_change *change) {
    if (!change->metric || bg_same(change->metric, "time")) return change->name;
    return bg_format(arena, "%s (%s)", change->name, change->metric);
}

static bool starts_file(const bg_changes *changes, const bg_change *change) {
    return change == changes->items || !bg_same(change[-1].path, change->path);
}

void bg_print_changes(bg_arena *arena, const bg_changes *changes, FILE *out) {
    if (!changes->count) fputs("No baseline changed.\n", out);
    BG_EACH (change, *changes) {
        if (starts_file(changes, change)) fprintf(out, "%s\n", bg_one_line(arena, change->path));
        fprintf(out, "  %-32s %10s -> %-10s %7s  limit %s%s\n", name_of(arena, change),
                time_text(arena, &change->before), time_text(arena, &change->after),
                change_text(arena, change), limit_text(arena, change), notes_of(arena, change));
    }
}

void bg_print_changes_markdown(bg_arena *arena, const bg_changes *changes, FILE *out) {
    size_t slower = 0, widened = 0, bytes = 0;
    BG_EACH (change, *changes) {
        slower += is_on_both_sides(change) &&
                  change->after.time_ns > change->before.time_ns * (1 + change->before.limit);
        widened += is_on_both_sides(change) && change->after.limit > WIDER * change->before.limit;
    }
    fprintf(out,
            "## Baselines: %zu changed, %zu slower past the old limit, %zu with a wider limit\n",
            changes->count, slower, widened);
    BG_EACH (change, *changes) {
        const char *notes = notes_of(arena, change), *heading = "";
        if (starts_file(changes, change))
            heading = bg_format(
                arena,
                "\n%s\n\n| Case | Old | New | Change | Limit | Note |\n|---|--:|--:|--:|--:|---|\n",
                bg_markdown_code(arena, change->path));
        const char *row = bg_format(
            arena, "%s| %s | %s | %s | %s | %s | %s |\n", heading,
            bg_markdown_code(arena, name_of(arena, change)), time_text(arena, &change->before),
            time_text(arena, &change->after), change_text(arena, change), limit_text(arena, change),
            *notes ? bg_markdown_code(arena, notes + 2) : "");
        bytes += strlen(row);
        if (bytes > MAX_MARKDOWN_BYTES) {
            fprintf(out, "\n%td more do not fit here; `benchgate diff` prints them all.\n",
                    changes->items + changes->count - change);
            return;
        }
        fputs(row, out);
    }
}
