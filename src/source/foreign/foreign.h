/* What the adapters of other tools' programs share. */
#ifndef BG_SOURCE_FOREIGN_FOREIGN_H
#define BG_SOURCE_FOREIGN_FOREIGN_H

#include "card/nvml.h"
#include "source/foreign/reported.h"
#include "source/trace/trace.h"

/* Does for another tool's program what our harness does for itself: names the card and watches it.
 * Begin before the program starts, and end with the run that it gave. */
typedef struct {
    bg_card card;
    bool has_card, was_busy;
} bg_watch;
bg_watch bg_watch_begin(const bg_program *program);
void bg_watch_end(bg_arena *arena, const bg_program *program, const bg_watch *watch, bg_run *run);

/* The same for a report, which may say that it ran on the host or on another card. */
bg_run bg_watch_report(bg_arena *arena, const bg_program *program, const bg_watch *watch,
                       const bg_reported *report);

/* What a program printed to `file`, with each NUL as a line break; empty if there is nothing. */
const char *bg_foreign_printed(bg_arena *arena, const char *file);

/* Runs the process with the tracer in it. `trace` starts as zero, and gets demangled names. */
bg_process_end bg_foreign_trace(bg_arena *arena, bg_process *process, const bg_scratch *scratch,
                                bg_program_trace *trace);

/* The report for the case `name` in the scratch file of a process that came to this `end`. If there
 * is none, its run is an error. `reported_as` is the name that the tool gives the case. */
bg_reported bg_foreign_answer(bg_arena *arena, const bg_program *program, const char *name,
                              const char *reported_as, const bg_scratch *scratch,
                              const bg_process_end *end);

#endif
