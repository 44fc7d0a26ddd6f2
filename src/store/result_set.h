/* The results of many jobs, merged. */
#ifndef BG_STORE_RESULT_SET_H
#define BG_STORE_RESULT_SET_H

#include "store/result.h"

typedef struct {
    /* Sorted by suite, variant, device, case and time. */
    bg_results history;
    /* One for each case on each device: of the results of its newest commit, the worst. */
    bg_results current;
    bg_strings notes; /* on the whole job, for the summaries; they fail nothing */
} bg_result_set;

/* Loads result files and folders of them. A path that holds no result is an error, unless
 * `may_be_empty`. */
bool bg_results_load(bg_arena *arena, const bg_strings *paths, bool may_be_empty,
                     bg_result_set *set, bg_error *err);

/* Makes a set of results that are in memory, which it sorts. */
bg_result_set bg_results_merge(bg_arena *arena, bg_results all);

/* Adds an error to `current` for each shard that has no result on a device that others have. */
void bg_results_note_missing_shards(bg_arena *arena, bg_result_set *set);

bool bg_same_suite(const bg_result *a, const bg_result *b); /* and variant, and device */
bool bg_same_case(const bg_result *a, const bg_result *b);

#endif
