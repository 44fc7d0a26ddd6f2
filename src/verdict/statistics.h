/* Statistics on the logarithms of times, where a slowdown by a factor is a shift. */
#ifndef BG_VERDICT_STATISTICS_H
#define BG_VERDICT_STATISTICS_H

#include "base/arena.h"

/* The logarithms of `count` positive values. */
double *bg_logs(bg_arena *arena, const double *values, size_t count);

/* These need at least one value. */
double bg_mean(const double *values, size_t count);
double bg_lowest(const double *values, size_t count);
double bg_highest(const double *values, size_t count);

/* The mean without the lowest and the highest value, if that leaves any. One stray process does
 * not move it, yet every mode that recurs has its weight. */
double bg_centre(const double *values, size_t count);

/* The standard deviation; 0 for one value. */
double bg_deviation(const double *values, size_t count);

/* What the standard deviation would be without strays: the scaled median absolute deviation. */
double bg_robust_deviation(const double *values, size_t count);

size_t bg_count_above(const double *values, size_t count, double bound);

#endif
