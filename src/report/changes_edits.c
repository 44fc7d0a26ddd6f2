/* Picking from the changes to baselines those that a reviewer must decide on, and the gains. */
#include "report/changes.h"

#include "base/text.h"
#include "diff/causes.h"
#include "report/figures.h"
#include "verdict/upkeep.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* An edit that more cases than this have in common is listed once. */
enum { FEW_CASES = 3 };

typedef struct {
    bg_edit edit;
    double size;
    const char *key; /* which the edits that are listed as one have in common */
} found;
typedef BG_LIST(found) finds;

static const char *move_text(bg_arena *arena, const bg_row *row, double before, double after) {
    const char *name =
        !row->name || bg_same(row->name, "time") ? "" : bg_format(arena, "%s ", row->name);
    const char *text = bg_format(arena, "%s%s -> %s", name, bg_row_text(arena, row, before),
                                 bg_row_text(arena, row, after));
    return before > 0 ? bg_format(arena, "%s, %+.1f%%", text, 100 * (after / before - 1)) : text;
}

/* A benchmark's move is news by itself. Tests and kernels move in numbers, for one cause. */
static const char *key_of(bg_arena *arena, const bg_change *change, const char *text) {
    if (change->after.type == BG_BENCHMARK) return change->name;
    bg_causes causes = bg_case_causes(arena, change->judgement);
    return causes.count && causes.items->key ? causes.items->key : text;
}

static void add_move(bg_arena *arena, const bg_change *change, finds *all) {
    const bg_judgement *seen = change->judgement;
    const bg_judged_row *leading = seen ? bg_judgement_leading(seen) : NULL;
    if (!leading || !leading->is_judged || leading->verdict == BG_PASS) return;
    double from = leading->has_crept ? leading->anchor.value : leading->reference;
    const char *text =
        bg_format(arena, "%s (%s %s)", move_text(arena, &leading->row, from, leading->measured),
                  leading->has_crept ? "budget for creep" : "limit",
                  bg_percent_text(arena, leading->has_crept ? leading->budget : leading->limit));
    *BG_PUSH(arena, *all) =
        (found){{leading->verdict == BG_FASTER ? BG_EDIT_GAIN : BG_EDIT_SLOWDOWN, change->path,
                 change->name, text, seen},
                fabs(log((leading->measured + 1) / (from + 1))),
                key_of(arena, change, text)};
}

static bool gates_all_of(bg_arena *arena, const char *names, const char *others) {
    char *rest = bg_copy(arena, bg_or_empty(others));
    for (const char *name = NULL; (name = strsep(&rest, " "));)
        if (*name && !bg_is_among(name, bg_or_empty(names))) return false;
    return true;
}

static const char *rise_text(bg_arena *arena, const char *what, double before, double after) {
    return bg_format(arena, "%s %s -> %s", what, bg_percent_text(arena, before),
                     bg_percent_text(arena, after));
}

/* NULL if the row is held as tightly as it was. */
static const char *loosening_of(bg_arena *arena, const bg_change *change) {
    const bg_recorded_summary *before = &change->before, *after = &change->after;
    const bg_judgement *seen = change->judgement;
    if (!before->is_recorded || !before->row.gated) return NULL;
    if (!change->is_kept) return before->type == BG_BENCHMARK ? "no longer in the baseline" : NULL;
    if (!after->is_recorded || !after->row.gated)
        return bg_format(arena, "%s is no longer gated", change->row ? change->row : "its work");
    if (seen && seen->verdict == BG_NO_BASELINE && before->type == BG_BENCHMARK)
        return bg_format(arena,
                         "recorded anew and not compared, since what it measures changed: %s",
                         move_text(arena, &after->row, before->value, after->value));
    if (after->tolerance > before->tolerance)
        return rise_text(
            arena, bg_row_noise(&after->row) == BG_NOISE_EXACT ? "count-tolerance" : "tolerance",
            before->tolerance, after->tolerance);
    if (after->limit > BG_WIDER * before->limit)
        return rise_text(arena, "limit", before->limit, after->limit);
    if (after->budget > BG_WIDER * before->budget)
        return rise_text(arena, "budget", before->budget, after->budget);
    if (!gates_all_of(arena, after->also_gated, before->also_gated))
        return bg_format(arena, "gate \"%s\" -> \"%s\"", before->also_gated,
                         bg_or_empty(after->also_gated));
    BG_EACH (card, before->cards)
        if (!change->has_new_code &&
            bg_word_index(*card, after->cards.items, after->cards.count) < 0)
            return bg_format(arena, "card %s is no longer recorded", *card);
    return before->trace != BG_UNTRACED && after->trace == BG_UNTRACED
               ? "its kernels are no longer recorded"
               : NULL;
}

static int order_of_keys(const found *a, const found *b) {
    int order = (int)a->edit.kind - (int)b->edit.kind;
    if (!order) order = bg_order(a->edit.path, b->edit.path);
    return order ? order : bg_order(a->key, b->key);
}

static int worst_first(const void *x, const void *y) {
    const found *a = x, *b = y;
    if (a->edit.kind == b->edit.kind && a->size != b->size) return a->size > b->size ? -1 : 1;
    int order = order_of_keys(a, b);
    return order ? order : bg_order(a->edit.name, b->edit.name);
}

static int by_key(const void *a, const void *b) {
    int order = order_of_keys(a, b);
    return order ? order : worst_first(a, b);
}

static finds folded(bg_arena *arena, const finds *all) {
    finds few = {0};
    qsort(all->items, all->count, sizeof *all->items, by_key);
    for (size_t first = 0, end = 0; first < all->count; first = end) {
        size_t start = few.count;
        for (; end < all->count && order_of_keys(&all->items[first], &all->items[end]) == 0; end++)
            if (end == first || !bg_same(all->items[end].edit.name, all->items[end - 1].edit.name))
                *BG_PUSH(arena, few) = all->items[end];
        if (few.count - start <= FEW_CASES) continue;
        bg_edit *edit = &few.items[start].edit;
        edit->text = bg_format(arena, "%s, in %zu cases such as %s", edit->text, few.count - start,
                               edit->name);
        edit->name = NULL;
        few.count = start + 1;
    }
    if (few.count) qsort(few.items, few.count, sizeof *few.items, worst_first);
    return few;
}

bg_edits bg_edits_of(bg_arena *arena, const bg_changes *changes) {
    finds all = {0};
    BG_EACH (change, *changes) {
        add_move(arena, change, &all);
        const char *loosening = loosening_of(arena, change), *reason = change->after.quarantine;
        if (loosening)
            *BG_PUSH(arena, all) =
                (found){.edit = {.kind = BG_EDIT_LOOSENED, change->path, change->name, loosening},
                        .key = loosening};
        if (reason && !change->before.quarantine)
            *BG_PUSH(arena, all) = (found){.edit = {.kind = BG_EDIT_QUARANTINE,
                                                    change->path,
                                                    change->name,
                                                    bg_format(arena, "quarantined: %s", reason)},
                                           .key = reason};
    }
    bg_edits edits = {0};
    if (all.count) all = folded(arena, &all);
    BG_EACH (each, all)
        *BG_PUSH(arena, edits) = each->edit;
    return edits;
}
