/* Gating one build against another, with no stored baseline. */
#ifndef BG_GATE_COMPARE_H
#define BG_GATE_COMPARE_H

#include "gate/gate.h"

/* Runs the case in `old` and in the gate's program by turns, until it is judged. Both are listed.
 * A case that only one of them has is a skip that says so. */
bg_result bg_compare_case(const bg_gate *gate, const bg_program *old, const char *name);

/* The same for the JSON files of other tools at two paths, each a file or a folder of files that
 * are one process each. Gives every case on every device. `adapter` may be NULL. */
bool bg_compare_saved(bg_gate *gate, const bg_adapter *adapter, const char *old_path,
                      const char *new_path, bg_results *results, bg_error *err);

/* The part that the two share: judges the figures of `result` against those of `old` by `rule`.
 * False if the rule wants another pair. */
typedef bg_decision bg_pair_rule(bg_method, double tolerance, const bg_numbers *old_ns,
                                 const bg_numbers *new_ns);
bool bg_compare_figures(const bg_gate *gate, const bg_result *old, bg_result *result,
                        bg_pair_rule *rule);

/* Finishes `result`, allowing for how `old` ended. `old` is NULL if that side lacks the case. */
void bg_compare_finish(const bg_gate *gate, const bg_result *old, bg_result *result);

#endif
