/* Measuring the cases that are to be recorded. */
#ifndef BG_GATE_UPDATE_H
#define BG_GATE_UPDATE_H

#include "gate/gate.h"

typedef void bg_round_fn(size_t round, size_t rounds, size_t cases);

/* Measures the selected cases, going round them in turns. A result that passes is fit to record.
 * False if a baseline cannot be read. */
bool bg_update_measure(bg_gate *gate, bg_round_fn *on_round, bg_results *results, bg_error *err);

/* Checks the selected cases, and leaves selected only those whose work or verdict has changed. */
bool bg_update_select_changed(bg_gate *gate, bg_error *err);

#endif
