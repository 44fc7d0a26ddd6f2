/* The model of noise, and the limits that follow from it. docs/evidence.md gives the evidence.
 *
 * All numbers here are costs: logarithms of times, so that 2% slower is log(1.02) more. On a
 * device,
 *
 *     cost = case + card + process
 *
 * where `card` is the same for a kind of card, and `process` is drawn anew for each run. A host
 * only ever adds to the cost, in spells that can outlast a check. */
#ifndef BG_VERDICT_MODEL_H
#define BG_VERDICT_MODEL_H

#include "base/arena.h"

#include <stdbool.h>

enum {
    BG_FEW_RUNS = 3,   /* the fewest that outvote a stray */
    BG_FULL_RUNS = 8,  /* of a check or a recording, */
    BG_NOISY_RUNS = 24 /* or of one that is too noisy for that */
};

/* Below this a kernel's data fits in L2, and its time moves with where the buffers lie. */
#define BG_SHORT_NS 25e3

/* Modes lie within this much of their neighbours. */
#define BG_MODE 0.05

/* To stop early, a figure must be this many standard errors clear of the limit. */
#define BG_CLEAR_IN_ERRORS 1.5

/* The most that a shared host has been seen to slow a case down by. */
#define BG_SLOW_HOST_FACTOR 2.2

/* How the card under test stands to the recorded ones. */
typedef enum {
    BG_CARD_UNSAID,
    BG_CARD_RECORDED,
    BG_KIND_RECORDED,
    BG_KIND_NEW,
    BG_KIND_UNKNOWN /* one side has no controls */
} bg_card_match;

/* What is known of a case's noise. A recording of few runs gets it from those that it replaces. */
typedef struct {
    double deviation; /* between processes */
    double reach;     /* from the usual cost up to the slow mode, or the host's slow spell */
    double spread;    /* between kinds of card, where recordings showed it; else 0 */
} bg_noise_known;

typedef struct {
    bg_numbers costs; /* at least one */
    size_t kind;      /* the position of the first card of its kind */
    bool is_nearest;  /* the card under test, or else one of its kind */
} bg_card_runs;

/* What a baseline holds on one row, and what is being judged against it. */
typedef struct {
    BG_LIST(bg_card_runs) cards; /* at least one */
    bg_card_match match;
    bg_noise_known inherited;
    double tolerance;
    double load; /* the cost that a busy host is known to add */
    bool on_host, work_changed;
    bool is_time, is_cold, is_cycles;
} bg_evidence;

/* What set a limit. */
typedef enum {
    BG_BY_TOLERANCE,
    BG_BY_NOISE,
    BG_BY_OTHER_CARD,
    BG_BY_OTHER_HOST,
    BG_BY_SAVED_FILES
} bg_basis;

typedef struct {
    bool on_host;
    double reference, limit;
    double on_own_card; /* the limit before another card widened it; 0 on the host */
    bg_basis basis;
    double deviation;      /* of one run against the reference */
    double reference_runs; /* how many runs the reference rests on */
    double top;            /* by how much the slowest of them lies above it, strays too */
    bg_noise_known handed_on;
} bg_limit;

/* The cost that stands for a whole recording. */
double bg_level(bg_numbers costs, bool on_host);

/* The deviation between a device's processes, to which strays add nothing. */
double bg_device_deviation(bg_numbers costs);

bg_limit bg_limit_from(const bg_evidence *evidence);

/* The limit for the differences, new less old, within `pairs` pairs of runs of two builds. */
bg_limit bg_limit_of_pairs(bg_numbers old, bg_numbers changes, double tolerance, bool on_host,
                           size_t pairs);

/* Raises the limit to `least`, for that reason, if it is lower. */
void bg_limit_raise(bg_limit *limit, double least, bg_basis basis);

/* The standard error of the centre of `runs` runs against the reference. */
double bg_limit_error(const bg_limit *limit, size_t runs);

#endif
