/* What the difference between two baselines means for the gate. */
#ifndef BG_STORE_CHANGES_H
#define BG_STORE_CHANGES_H

#include "store/baseline.h"

/* One side of a change. Limits are fractions. */
typedef struct {
    bool is_recorded; /* if not, the rest is zero */
    double value, tolerance, limit, other_card_limit;
    const char *quarantine, *disturbed, *also_gated;
    bg_trace trace;
    bg_metric metric;
    bg_strings cards;
} bg_recorded_summary;

typedef struct {
    const char *path, *name, *metric; /* no metric: an entry with no recordings was dropped */
    bg_recorded_summary before, after;
    /* With the first metric of a case that both sides have: the newest recording, judged against
     * the old ones. It has both sides' work and the watched figures. Otherwise NULL. */
    const bg_judgement *judgement;
} bg_change;
typedef BG_LIST(bg_change) bg_changes;

/* Appends one for each metric that the case has on either side, changed or not. */
void bg_changes_of_case(bg_arena *arena, const bg_baseline *before, const bg_baseline *after,
                        const char *name, bg_changes *changes);

/* Appends those that differ between two files, or two folders of them. */
bool bg_changes_between(bg_arena *arena, const char *old_path, const char *new_path,
                        bg_changes *changes, bg_error *err);

#endif
