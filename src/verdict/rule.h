/* The rule for one row: the figure that its runs give, and whether more runs are wanted.
 *
 * The verdict is always where the figure of all runs stands against the limit. Stopping is a
 * separate question, so no pass can print a figure past its limit. */
#ifndef BG_VERDICT_RULE_H
#define BG_VERDICT_RULE_H

#include "verdict/model.h"

enum { BG_MAX_PAIRS = 16 };

typedef struct {
    bg_limit limit;
    double change; /* the figure, as a cost above the reference */
    bool is_settled;
    bool is_intermittent; /* only some runs are slow, and the figure is the mean of all */
} bg_decision;

/* For runs that are taken one by one. Settled by BG_NOISY_RUNS. */
bg_decision bg_decide(const bg_limit *limit, bg_numbers costs);

/* For a recording, to which no run can be added. */
bg_decision bg_decide_whole(const bg_limit *limit, bg_numbers costs);

/* For as many runs of two builds, taken in pairs. Settled by BG_MAX_PAIRS. */
bg_decision bg_decide_pairs(bg_numbers old, bg_numbers new, double tolerance, bool on_host);

/* 1 if the figure is past the limit, -1 if it is as far below the reference, and else 0. */
int bg_decision_side(const bg_decision *decision);

#endif
