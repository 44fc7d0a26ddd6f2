/* What is said once of a whole job, and not of each case. Texts are plain. */
#ifndef BG_REPORT_REMARKS_H
#define BG_REPORT_REMARKS_H

#include "store/result_set.h"

typedef struct {
    const char *text;    /* one line */
    const char *command; /* to follow it, or NULL */
} bg_remark;
typedef BG_LIST(bg_remark) bg_remarks;

/* What changed in the environment, totals of machine code, what could not be traced, which cards
 * are of a new kind, and the set's notes. There are a few of each at most. */
bg_remarks bg_remarks_on(bg_arena *arena, const bg_result_set *set);
const char *bg_remarks_text(bg_arena *arena, const bg_result_set *set); /* whole lines */

/* totals.c: what the compiled kernels add up to; nothing if there are none. */
bg_strings bg_code_totals(bg_arena *arena, const bg_results *results);

/* The distinct changes to the machine and tools, such as "driver 12090 -> 13000"; may be empty. */
const char *bg_environment_text(bg_arena *arena, const bg_results *results);

/* A fact that one side merely lacks, as without NVML, is no sign that the machine changed. */
bool bg_is_environment_change(const bg_fact_change *change);
const char *bg_fact_change_text(bg_arena *arena, const bg_fact_change *change);

#endif
