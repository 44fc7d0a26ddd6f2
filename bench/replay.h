/* Replaying recorded series through the judge. */
#ifndef BG_BENCH_REPLAY_H
#define BG_BENCH_REPLAY_H

#include "series.h"

enum { SLOWDOWNS = 4 };

typedef struct {
    double tolerance; /* 0: the default */
    bool changes_work;
    size_t every; /* a slowdown hits one process in so many; 0: all */
    double percents[SLOWDOWNS];
} experiment;

typedef struct {
    size_t trials, alarms, processes;
    size_t slowed, caught[SLOWDOWNS]; /* the trials that were also run with slowdowns */
} tally;

/* Each stretch of `base` in turn is the baseline, sized as `update` would size it. Each stretch of
 * `gated` that shares no run with it is checked in recorded order, so that drift counts: as it is,
 * and multiplied by each slowdown. The two may be one series. */
void replay_checks(const experiment *how, const series *base, const series *gated, tally *sum);

/* Each stretch in turn is dealt out to two builds, which are compared. */
void replay_comparisons(const experiment *how, const series *both, tally *sum);

/* The same for runs that were recorded in pairs, from each pair on. The pairs come round again. */
void replay_turns(const experiment *how, const series *pairs, tally *sum);

#endif
