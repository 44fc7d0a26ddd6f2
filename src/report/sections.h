/* The order in which a reviewer meets the results. */
#ifndef BG_REPORT_SECTIONS_H
#define BG_REPORT_SECTIONS_H

#include "store/result.h"

/* A result is in the first of these that fits it. */
typedef enum {
    BG_FAILURES,
    BG_OVERRULED,       /* slower than the baseline, but not than the target's build */
    BG_CHANGED_WORK,    /* other kernels or copies */
    BG_CHANGED_FIGURES, /* a count or a watched figure */
    BG_NOT_BLOCKING,    /* skipped, faster or quarantined, or with a message */
    BG_UNCHANGED,
    BG_SECTION_COUNT
} bg_section;

bg_section bg_section_of(const bg_result *result);

typedef BG_LIST(const bg_result *) bg_result_list;

/* The section's results. Failures and changes come worst first, and the others as given. */
bg_result_list bg_results_in(bg_arena *arena, const bg_results *results, bg_section section);

#endif
