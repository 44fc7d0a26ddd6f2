/* The gate: cases against their stored baselines. */
#ifndef BG_GATE_CHECK_H
#define BG_GATE_CHECK_H

#include "gate/loop.h"
#include "gate/removed.h"

/* Observes each selected case until it is judged. Where a process can serve many benchmarks, the
 * new ones come last, in rounds as `update` has them. False if a baseline cannot be read. */
bool bg_check_cases(bg_gate *gate, bg_round_fn *on_round, bg_sink sink, bg_error *err);

/* Observes each selected case once, with no baseline. */
void bg_run_cases(bg_gate *gate, bg_sink sink);

#endif
