/* Any part of a recorded folder of pytest tests belongs to that folder's suite. */
#ifndef BG_CLI_JOB_PARTS_H
#define BG_CLI_JOB_PARTS_H

#include "cli/cli.h"

/* For "PATH... [CASE...]", where a path may be a node id: leaves the suite's path as the first
 * operand and the cases after it, and gives the program its parts. Other kinds are left alone. */
void bg_job_find_parts(bg_job *job);

#endif
