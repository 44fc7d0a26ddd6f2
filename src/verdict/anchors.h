/* How anchors outlast recordings. A baseline stores only those that are not simply the level of
 * their card's first recording. */
#ifndef BG_VERDICT_ANCHORS_H
#define BG_VERDICT_ANCHORS_H

#include "verdict/judge.h"

/* The budget for creep, where no setting gives one. */
#define BG_BUDGET_IN_LIMITS 2.5

/* The stored anchors, and for each other gated row of each card its recorded level. */
bg_anchors bg_anchors_with_levels(bg_arena *arena, const bg_anchors *stored,
                                  const bg_recordings *recordings);

/* The reference as a card would have it whose kind has anchors and no recording, as after a refresh
 * on another kind. The anchors tell how the kinds' times stand to each other. */
bg_reference bg_reference_toward(bg_arena *arena, const bg_reference *reference, const char *card,
                                 const bg_controls *controls);

/* The anchors to store with `kept`, the recordings after a change, of which the last is the new
 * one. `seen` is its judgement against `old`. A row that was slower raises its anchor, and one that
 * was faster lowers it. If the code `is_new`, the other kinds' anchors move in proportion. */
bg_anchors bg_anchors_after(bg_arena *arena, const bg_reference *old, const bg_judgement *seen,
                            const bg_recordings *kept, bool is_new);

#endif
