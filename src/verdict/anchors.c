#include "verdict/anchors.h"

#include "base/text.h"
#include "profile/quantity.h"
#include "verdict/evidence.h"
#include "verdict/statistics.h"

#include <string.h>

static const bg_anchor *on_card(const bg_anchors *anchors, const char *row, const char *card) {
    return bg_anchor_for(anchors, row, card, &(bg_controls){0});
}

static void add_level(bg_arena *arena, const bg_recording *of, const char *row, double value,
                      bg_anchors *anchors) {
    if (value <= 0 || on_card(anchors, row, of->card)) return;
    const char *day =
        of->date && strlen(of->date) > 10 ? bg_copy_bytes(arena, of->date, 10) : of->date;
    *BG_PUSH(arena, *anchors) = (bg_anchor){row, of->card, of->commit, day, of->controls, value};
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
    levels = bg_anchors_with_levels(arena, &none, kept);
    BG_EACH (anchor, after) {
        const bg_anchor *level = on_card(&levels, anchor->row, anchor->card);
        if (!level || level->value != anchor->value || !bg_same(level->commit, anchor->commit))
            *BG_PUSH(arena, stored) = *anchor;
    }
    return stored;
}
