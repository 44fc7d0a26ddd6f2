/* What the adapters of other tools' programs share. */
#ifndef BG_SOURCE_FOREIGN_FOREIGN_H
#define BG_SOURCE_FOREIGN_FOREIGN_H

#include "source/foreign/reported.h"
#include "source/watch.h"

/* Ends the watch for a report, which may say that it ran on the host or on another card. */
bg_run bg_watch_report(bg_arena *arena, const bg_program *program, const bg_watch *watch,
                       const bg_reported *report);

/* busy.c: whether to trace the case that measured as `run` did. A recorded case is traced if its
 * recording gates the busy time, and any other until it is known that it `never_waits`. */
bool bg_busy_is_wanted(const bg_program *program, const bg_run *run, bool never_waits);

/* Gives `run` the work and the busy time of its traced twin. Returns true if it never waits. */
bool bg_busy_add(bg_arena *arena, const bg_run *traced, bg_run *run);

/* The report for the case `name` in the scratch file of a process that came to this `end`. If there
 * is none, its run is an error. `reported_as` is the name that the tool gives the case. */
bg_reported bg_foreign_answer(bg_arena *arena, const bg_program *program, const char *name,
                              const char *reported_as, const bg_scratch *scratch,
                              const bg_process_end *end);

#endif
