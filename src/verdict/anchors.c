#include "verdict/anchors.h"

#include "base/text.h"
#include "diff/match.h"
#include "profile/quantity.h"
#include "verdict/derived.h"
#include "verdict/evidence.h"
#include "verdict/statistics.h"
#include "verdict/work.h"

#include <string.h>

static const bg_anchor *on_card(const bg_anchors *anchors, const char *row, const char *card) {
    return bg_anchor_for(anchors, row, card, &(bg_controls){0});
}

static const char *day_of(bg_arena *arena, const bg_recording *of) {
    return of->date && strlen(of->date) > 10 ? bg_copy_bytes(arena, of->date, 10) : of->date;
}

static void add_level(bg_arena *arena, const bg_recording *of, const char *row, double value,
                      bg_anchors *anchors) {
    if (value <= 0 || on_card(anchors, row, of->card)) return;
    *BG_PUSH(arena, *anchors) =
        (bg_anchor){row, of->card, of->commit, day_of(arena, of), of->controls, value};
}

static double level_of(const bg_row *row) {
    if (bg_row_noise(row) == BG_NOISE_EXACT) return bg_highest(row->values);
    bg_arena scratch = {0};
    double cost =
        bg_level(bg_costs_of(&scratch, row, row->values), bg_row_noise(row) == BG_NOISE_HOST);
    bg_arena_free(&scratch);
    return bg_value_of_cost(row, cost);
}

bg_anchors bg_anchors_with_levels(bg_arena *arena, const bg_anchors *stored,
                                  const bg_recordings *recordings) {
    bg_anchors anchors = {0};
    BG_EACH (anchor, *stored)
        *BG_PUSH(arena, anchors) = *anchor;
    BG_EACH (recording, *recordings) {
        BG_EACH (recorded, recording->rows)
            if (recorded->row.gated)
                add_level(arena, recording, recorded->row.name, level_of(&recorded->row), &anchors);
        /* Of the work's totals, only those in bytes have a tolerance to creep in. */
        double sum = 0;
        BG_EACH (quantity, bg_quantities)
            if (bg_same(quantity->unit, "bytes") &&
                bg_quantity_total(quantity, &recording->work, NULL, &sum))
                add_level(arena, recording, quantity->name, sum, &anchors);
    }
    return anchors;
}

static bg_numbers scaled(bg_arena *arena, bg_numbers values, double factor) {
    bg_numbers all = {0};
    BG_EACH (value, values)
        *BG_PUSH(arena, all) = *value * factor;
    return all;
}

static bool is_of_kernel(const bg_anchor *anchor) {
    return strncmp(anchor->row, "kernel:", strlen("kernel:")) == 0;
}

/* Gives the factor of its first time, or 0 if no row could be moved. */
static double move_rows(bg_arena *arena, const bg_anchors *anchors, const bg_anchor *target,
                        bg_recording *recording) {
    const bg_recording from = *recording;
    double first = 0;
    recording->rows.count = 0;
    BG_EACH (recorded, from.rows) {
        bg_recorded *moved = BG_PUSH(arena, recording->rows);
        *moved = *recorded;
        const bg_anchor *here = bg_anchor_for(anchors, moved->row.name, target->card,
                                              &target->controls),
                        *there = on_card(anchors, moved->row.name, from.card);
        if (!here || !there || bg_row_noise(&moved->row) != BG_NOISE_DEVICE) continue;
        moved->row.values = scaled(arena, moved->row.values, here->value / there->value);
        moved->inherited.spread = 0;
        if (first == 0 && bg_row_is_time(&moved->row)) first = here->value / there->value;
    }
    return first;
}

bg_reference bg_reference_toward(bg_arena *arena, const bg_reference *reference, const char *card,
                                 const bg_controls *controls) {
    bg_reference toward = *reference;
    if (!reference->anchors.count ||
        bg_machine_match(&reference->recordings, &(bg_machine){card, .controls = *controls}) <=
            BG_KIND_RECORDED)
        return toward;
    toward.recordings.count = 0;
    toward.anchors = bg_anchors_with_levels(arena, &reference->anchors, &toward.recordings);
    BG_EACH (recording, reference->recordings) {
        bg_recording *moved = BG_PUSH(arena, toward.recordings);
        *moved = *recording;
        double factor = move_rows(arena, &reference->anchors,
                                  &(bg_anchor){.card = card, .controls = *controls}, moved);
        if (factor > 0) moved->work = bg_work_copy(arena, &recording->work);
        BG_EACH (kernel, moved->work.kernels) {
            if (factor == 0) break;
            kernel->time_ns *= factor;
            kernel->times_ns = scaled(arena, kernel->times_ns, factor);
        }
        BG_EACH (anchor, reference->anchors)
            if (is_of_kernel(anchor) && bg_same(anchor->card, recording->card))
                *BG_PUSH(arena, toward.anchors) =
                    (bg_anchor){anchor->row,  card,      anchor->commit,
                                anchor->date, *controls, anchor->value * (factor > 0 ? factor : 1)};
    }
    return toward;
}

typedef struct {
    bg_arena *arena;
    const bg_reference *old;
    bg_anchors old_levels;
    bool is_new;
} change;

