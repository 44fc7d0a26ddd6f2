/* Gating one build against another, with no stored baseline. */
#ifndef BG_GATE_COMPARE_H
#define BG_GATE_COMPARE_H

#include "gate/gate.h"

/* Observes the case in `old` and in the gate's program in pairs, until it is judged. Both are open.
 * A case that only one of them has is a skip that says so. */
bg_result bg_compare_case(bg_gate *gate, bg_program *old, const char *name);

/* The result of the two builds' trials. A build that lacks the case has no observations. */
bg_result bg_compare_result(const bg_gate *gate, const bg_trial *old, const bg_trial *new,
                            bg_purpose purpose);

/* True for a result that fails, and that a comparison of two builds could overrule. */
bool bg_is_doubted(const bg_result *result);

/* Compares the builds on a doubted result's case, at its tolerance, and gives it that opinion. */
void bg_compare_again(bg_gate *gate, bg_program *old, bg_result *result);

#endif
