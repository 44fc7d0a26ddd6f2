/* Running one child process to its end, whatever it does. */
#ifndef BG_RUNNER_PROCESS_H
#define BG_RUNNER_PROCESS_H

#include "base/arena.h"
#include "base/error.h"

#include <signal.h>

/* A private folder for one process's file. While it is open, an interrupt only ends the child;
 * it reaches this process at the close, when nothing is left behind. */
typedef struct {
    const char *folder, *file;
    sigset_t held, previous;
} bg_scratch;
bool bg_scratch_open(bg_arena *arena, bg_scratch *scratch, bg_error *err);
void bg_scratch_close(const bg_scratch *scratch);

typedef struct {
    bool started;
    const char *failure; /* what the process did wrong, or NULL if it exited with 0 */
    const char *output;  /* the start and the end of what it printed, cleaned */
} bg_process_end;

/* Runs `argv`, looking argv[0] up in PATH if it has no slash. With `stdout_to_file`, standard
 * output goes to the scratch file. On return, all that the process started has ended too. */
bg_process_end bg_process_run(bg_arena *arena, const bg_strings *argv, const bg_scratch *scratch,
                              bool stdout_to_file, double timeout_s);

#endif
