/* A suite that stays alive and answers the judge's requests. docs/reference.md has the protocol. */
#ifndef BG_HARNESS_SERVE_H
#define BG_HARNESS_SERVE_H

#include "harness/case.h"

/* What a suite's list announces. */
#define BG_SERVES "shared turns references"

enum { BG_SUITE_FAILED = 1, BG_SUITE_USAGE = 2, BG_SUITE_SKIPPED = 77 }; /* exit statuses */

/* NULL if the suite has no case of that name. */
const bg_member *bg_suite_find(const bg_suite *suite, const char *name, bg_error *err);

/* Runs a case and writes its run to `path`. */
bool bg_suite_write_run(const bg_suite *suite, const char *name, const char *path, bg_error *err);

/* True if the case would read in this process as it does alone. That depends on the process's first
 * case on a device, which decides how many queues there are; it is NULL at first. */
bool bg_fits_process(const bg_member *member, const bg_family **first_on_device);

/* table.c: runs the cases and prints a row for each. Gives the exit status. */
int bg_print_table(const bg_suite *suite, bg_strings names, bg_error *err);

/* Answers requests on `channel` until the judge has no more. */
bool bg_serve(const bg_suite *suite, int channel, bg_error *err);

/* serve_turns.c: from now on this thread's cases ask on `channel` for each turn. -1 ends that. */
void bg_take_turns(int channel);

#endif
