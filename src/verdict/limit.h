/* How much slower than its baseline a metric may be. docs/rule.md gives the reasons. */
#ifndef BG_VERDICT_LIMIT_H
#define BG_VERDICT_LIMIT_H

#include "base/arena.h"

#include <benchgate/types.h>

enum {
    BG_MAX_RUNS = 8,      /* of a check */
    BG_BASELINE_RUNS = 8, /* of a recording, */
    BG_NOISY_RUNS = 24    /* or of a noisy case's */
};

/* Below this a kernel's data fits in L2, and its time moves with where the buffers lie. */
#define BG_SHORT_NS 25e3

/* The most that a shared host has been seen to slow a case down by. */
#define BG_SLOW_HOST_FACTOR 2.2

/* What a baseline holds on one metric. Tolerance, noise and spread are fractions: 0.02 is 2%. */
typedef struct {
    bg_method method;
    double tolerance;
    BG_LIST(bg_numbers) cards; /* each card's medians in nanoseconds; at least one of each */
    const bg_numbers *own;     /* the item of `cards` that is being judged, or NULL */
    double noise, spread;      /* known from earlier recordings, or 0 */
} bg_evidence;

/* What set a limit. */
typedef enum {
    BG_BY_TOLERANCE,
    BG_BY_NOISE,
    BG_BY_OTHER_CARD,
    BG_BY_OTHER_HOST,
    BG_BY_SAVED_FILES
} bg_basis;

/* All but the first two are in logarithms: a limit of 2% is log(1.02). */
typedef struct {
    bool on_host;
    bg_basis basis;
    double reference;
    double limit;
    double noise;    /* between processes */
    double spread;   /* the allowance for another card, if recordings gave it; else 0 */
    double patience; /* how far past the limit runs must be for a failure before the last run */
    size_t runs;     /* behind the reference */
} bg_limit;

bool bg_depends_on_host(bg_method method);
double bg_default_tolerance(bg_method method);

bg_limit bg_limit_from(const bg_evidence *evidence);

/* The standard error of the centre of `runs` new runs against the reference. */
double bg_limit_error(const bg_limit *limit, size_t runs);

/* True if a recording of these medians is noisy enough to be worth BG_NOISY_RUNS. */
bool bg_is_noisy(bg_method method, double tolerance, const bg_numbers *medians_ns);

#endif
