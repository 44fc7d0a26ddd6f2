/* Getting observations from a program of any kind: open it, observe its cases, close it.
 *
 * The caller holds the card's lock around each observation. A program must not move while open. */
#ifndef BG_SOURCE_SOURCE_H
#define BG_SOURCE_SOURCE_H

#include "source/program.h"

/* Lists the program's cases. `arena` must last until the close. */
bg_listing bg_source_open(bg_arena *arena, bg_program *program, bg_error *err);

/* Every program offers BG_FRESH. BG_WORK_ONLY is for those whose measured runs hold no work. */
bool bg_source_offers(const bg_program *program, bg_look look);

/* Always gives a run for each name, in `arena`: whatever goes wrong is one with the status error.
 * The cases share a process if the kind can do that. */
void bg_source_observe_many(bg_arena *arena, bg_program *program, const bg_strings *names,
                            bg_look look, bg_run *runs);

/* True if the program is known to have no case of this name, which its list does not hold. */
bool bg_source_lacks(const bg_program *program, const char *name);

/* Measures the case in a fresh process of each program, both alive and taking turns, the first one
 * first. False if this case cannot be run so; `runs` then means nothing. */
bool bg_source_observe_in_turns(bg_arena *arena, bg_program *const programs[2], const char *name,
                                bg_run runs[2]);

/* False, with the cause, if comparing these would compare a build with itself: the old program
 * loads a shared library of the new build, or, under CTest, is the very same file. */
bool bg_programs_differ(const bg_program *old, const bg_program *new, bg_error *err);

/* Ends what was kept alive for this command. Safe after a failed open, or with none. */
void bg_source_close(bg_program *program);

#endif
