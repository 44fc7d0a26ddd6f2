/* The steps that the CMake package puts into a CTest run, on its folder of the build. */
#ifndef BG_CLI_CTEST_H
#define BG_CLI_CTEST_H

#include "cli/cli.h"

#include <sys/types.h>

/* One start of ctest. Test discovery names it in BENCHGATE_RUN, which tests and hooks inherit, so
 * that another ctest in the same build, such as an IDE's, is never taken for it. */
typedef struct {
    bg_arena *arena;
    const char *folder;  /* BUILD/benchgate */
    const char *results; /* in it, and kept until the next run */
    const char *shared;  /* the run folder: it lasts from the opening to the closing */
    const char *started; /* a file in that, of SUITE/CASE for each test; SUITE/ is a whole suite */
    const char *suites;  /* a file of BASELINES/SUITE for each suite, from the opening step */
    const char *pending; /* a file that lasts from the opening to the summary */
    pid_t ctest;         /* 0 if the step was not started by ctest */
} bg_ctest_run;

/* ctest_run.c */

bg_ctest_run bg_ctest_run_find(bg_arena *arena, const char *folder);

/* Clears away the last run, unless this one is open already. Any step may be the first, since
 * ctest can be told to leave fixtures out. */
bool bg_ctest_run_open(const bg_ctest_run *run, bg_error *err);

/* Ends the suites that were kept alive, and removes the run folder. */
void bg_ctest_run_close(const bg_ctest_run *run);

/* For `suites` and `started`. A file that is absent has no lines. */
bool bg_line_append(bg_arena *arena, const char *path, const char *line, bg_error *err);
bg_strings bg_lines_of(bg_arena *arena, const char *path);

/* The tests of the run's suites that ctest has logged as failed, which includes those that it could
 * not start. It writes that log after the last test. */
bg_strings bg_ctest_failed_tests(const bg_ctest_run *run);

/* ctest_case.c: runs one test's command, with its launcher if it has one, as part of the run. With
 * several `cards`, it gets the first that no other test has. */
bg_job_status bg_ctest_case(bg_cli *cli, const bg_ctest_run *run, const char *suite, size_t cards,
                            const bg_strings *command);

/* ctest_judge.c: judges the results, whatever their tests returned, closes the run if it
 * is open, writes the reports and prints the summary. `is_hook` says that ctest has run its last
 * test. */
bg_job_status bg_ctest_judge(const bg_ctest_run *run, bool strict, bool is_hook, bg_error *err);

/* Saves an error of the gate's own as a result. */
bool bg_ctest_save_error(const bg_ctest_run *run, const char *suite, const char *name,
                         const char *message, bg_error *err);

/* ctest_orphans.c: a sentence that names the baseline files of none of `suites`, or NULL. */
const char *bg_orphaned_baselines(bg_arena *arena, const bg_strings *suites);

#endif
