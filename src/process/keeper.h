/* The process that stands between the judge and each child.
 *
 * Descendants that leave the child's process group become the keeper's children when their parents
 * die. It has no others, so it can end them all without touching a process that the judge
 * inherited. It also ends them if the judge is killed. It stands for the judge, so an interrupt
 * or a kill that is sent to it ends the judge too. */
#ifndef BG_PROCESS_KEEPER_H
#define BG_PROCESS_KEEPER_H

#include "base/arena.h"

#include <sys/types.h>

typedef struct {
    pid_t judge;
    bg_strings argv, changes; /* the latter to the environment, as in bg_process */
    const char *folder;       /* or NULL */
    const char *stdout_file;  /* or NULL */
    int output;               /* takes standard error, and standard output if there is no file */
    int channel;              /* stays open in the child; or 0 */
    int lifeline;             /* a socket, whose other end the judge shuts to end the child */
} bg_keeper_task;

/* Sent on the lifeline twice: when the child has started or could not, and when all has ended. */
typedef struct {
    int start_error; /* errno, or 0 */
    int status;      /* as from waitpid() */
    double elapsed_ns;
} bg_keeper_report;

/* keeper_start.c: gives the keeper's id, or -1 with errno. */
pid_t bg_keeper_start(const bg_keeper_task *task);

/* For the start of main(), in a program that may grow large. Its keepers are then new copies of the
 * program, in which this call does not return. */
void bg_keeper_enter(int argc, char **argv);

/* Call in a new process. */
_Noreturn void bg_keep(const bg_keeper_task *task);

/* Closes every descriptor of this process but these. */
void bg_close_others(const int *kept, size_t count);

#endif
