/* Child processes, which may do anything: describe one, start it, finish it.
 *
 *     bg_process git = {.timeout_s = 5};
 *     BG_ADD_WORDS(arena, &git.argv, "git", "status");
 *     bg_process_setenv(arena, &git, "LC_ALL", "C");
 *     bg_process_end end = bg_process_run(arena, &git);
 *
 * All that a child started ends with it, and with this process. No other process is touched. Keep
 * a bg_scratch open around a wait, so that an interrupt arrives only after the child has ended. */
#ifndef BG_PROCESS_PROCESS_H
#define BG_PROCESS_PROCESS_H

#include "process/scratch.h"

#include <sys/types.h>

typedef struct {
    bg_strings argv;         /* argv[0] is looked up in PATH if it has no slash */
    bg_strings environment;  /* changes to ours: NAME=VALUE sets and NAME unsets; the last counts */
    const char *folder;      /* in which it starts; optional */
    double timeout_s;        /* of the waiting since the start, or since output was last taken */
    const char *stdout_file; /* takes standard output apart from standard error; optional */
    const char *result_file; /* one that it writes, and must not flood; optional */
    const char *refusal;     /* why it is not to be started at all; optional */
    bool keeps_all_output;
    bool echoes; /* all that it prints also goes to our standard output, and is no flood */
    int channel; /* a descriptor above 2 that the child inherits; or 0 */
    int cancel;  /* one that ends every wait once it can be read; or 0 */

    /* Private. */
    pid_t keeper;
    int start_error, lifeline, output;
    off_t echoed; /* of stdout_file */
    double waited_s;
    const char *given_up;
    bg_buffer *printed;
} bg_process;

typedef struct {
    bool started, timed_out;
    const char *failure;    /* what the process did wrong, or NULL if it exited with 0 */
    int exit_status;        /* -1 unless it exited by itself */
    const char *output;     /* the start and the end of what it printed, cleaned */
    const char *all_output; /* with keeps_all_output: bg_plain_output() of at most 16 MiB */
    double elapsed_ns;      /* from its start to its end */
} bg_process_end;

/* A NULL value unsets the variable. */
void bg_process_setenv(bg_arena *arena, bg_process *process, const char *name, const char *value);

/* The value that the process will have, or NULL. */
const char *bg_process_getenv(const bg_process *process, const char *name);

/* Google's libraries take a flag from a variable too: "gtest_shuffle" gives "GTEST_SHUFFLE=true".
 */
const char *bg_flag_as_variable(bg_arena *arena, const char *flag);

/* Every start needs a finish, which tells why the start failed if it did. */
bool bg_process_start(bg_process *process);

/* Collects output until `fd` can be read. False if the process ended, timed out, flooded its
 * output or was interrupted first: finish it to learn which. */
bool bg_process_await(bg_process *process, int fd);

/* The start and the end of what it printed since the last call. Its time starts again. */
const char *bg_process_take_output(bg_arena *arena, bg_process *process);

/* Makes the finish end the process at once, with this failure unless it has one. */
void bg_process_give_up(bg_process *process, const char *failure);

/* Waits for its end. On return, all that the process started has ended too. */
bg_process_end bg_process_finish(bg_arena *arena, bg_process *process);

/* Starts and finishes. */
bg_process_end bg_process_run(bg_arena *arena, bg_process *process);

/* What a status from waitpid() says that a process did wrong, or NULL. */
const char *bg_status_failure(bg_arena *arena, int status);

/* Append to an argument list. */
void bg_add_arguments(bg_arena *arena, bg_strings *argv, const bg_strings *more);
#define BG_ADD_WORDS(arena, argv, ...)                                                             \
    bg_add_arguments(arena, argv,                                                                  \
                     &(bg_strings){(const char *[]){__VA_ARGS__},                                  \
                                   sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *)})

#endif
