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

/* What the observations are for. */
typedef enum {
    BG_TO_CHECK,  /* a verdict against recordings, from as few runs as will do */
    BG_TO_GLANCE, /* the same from a shared process, which is believed only if it leaves no doubt */
    BG_TO_COMPARE,    /* a verdict against another build, run for run */
    BG_TO_READ_SAVED, /* the same from files, to which no run can be added */
    BG_TO_SHOW,       /* figures, with no verdict on speed */
    BG_TO_RECORD,     /* a recording that replaces the others */
    BG_TO_ADD         /* one more recording of the same code, which must agree with the others */
} bg_purpose;

/* Zero is a check with the default settings. */
typedef struct {
    bg_purpose purpose;
    bg_tolerance_setting tolerance, count_tolerance;
    bg_tolerance_setting budget; /* for creep; by default 2.5 times a row's limit */
    const char *also_gated;      /* names of watched rows, separated by spaces; or NULL */
    const char *quarantine;      /* the reason, or NULL */
    size_t runs;                 /* of a recording; 0 lets the noise decide */
    bool allow_new;              /* strict mode excuses a missing baseline */
    bool records_new;            /* a case with no baseline is measured often enough to record it */
    bool takes_disturbed;
    bool is_foreign; /* the program has no harness that keeps the host out of its figures */
} bg_policy;

#endif
