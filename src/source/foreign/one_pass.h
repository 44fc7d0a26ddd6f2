/* The work of one pass of another tool's benchmark, from the trace of its whole process.
 *
 * What a pass launches comes a whole number of times for each pass. What is left over is set-up and
 * warm-up, as long as there are many passes. */
#ifndef BG_SOURCE_FOREIGN_ONE_PASS_H
#define BG_SOURCE_FOREIGN_ONE_PASS_H

#include "source/foreign/reported.h"
#include "source/trace/trace.h"

/* The fact of a traced run in which a kernel held the GPU back until each pass was queued. */
#define BG_QUEUED_AHEAD "queued-ahead"

/* An adapter's `offers`: BG_WORK_ONLY, where there is a card to trace. */
bool bg_one_pass_offered(const bg_program *program, bg_look look);

/* How long to run a benchmark that measured as `run` did, so that its set-up counts for little. */
double bg_one_pass_seconds(const bg_run *run);

/* The record is marked as varied if the passes cannot all have done the same. */
bg_work bg_one_pass(bg_arena *arena, const bg_work *whole, double passes);

/* Gives the report of a traced process the work of one of its passes, or else the
 * reason why it has none. */
void bg_one_pass_give(bg_arena *arena, const bg_program_trace *trace, double passes,
                      bg_reported *report);

/* The same for an NVBench state, less NVBench's own kernels and its flushes of the L2 cache. */
void bg_one_pass_give_state(bg_arena *arena, const bg_program_trace *trace, bg_reported *state);

#endif
