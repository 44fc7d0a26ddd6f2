/* The cases that were there before, and that the program no longer lists. */
#ifndef BG_GATE_REMOVED_H
#define BG_GATE_REMOVED_H

#include "gate/gate.h"

/* A result for each case that a baseline opened so far has, and the suite is known to lack. */
bg_results bg_check_removed(bg_gate *gate);

/* A result for each such case that the suite only skipped, and for each architecture that is gone.
 * These are owed, and never pruned. */
bg_results bg_check_owed(bg_gate *gate);

/* Appends one for each architecture that `names` have kernels of, and the program has none of. */
void bg_note_lost_architectures(bg_gate *gate, const bg_strings *names, const char *model,
                                bg_results *results);

#endif
