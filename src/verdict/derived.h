/* The rows that follow from a case's work, for a recording and for the runs beside it. */
#ifndef BG_VERDICT_DERIVED_H
#define BG_VERDICT_DERIVED_H

#include "profile/observation.h"

typedef struct {
    const bg_kernel *kernel;
    double share; /* of its launches */
} bg_changed_part;

typedef struct {
    bg_row before, now;             /* each with one value for each process that gives it */
    bool is_whole;                  /* no run's record is marked as varied */
    double launches;                /* for changed kernels: how many the time is of */
    BG_LIST(bg_changed_part) parts; /* and the recorded kernels and copies that they are of */
} bg_derived;

/* Either row has no values if its side does not give the quantity. Changed kernels have none if no
 * kernel changed, or if kernels only came or only went: the total and the counts decide then. */
bg_derived bg_derive(bg_arena *arena, const bg_quantity *quantity, const bg_work *recorded,
                     const bg_observations *observations);

/* The row under which a kernel's own anchor is kept. */
const char *bg_kernel_anchor_row(bg_arena *arena, const bg_kernel *kernel);

#endif
