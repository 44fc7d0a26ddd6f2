/* Comparing an array with its reference. */
#ifndef BG_HARNESS_COMPARE_H
#define BG_HARNESS_COMPARE_H

#include "harness/case.h"

typedef struct {
    const bg_case *c;
    bg_type type, want_type;
    const char *got;
    size_t count;
    bg_tolerance tolerance;

    /* The reference is one of these three. */
    const char *want;
    double (*formula)(const double *);
    bg_formula formula_with;
    const void *user;
} bg_comparison;

/* Ends the case as wrong if they differ. `function` is named if an array cannot be read. */
void bg_compare(bg_case *c, const char *function, const bg_comparison *job);

#endif
