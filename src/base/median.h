/* Order statistics, for suites and the judge alike. Each needs at least one value. */
#ifndef BG_BASE_MEDIAN_H
#define BG_BASE_MEDIAN_H

#include <stddef.h>

void bg_sort_numbers(double *values, size_t count);

/* The value below which `share` (0 to 1) of the values lie, interpolated. */
double bg_quantile(const double *values, size_t count, double share);
double bg_median(const double *values, size_t count);

/* What a process's timed samples say: their median, unless they lie on the steps of a coarse timer.
 * A median would snap to one of those, while the mean of the samples around it does not. */
double bg_typical(const double *samples_ns, size_t count);

#endif
