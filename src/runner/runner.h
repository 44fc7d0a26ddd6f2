/* Getting observations from a program of any kind: open it, observe its cases, close it.
 *
 * The caller holds the card's lock around each observation. A program must not move while open. */
#ifndef BG_RUNNER_RUNNER_H
#define BG_RUNNER_RUNNER_H

#include "runner/program.h"

/* Lists the program's cases. `arena` must last until the close. */
bg_listing bg_runner_open(bg_arena *arena, bg_program *program, bg_error *err);

/* Every program offers BG_FRESH. BG_WORK_ONLY is for those whose measured runs hold no work. */
bool bg_runner_offers(const bg_program *program, bg_look look);

/* Always gives a run, in `arena`: whatever goes wrong is one with the status error. */
bg_run bg_runner_observe(bg_arena *arena, bg_program *program, const char *name, bg_look look);

/* Measures the case in a fresh process of each program, both alive and taking turns, the first one
 * first. False if this case cannot be run so; `runs` then means nothing. */
bool bg_runner_observe_in_turns(bg_arena *arena, bg_program *const programs[2], const char *name,
                                bg_run runs[2]);

/* False, with the cause, if comparing these would compare a build with itself: the old program
 * loads a shared library of the new build, or, under CTest, is the very same file. */
bool bg_programs_differ(const bg_program *old, const bg_program *new, bg_error *err);

/* Ends what was kept alive for this command. Safe after a failed open, or with none. */
void bg_runner_close(bg_program *program);

#endif
