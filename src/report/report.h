/* Reports. Each format is one function of a set of results, in a file of its own. */
#ifndef BG_REPORT_REPORT_H
#define BG_REPORT_REPORT_H

#include "store/result_set.h"

typedef void bg_report_fn(bg_arena *arena, const bg_result_set *set, FILE *out);

bg_report_fn bg_report_junit, bg_report_markdown, bg_report_html, bg_report_csv, bg_report_json;

/* The findings that block, at their lines: as GitHub's workflow commands, and for GitLab. */
bg_report_fn bg_report_annotations, bg_report_code_quality;

typedef struct {
    const char *option, *help;
    bg_report_fn *write;
} bg_report_format;
enum { BG_FORMAT_COUNT = 7 };
extern const bg_report_format bg_formats[BG_FORMAT_COUNT];

/* The verdict and all that is not a plain pass, as text. */
bg_report_fn bg_report_summary;

/* Replaces the file at `path` with a report; "-" is standard output. */
bool bg_report_save(bg_report_fn *report, const bg_result_set *set, const char *path,
                    bg_error *err);

/* One result as text: a line for a pass, with what changed below it; a block for anything else. */
void bg_print_result(const bg_result *result, FILE *out);

/* While a summary is still to come: a line for a benchmark, and nothing for tests and kernels. */
void bg_print_progress(const bg_result *result, FILE *out);

/* What is said once of the machine and tools: how they differ from the baseline's, what could not
 * be traced, and which cards are of a new kind. */
void bg_print_environment(bg_arena *arena, const bg_results *results, FILE *out);

/* One result's figures in the form that CTest passes on to CDash. */
void bg_print_measurements(const bg_result *result, FILE *out);

/* From now on, nothing that goes to stdout or stderr is a command to a CI host or to CTest. Neither
 * has a descriptor any more. */
void bg_guard_log(void);

/* Standard output as it was, for what a program reads. Flush it before printing to stdout again. */
FILE *bg_data_output(void);

#endif