/* What the new level is held to. A card that has no anchor takes over the creep so far. */
static bg_anchor anchor_before(const change *c, const bg_anchor *level, const bg_anchor *nearest) {
    bool is_beside = nearest && !c->is_new && !bg_same(nearest->card, level->card) &&
                     on_card(&c->old_levels, level->row, nearest->card);
    if (nearest && !is_beside) return *nearest;
    BG_EACH (other, c->old_levels) {
        if (!bg_same(other->row, level->row)) continue;
        bg_anchor anchor = *on_card(&c->old->anchors, other->row, other->card);
        if (anchor.value == other->value) break;
        anchor.value *= level->value / other->value;
        return anchor;
    }
    return *level;
}

static void add_row(const change *c, const bg_anchor *level, const bg_judged_row *judged,
                    bg_anchors *after) {
    const bg_anchor *nearest =
        bg_anchor_for(&c->old->anchors, level->row, level->card, &level->controls);
    bg_anchor before = anchor_before(c, level, nearest);
    bg_verdict verdict = judged && judged->is_judged ? judged->verdict : BG_PASS;
    bool moves = verdict == BG_SLOWER || (verdict == BG_FASTER && (level->value < before.value) !=
                                                                      judged->row.higher_is_better);
    bg_anchor own = moves ? *level : before;
    own.card = level->card;
    own.controls = level->controls;
    *BG_PUSH(c->arena, *after) = own;
    /* Measured on a new kind of card, the move says nothing of the others. */
    if (moves && c->is_new && !nearest) return;
    BG_EACH (anchor, c->old->anchors) {
        if (!bg_same(anchor->row, level->row) || bg_same(anchor->card, level->card) ||
            (c->is_new && bg_anchor_for(after, anchor->row, anchor->card, &anchor->controls)))
            continue;
        bg_anchor *other = BG_PUSH(c->arena, *after);
        *other = *anchor;
        if (!moves || !c->is_new) continue;
        other->value *= own.value / before.value;
        other->commit = own.commit;
        other->date = own.date;
    }
}

/* A kernel gets an anchor when an edit that passes makes it slower, and keeps it while it is above.
 */
static void add_kernels(const change *c, const bg_judgement *seen, const bg_recording *newest,
                        bg_anchors *after) {
    bg_arena *arena = c->arena;
    bg_reference old = bg_reference_toward(arena, c->old, newest->card, &newest->controls);
    BG_EACH (anchor, c->old->anchors)
        if (!c->is_new && is_of_kernel(anchor) && !bg_same(anchor->card, newest->card))
            *BG_PUSH(arena, *after) = *anchor;
    const bg_recording *from = bg_recording_with_work(&old.recordings, seen);
    if (!from) return;

    bg_work_pairs pairs = bg_work_match(arena, &from->work, &newest->work);
    BG_EACH (pair, pairs) {
        bool is_edited = pair->state == BG_PAIR_CHANGED;
        if (!pair->before || !pair->after || pair->after->is_copy ||
            (is_edited && seen->verdict == BG_SLOWER))
            continue;
        const bg_kernel *before = &pair->before->kernel, *now = &pair->after->kernel;
        const bg_anchor *known = bg_anchor_for(&old.anchors, bg_kernel_anchor_row(arena, before),
                                               newest->card, &newest->controls);
        bg_anchor anchor = known ? *known
                                 : (bg_anchor){.commit = from->commit,
                                               .date = day_of(arena, from),
                                               .value = before->time_ns};
        if (!is_edited && before->time_ns > 0) anchor.value *= now->time_ns / before->time_ns;
        if ((known || is_edited) && anchor.value > 0 && anchor.value < now->time_ns)
            *BG_PUSH(arena, *after) = (bg_anchor){bg_kernel_anchor_row(arena, now),
                                                  newest->card,
                                                  anchor.commit,
                                                  anchor.date,
                                                  newest->controls,
                                                  anchor.value};
    }
}

bg_anchors bg_anchors_after(bg_arena *arena, const bg_reference *old, const bg_judgement *seen,
                            const bg_recordings *kept, bool is_new) {
    const bg_anchors none = {0};
    bg_recording *newest = &kept->items[kept->count - 1];
    change c = {arena, old, bg_anchors_with_levels(arena, &none, &old->recordings), is_new};
    bg_anchors levels = bg_anchors_with_levels(arena, &none, &(bg_recordings){newest, 1}),
               after = {0}, stored = {0};
    BG_EACH (level, levels) {
        const bg_judged_row *judged = bg_judgement_row(seen, level->row);
        /* A row that could not be judged has changed its meaning, and starts afresh. */
        if (!judged || judged->is_judged) add_row(&c, level, judged, &after);
    }
    add_kernels(&c, seen, newest, &after);
    levels = bg_anchors_with_levels(arena, &none, kept);
    BG_EACH (anchor, after) {
        const bg_anchor *level = on_card(&levels, anchor->row, anchor->card);
        if (!level || level->value != anchor->value || !bg_same(level->commit, anchor->commit))
            *BG_PUSH(arena, stored) = *anchor;
    }
    return stored;
}
