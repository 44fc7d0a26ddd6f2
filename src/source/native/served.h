/* The adapter's functions for programs that speak the suite protocol. They use a server where the
 * program offers one and it helps, and else a process for each observation. */
#ifndef BG_SOURCE_NATIVE_SERVED_H
#define BG_SOURCE_NATIVE_SERVED_H

#include "process/run_folder.h"
#include "process/server.h"

bg_listing bg_served_open(bg_arena *arena, bg_program *program, bg_error *err);
bool bg_served_offers(const bg_program *program, bg_look look);
bg_run bg_served_observe(bg_arena *arena, bg_program *program, const char *name, bg_look look);
void bg_served_close(bg_program *program);

/* Ends the process of the shared looks so far. */
void bg_served_release(bg_arena *arena, bg_program *program);

/* native.c: fills the program's names, and all else that its list says, from that file. */
bool bg_native_read_list(bg_arena *arena, const char *file, bg_program *program, bg_error *err);

/* Fills the program's names from a process of its own. */
bg_listing bg_native_list(bg_arena *arena, bg_program *program, bg_error *err);

/* The run that a process which came to this `end` left in the scratch file, or else an error. */
bg_run bg_native_answer(bg_arena *arena, const bg_program *program, const char *name,
                        const bg_scratch *scratch, const bg_process_end *end);

/* The rest is for turns.c. */

/* True if the program's list announced this word. */
bool bg_serves(const bg_program *program, const char *word);

/* This command's own server of an open program. */
bg_server *bg_served_server(bg_program *program);

/* The request for a case whose run goes to `file`. */
bg_request bg_served_request(bg_arena *arena, bg_program *program, bg_ask what, const char *name,
                             const char *file);

#endif
