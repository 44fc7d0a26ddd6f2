/* The rules that turn runs into a verdict. Pure functions of per-process medians. */
#ifndef BG_VERDICT_RULE_H
#define BG_VERDICT_RULE_H

#include "verdict/limit.h"

enum { BG_MAX_HOST_RUNS = 24, BG_MAX_PAIRS = 16 };

/* From best to worst: a case takes the worst verdict of its metrics. */
typedef enum {
    BG_PASS,
    BG_FASTER,
    BG_UNSUPPORTED,
    BG_NO_DEVICE,
    BG_REMOVED, /* the baseline, or the old build, has the case and the suite does not */
    BG_DISTURBED,
    BG_NO_BASELINE,
    BG_SLOWER,
    BG_ERROR,
    BG_WRONG
} bg_verdict;

typedef struct {
    bool decided;       /* else another run is wanted */
    bg_verdict verdict; /* pass, faster or slower */
    double reference_ns, measured_ns;
    double limit; /* a fraction: 0.02 is 2% */
    bg_basis basis;
} bg_decision;

/* Judges one or more runs against a baseline's limit. Decided by BG_MAX_RUNS at the latest, or
 * by BG_MAX_HOST_RUNS on an unsteady host. Runs that come after a decision do not change its
 * verdict. */
bg_decision bg_decide(const bg_limit *limit, const bg_numbers *runs_ns);

/* Judges pairs of runs of two builds, taken in turns. Decided by BG_MAX_PAIRS at the latest. */
bg_decision bg_decide_paired(bg_method method, double tolerance, const bg_numbers *old_ns,
                             const bg_numbers *new_ns);

/* Where a time stands against `limit`, a fraction, when no further run can be had. */
bg_verdict bg_verdict_at(double reference_ns, double measured_ns, double limit);

/* Judges saved runs of two builds, to which none can be added. Always decided. */
bg_decision bg_decide_saved(bg_method method, double tolerance, const bg_numbers *old_ns,
                            const bg_numbers *new_ns);

#endif
