/* Comparing the JSON files that other tools saved. */
#ifndef BG_GATE_SAVED_H
#define BG_GATE_SAVED_H

#include "gate/gate.h"

/* Compares two paths, each a file or a folder of files that are one process each. Gives every case
 * of every program on every device. */
bool bg_compare_saved(bg_gate *gate, const char *old_path, const char *new_path,
                      bg_results *results, bg_error *err);

#endif
