/* The compare command, where its operands are files that other tools saved. */
#ifndef BG_CLI_COMPARE_FILES_H
#define BG_CLI_COMPARE_FILES_H

#include "cli/cli.h"

bg_job_status bg_compare_files(bg_job *job);

#endif
