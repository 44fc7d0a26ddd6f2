/* The gate: one case against its stored baseline. */
#ifndef BG_GATE_CHECK_H
#define BG_GATE_CHECK_H

#include "gate/gate.h"

/* Observes the case until it is judged. False only if its baseline cannot be read; the result is
 * then an error with the same message. */
bool bg_check_case(bg_gate *gate, const char *name, bg_result *result, bg_error *err);

/* Observes the case once, with no baseline. */
bg_result bg_run_case(bg_gate *gate, const char *name);

/* A result for each case that a baseline opened so far has, and the suite does not. */
bg_results bg_check_removed(bg_gate *gate);

#endif
