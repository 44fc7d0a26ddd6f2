/* Does for a program that knows nothing of us what our harness does for itself: names the card and
 * watches it. Begin before the program starts, and end with each run that it gave. */
#ifndef BG_SOURCE_WATCH_H
#define BG_SOURCE_WATCH_H

#include "card/nvml.h"
#include "source/program.h"
#include "source/trace/trace.h"

typedef struct {
    bg_card card;
    bool has_card, was_busy;
} bg_watch;
bg_watch bg_watch_begin(const bg_program *program);

/* For a program that turned out to use the card with this UUID, which may be NULL. */
void bg_watch_follow(bg_watch *watch, const char *uuid);

/* Gives the run its device and that one's facts, or the status of having none. */
void bg_watch_end(bg_arena *arena, const bg_program *program, const bg_watch *watch, bg_run *run);

void bg_put_on_host(bg_arena *arena, bg_run *run);

/* Runs the process with the tracer in it, and fills `trace`. */
bg_process_end bg_run_traced(bg_arena *arena, const bg_program *program, bg_process *process,
                             const bg_scratch *scratch, bg_program_trace *trace);

#endif
