/* Writing results into baselines. */
#ifndef BG_GATE_RECORD_H
#define BG_GATE_RECORD_H

#include "diff/changes.h"
#include "store/baseline_write.h"
#include "store/outcome.h"
#include "store/result_set.h"

typedef enum {
    BG_REFRESH, /* what `update` measured, where that is news or the case was named */
    BG_ACCEPT,  /* a check's few runs, whatever they show */
    BG_ROUTINE, /* a check's few runs, where they are news and need no decision */
    BG_ADD,     /* one more card, if the judge finds the same code */
    BG_PRUNE    /* nothing: removed cases go, and renamed ones move */
} bg_record_mode;

typedef struct {
    bg_record_mode mode;
    const char *baselines;
    bool has_measured; /* the results are `update`'s own, and not a check's */
    bool prunes, forces;
    /* The cases that the user named, if any. The names are sorted. */
    const bg_pattern *pattern;
    bg_strings names;
    const char *suite;

    /* Filled as the results are recorded. */
    bg_changes changes;
    size_t unchanged;
} bg_recorder;

bool bg_was_named(const bg_recorder *recorder, const char *name);

/* accept.c: of a check's results, those that the mode is for, each with all of the runs that its
 * card has. The outcome of each is "passed" if it is fit to record. */
bg_results bg_results_to_record(bg_arena *arena, const bg_recorder *recorder,
                                const bg_result_set *set);

/* record_case.c: amends the file by one result. False if it leaves the entry as it is. */
bool bg_record_case(bg_arena *arena, bg_recorder *recorder, bg_locked_baseline *file,
                    bg_result *result);

/* Records the results whose outcome is "passed", or drops their cases if they were removed. One
 * that is refused gets another outcome, and a message that says why. Sorts the results. */
bool bg_record_results(bg_arena *arena, bg_recorder *recorder, const bg_results *results,
                       bg_error *err);

#endif
