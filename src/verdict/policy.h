/* The settings under which one case is judged: the maintainer's, and the command's. */
#ifndef BG_VERDICT_POLICY_H
#define BG_VERDICT_POLICY_H

#include <stdbool.h>
#include <stddef.h>

/* Zero is the default for the row's kind of noise. */
typedef struct {
    const char *source; /* "suite", "case", "this run"; NULL for the default */
    double fraction;    /* 0.02 is 2% */
} bg_tolerance_setting;

/* How the observations are taken. */
typedef enum {
    BG_ONE_BY_ONE, /* as few as will do */
    BG_IN_PAIRS,   /* each beside one of another build */
    BG_ALL_AT_ONCE /* none can be added */
} bg_sampling;

/* Zero is a check with the default settings. */
typedef struct {
    bg_sampling sampling;
    bg_tolerance_setting tolerance, count_tolerance;
    bg_tolerance_setting budget; /* for creep; by default 2.5 times a row's limit */
    const char *also_gated;      /* names of quantities, separated by spaces; or NULL */
    const char *quarantine;      /* the reason, or NULL */
    size_t runs;                 /* of a recording; 0 lets the noise decide */
    bool allow_new;              /* strict mode excuses a missing baseline */
    bool takes_disturbed;
    bool is_foreign; /* the program has no harness that keeps the host out of its figures */
} bg_policy;

#endif
