/* The gate: one case against its stored baseline. */
#ifndef BG_GATE_CHECK_H
#define BG_GATE_CHECK_H

#include "gate/gate.h"

/* Runs the case until it is judged. False only if its baseline cannot be read; the result is then
 * an error with the same message. */
bool bg_check_case(bg_gate *gate, const char *name, bg_result *result, bg_error *err);

/* Judges the runs that a result holds. False if the rule wants another. */
bool bg_check_runs(const bg_gate *gate, const bg_baseline *baseline, bg_result *result);

/* A result for each case that a baseline opened so far has, and the suite does not. */
bg_results bg_check_removed(bg_gate *gate);

#endif
