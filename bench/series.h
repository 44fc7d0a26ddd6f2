/* Recorded series of processes, for the calibration. */
#ifndef BG_BENCH_SERIES_H
#define BG_BENCH_SERIES_H

#include "profile/observation.h"

/* One case on one card, in the order of its processes. It has no work. */
typedef struct {
    const char *name, *model, *card;
    bg_observations runs;
} series;
typedef BG_LIST(series) series_list;

/* Appends the series of a baseline file, or of a CSV file MODEL-CARD.csv with the columns
 * run,case,method,median_ns. Rows of the method `control` there are the card's controls. */
bool series_read(bg_arena *arena, const char *path, series_list *list, bg_error *err);

#endif
