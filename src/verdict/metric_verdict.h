/* The verdict on one metric, in its own unit. */
#ifndef BG_VERDICT_METRIC_VERDICT_H
#define BG_VERDICT_METRIC_VERDICT_H

#include "verdict/evidence.h"
#include "verdict/judgement.h"

/* Judges the values in `result` against `recorded`, which must hold some, and fills in the rest of
 * it. False if more runs are wanted. */
bool bg_judge_metric(bg_arena *arena, const bg_recorded_metric *recorded, bg_purpose purpose,
                     bg_metric_result *result);

#endif
