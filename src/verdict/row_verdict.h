/* The verdict on one row, in its own unit. */
#ifndef BG_VERDICT_ROW_VERDICT_H
#define BG_VERDICT_ROW_VERDICT_H

#include "verdict/evidence.h"
#include "verdict/judgement.h"

/* Judges the values in `result` against `recorded`, which must hold some, and against the anchor in
 * `result` if it has one. Fills in the rest of it. False if more runs are wanted. */
bool bg_judge_row(bg_arena *arena, const bg_recorded_row *recorded, const bg_policy *policy,
                  bg_judged_row *result);

#endif
