/* Reports. Each format is one function of a set of results, in a file of its own. */
#ifndef BG_REPORT_REPORT_H
#define BG_REPORT_REPORT_H

#include "store/result_set.h"

typedef void bg_report_fn(bg_arena *arena, const bg_result_set *set, FILE *out);

bg_report_fn bg_report_junit, bg_report_markdown, bg_report_html, bg_report_csv, bg_report_json;

/* The verdict and all that is not a plain pass, as text. */
bg_report_fn bg_report_summary;

/* Replaces the file at `path` with a report; "-" is standard output. */
bool bg_report_save(bg_report_fn *report, const bg_result_set *set, const char *path,
                    bg_error *err);

/* One result as text: a line for a pass, with what changed below it; a block for anything else. */
void bg_print_result(const bg_result *result, FILE *out);

/* What is said once of the machine and tools: how they differ from the baseline's, what could not
 * be traced, and which cards are of a new kind. */
void bg_print_environment(bg_arena *arena, const bg_results *results, FILE *out);

/* One result's figures in the form that CTest passes on to CDash. */
void bg_print_measurements(const bg_result *result, FILE *out);

#endif
