/* Steps and slow creep in a case's times over many commits, whether or not they met a limit. */
#ifndef BG_VERDICT_TREND_H
#define BG_VERDICT_TREND_H

#include "base/arena.h"

#include <stdbool.h>

typedef struct {
    bool is_step; /* from `first` to the next point; else a creep from `first` to `last` */
    size_t first, last;
    double change; /* a fraction */
} bg_shift;
typedef BG_LIST(bg_shift) bg_shifts;

/* `times_ns` has one time for each commit, oldest first. Shifts under half of the tolerance, a
 * fraction, are passed over. */
bg_shifts bg_find_shifts(bg_arena *arena, double tolerance, const bg_numbers *times_ns);

#endif
