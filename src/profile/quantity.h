/* The quantities that the gate adds to a case by itself, and how each is treated. A row that the
 * case itself names is a time or a count, and is treated by its noise alone. */
#ifndef BG_PROFILE_QUANTITY_H
#define BG_PROFILE_QUANTITY_H

#include "profile/row.h"
#include "profile/work.h"

#define BG_BUSY "busy"                       /* the union of the kernels' and copies' spans */
#define BG_CYCLES "cycles"                   /* of an SM, in one pass */
#define BG_PEAK_MEMORY "peak-memory"         /* a count of bytes */
#define BG_HELD_MEMORY "held-memory"         /* the bytes that are still held at the end */
#define BG_ENQUEUE "enqueue"                 /* the host's time to queue one pass */
#define BG_LAUNCHES "launches"               /* of kernels, also inside graphs */
#define BG_CHANGED_KERNELS "changed-kernels" /* the time of those that changed, came or went */
#define BG_OVERLAP "overlap"                 /* the time in which work ran beside other work */
#define BG_CODE_FAULTS "code-faults"         /* the ways in which machine code got worse */
#define BG_CALLS(kind) "calls:" kind         /* the host's steady calls of that kind */

/* When a quantity can fail a case. A setting can ask for any but the first two. */
typedef enum {
    BG_GATES_IF_RECORDED, /* it is measured, and the recording decides */
    BG_GATES_IF_CHANGED,  /* it is derived from what differs between two records of the work */
    BG_GATES_IF_LOOSE,    /* where no elapsed time has the device's tolerance */
    BG_GATES_IF_NO_GAIN,  /* the same, unless the GPU's time fell and no graph was lost */
    BG_GATES_IF_ASKED
} bg_gating;

typedef struct bg_quantity bg_quantity;
struct bg_quantity {
    const char *name, *unit;
    bg_noise noise;
    bg_gating gating;
    double tolerance, test_tolerance; /* by default; 0 for what its noise and unit give */
    /* For a total of the work, as bg_quantity_total(); else NULL. */
    bool (*total)(const bg_quantity *quantity, const bg_work *work, const bg_work *other,
                  double *sum);
    bg_call_kind calls;      /* the kind that it counts, if it counts calls */
    bool survives_variation; /* it is steady even in work that differs between processes */
};

typedef BG_LIST(const bg_quantity) bg_quantity_list;
extern const bg_quantity_list bg_quantities;

/* NULL for any other name, and for a row of that name that is the case's own. */
const bg_quantity *bg_quantity_named(const char *name);
const bg_quantity *bg_quantity_of(const bg_row *row);

/* True if the judge derives it, so that no source gives it and no recording holds it. */
bool bg_quantity_is_derived(const bg_quantity *quantity);

/* True if a baseline's `gate` setting may name it. */
bool bg_quantity_may_be_asked(const bg_quantity *quantity);

/* An automatic row of the quantity, with no values. */
bg_row bg_quantity_row(const bg_quantity *quantity);

/* Adds up the work, less the calls that it or `other` (optional) holds as unsteady. False if the
 * quantity is no total, or this record does not give it. */
bool bg_quantity_total(const bg_quantity *quantity, const bg_work *work, const bg_work *other,
                       double *sum);

double bg_default_tolerance(bg_noise noise, const char *unit);

#endif
