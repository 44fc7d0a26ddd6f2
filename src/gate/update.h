/* Recording baselines, from fresh runs or from the results of a check. */
#ifndef BG_GATE_UPDATE_H
#define BG_GATE_UPDATE_H

#include "gate/gate.h"
#include "store/changes.h"

typedef struct {
    size_t runs; /* of each case; 0 lets the noise decide */
    bool add, prune;
    void (*on_round)(size_t round, size_t rounds, size_t cases);
} bg_update;

/* Measures the selected cases, going round them in turns. A result that passes is fit to record.
 * False if a baseline cannot be read. */
bool bg_update_measure(bg_gate *gate, const bg_update *update, bg_results *results, bg_error *err);

/* Records the results that pass, prunes if asked, and appends what changed. */
bool bg_update_record(bg_gate *gate, const bg_update *update, const bg_results *results,
                      bg_changes *changes, bg_error *err);

/* Takes from a check's results (sorted by suite and device) those that `pattern` matches, or with
 * none those that were slower, faster or new. `taken` gets each with the outcome of recording it.
 */
bool bg_update_accept(bg_arena *arena, const char *baselines, const bg_results *results,
                      const char *pattern, bool prune, bg_results *taken, bg_changes *changes,
                      bg_error *err);

#endif
