/* The words that all reports share. Texts are plain: each format escapes them itself. */
#ifndef BG_REPORT_WORDS_H
#define BG_REPORT_WORDS_H

#include "store/result.h"

/* "no baseline", "slower, quarantined" */
const char *bg_verdict_text(bg_arena *arena, const bg_result *result);

/* "elementwise@cuda12", and the same with " on NVIDIA H200". */
const char *bg_suite_text(bg_arena *arena, const bg_result *result);
const char *bg_place_text(bg_arena *arena, const bg_result *result);

/* For a judged figure: what set its limit. */
const char *bg_limit_reason(bg_arena *arena, const bg_metric_result *figure);

/* "2%", "0.5%", "12.3%" */
const char *bg_percent_text(bg_arena *arena, double fraction);

/* What happened, in one line and in full. */
const char *bg_headline(bg_arena *arena, const bg_result *result);
const char *bg_details(bg_arena *arena, const bg_result *result);

/* "FAILED: 1 slower, 66 pass, 1 unsupported" */
const char *bg_tally_text(bg_arena *arena, const bg_results *results);

/* The distinct changes to the machine and tools, such as "driver 12090 -> 13000"; may be empty. */
const char *bg_environment_text(bg_arena *arena, const bg_results *results);

/* True if the result holds times that a verdict rests on, or that could become a baseline. */
bool bg_was_measured(const bg_result *result);

/* Whether any of the results failed, passed, or was measured. */
typedef struct {
    bool failed, passed, measured;
} bg_overview;
bg_overview bg_overview_of(const bg_results *results);

/* True for a pass about which there is nothing more to say. */
bool bg_is_plain_pass(const bg_result *result);

#endif
