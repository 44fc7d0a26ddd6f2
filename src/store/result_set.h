/* The results of many jobs, merged, and what is missing from them. */
#ifndef BG_STORE_RESULT_SET_H
#define BG_STORE_RESULT_SET_H

#include "store/plan.h"

/* Loaded results share their facts and their work, so those must not be changed. */
typedef struct {
    /* All that were given, sorted by suite, variant, device, case and time. */
    bg_results history;
    /* Those that count, in the same order: for each suite, variant and device, the results of its
     * newest commit, and of several for one case the worst. Commits are as old as their first
     * result, so a job that is run again does not make its commit the newest. */
    bg_results current;
    size_t added;     /* the last so many of `current` came from bg_results_add() */
    bg_strings notes; /* on the whole job, for the summaries; they fail nothing */
    bg_plans plans;
    const char *accept; /* one command that accepts all of its failures, or NULL */
    const char *since;  /* the revision that the baselines' edits are shown against, or NULL */
    bg_edits edits;     /* to the baselines since then */
} bg_result_set;

/* Loads result files and folders of them, held to the plans in those folders. A path that holds
 * neither is an error, unless `may_be_empty`. */
bool bg_results_load(bg_arena *arena, const bg_strings *paths, bool may_be_empty,
                     bg_result_set *set, bg_error *err);

/* The same for the folder of one job, which may be empty. Every result counts, even if the commit
 * changed while the job ran. */
bool bg_results_load_run(bg_arena *arena, const char *folder, bg_result_set *set, bg_error *err);

/* Makes a set of results that are in memory, which it sorts. */
bg_result_set bg_results_merge(bg_arena *arena, bg_results all);

/* Adds a result that no file holds, and that has no history. */
void bg_results_add(bg_arena *arena, bg_result_set *set, const bg_result *result);

/* For a result in the history: true if a newer commit has taken its place. */
bool bg_is_superseded(const bg_result_set *set, const bg_result *result);

/* Like `current`, but with the worst result of a case on each card that ran it. */
bg_results bg_results_by_card(bg_arena *arena, const bg_result_set *set);

/* result_missing.c: adds an error for each command that left fewer results than it selected, and
 * for each shard that sent none, or whose cases no job ran. */
void bg_results_note_missing_shards(bg_arena *arena, bg_result_set *set);

/* result_audit.c: each outcome becomes at least as bad as its verdict calls for, unless measured
 * time overrules it. In strict mode, adds an error if nothing failed and nothing was judged. */
void bg_results_audit(bg_arena *arena, bg_result_set *set, bool strict);

/* result_timed.c: the part of that which sets `timed_by`, and passes what it excuses. */
void bg_results_let_time_overrule(bg_arena *arena, bg_result_set *set);

int bg_suite_order(const bg_result *a, const bg_result *b); /* by suite and variant */
bool bg_same_suite(const bg_result *a, const bg_result *b); /* and variant, and device */
bool bg_same_case(const bg_result *a, const bg_result *b);

#endif
