/* Recorded series of per-process medians, for the calibration. */
#ifndef BG_BENCH_SERIES_H
#define BG_BENCH_SERIES_H

#include "base/arena.h"
#include "base/error.h"

#include <benchgate/types.h>

/* One metric on one card, in the order of its processes. */
typedef struct {
    const char *name, *model, *card;
    bg_method method;
    bg_numbers times_ns;
} series;
typedef BG_LIST(series) series_list;

/* Appends the series of a baseline file, or of a CSV file MODEL-CARD.csv with the columns
 * run,case,method,median_ns. */
bool series_read(bg_arena *arena, const char *path, series_list *list, bg_error *err);

#endif
