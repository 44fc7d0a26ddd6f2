/* The GPU's busy time, for another tool's figure that includes a wait for the host: one between
 * events on an idle stream. It comes from a traced process that follows the timed one. Once a
 * baseline gates it, the judge gives the tool's own figure the host's limit. */
#ifndef BG_SOURCE_FOREIGN_BUSY_H
#define BG_SOURCE_FOREIGN_BUSY_H

#include "source/foreign/reported.h"

/* Whether to trace the case that measured as `run` did. A recorded case is traced if its recording
 * gates the busy time, and any other until bg_busy_add() has `ruled_out` that it waits. */
bool bg_busy_is_wanted(const bg_program *program, const bg_run *run, bool ruled_out);

/* Gives `run` the work and the busy time of its traced twin. Returns true if that rules out a wait.
 */
bool bg_busy_add(bg_arena *arena, const bg_reported *traced, bg_run *run);

#endif
