/* The gate: cases against their stored baselines. */
#ifndef BG_GATE_CHECK_H
#define BG_GATE_CHECK_H

#include "gate/loop.h"

/* Observes each selected case until it is judged. False if a baseline cannot be read. */
bool bg_check_cases(bg_gate *gate, bg_sink sink, bg_error *err);

/* Observes each selected case once, with no baseline. */
void bg_run_cases(bg_gate *gate, bg_sink sink);

/* A result for each case that a baseline opened so far has, and the suite does not. */
bg_results bg_check_removed(bg_gate *gate);

#endif
