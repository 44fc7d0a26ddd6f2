/* Writing results into baselines. */
#ifndef BG_GATE_RECORD_H
#define BG_GATE_RECORD_H

#include "diff/changes.h"
#include "store/outcome.h"
#include "store/result_set.h"

typedef enum {
    BG_REFRESH, /* replace the recordings with those that `update` made */
    BG_ACCEPT,  /* replace them with a check's few runs */
    BG_ADD      /* add to them, if the judge finds the same code */
} bg_record_mode;

/* Of a check's results, those whose names `pattern` matches; with none, those that were slower,
 * faster or new, or to add, those that passed on a card that is not recorded. With `prune`, removed
 * cases too. The outcome of each is "passed" if it is fit to record. */
bg_results bg_results_to_record(bg_arena *arena, const bg_result_set *set,
                                const bg_pattern *pattern, bg_record_mode mode, bool prune);

/* Records the results whose outcome is "passed", or drops their cases if they were removed, and
 * appends what changed. One that cannot be added gets the judgement that says why, and fails. */
bool bg_record_results(bg_arena *arena, const char *baselines, const bg_results *results,
                       bg_record_mode mode, bg_changes *changes, bg_error *err);

#endif
