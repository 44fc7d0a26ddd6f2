/* The words that all reports share. Texts are plain: each format escapes them itself. */
#ifndef BG_REPORT_WORDS_H
#define BG_REPORT_WORDS_H

#include "store/result_set.h"

/* "no baseline" */
const char *bg_verdict_words(bg_arena *arena, bg_verdict verdict);

/* "slower", "slower, quarantined", "slower, overruled" */
const char *bg_verdict_text(bg_arena *arena, const bg_result *result);

/* "elementwise@cuda12", and the same with " on NVIDIA H200". */
const char *bg_suite_text(bg_arena *arena, const bg_result *result);
const char *bg_place_text(bg_arena *arena, const bg_result *result);

/* What happened, in one line: the cause or the figure that decided, or else the message. */
const char *bg_headline(bg_arena *arena, const bg_result *result);

/* "second opinion, against the target's build: pass: ...", or which benchmark's time overruled it;
 * NULL if neither is so. */
const char *bg_opinion_text(bg_arena *arena, const bg_result *result);

/* What happened, in full. Where figures decided the verdict, the first line has the case's name and
 * its leading figure. The causes come next, and all but the first line are indented. */
const char *bg_details(bg_arena *arena, const bg_result *result);
bool bg_is_decided_by_figures(const bg_judgement *judgement);

/* The details, below a line with the verdict and the place. */
const char *bg_result_text(bg_arena *arena, const bg_result *result);

/* Each line that is not empty, behind two spaces. */
const char *bg_indented(bg_arena *arena, const char *text);

/* summary_line.c: "FAILED: 1 slower, 66 pass, 1 unsupported" */
const char *bg_summary_line(bg_arena *arena, const bg_result_set *set);

/* True for a test that does not reach the project's GPU code. Such tests are only counted. */
bool bg_does_no_work(const bg_result *result);

/* "same", "changed" or "unknown"; NULL if neither side was traced. */
const char *bg_work_word(const bg_judgement *judgement);

/* summary_line.c: the one command that accepts all that failed or is new; NULL if there is nothing
 * to accept. */
const char *bg_accept_all(const bg_result_set *set);

#endif
