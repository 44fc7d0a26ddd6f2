/* Gating one build against another, with no stored baseline. */
#ifndef BG_GATE_COMPARE_H
#define BG_GATE_COMPARE_H

#include "gate/loop.h"

/* Observes each of `names` in `old` and in the gate's program in pairs, until it is judged. Both
 * are open. A case that only one of them has is a skip that says so, unless it was renamed. */
bool bg_compare_cases(bg_gate *gate, bg_program *old, const bg_strings *names, bg_sink sink);

/* The result of two trials to which no run can be added. A build that lacks the case has no
 * observations. */
bg_result bg_compare_result(const bg_gate *gate, const bg_trial *old, const bg_trial *new);

/* True for a result that a comparison of two builds could settle or overrule. */
bool bg_is_doubted(const bg_result *result);

/* Compares the builds on a doubted result's case, at its tolerances, and gives it that opinion. */
void bg_compare_again(bg_gate *gate, bg_program *old, bg_result *result);

#endif
