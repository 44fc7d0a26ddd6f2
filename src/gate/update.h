/* Measuring the cases that are to be recorded. */
#ifndef BG_GATE_UPDATE_H
#define BG_GATE_UPDATE_H

#include "gate/loop.h"

/* Measures the selected cases, going round groups of them in turns. A result that passes is fit to
 * record. False if a baseline cannot be read. An interrupt acts as bg_gate_run() says. */
bool bg_update_measure(bg_gate *gate, bg_round_fn *on_round, bg_sink sink, bg_error *err);

/* Checks the selected cases, and leaves selected only those whose work or verdict has changed. */
bool bg_update_select_changed(bg_gate *gate, bg_error *err);

#endif
