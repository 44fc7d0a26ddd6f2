/* Statistics on the logarithms of times, where a slowdown by a factor is a shift. Each function
 * needs at least one value. */
#ifndef BG_VERDICT_STATISTICS_H
#define BG_VERDICT_STATISTICS_H

#include "base/arena.h"

/* The logarithms of positive values. */
bg_numbers bg_logs(bg_arena *arena, bg_numbers values);

bg_numbers bg_in_order(bg_arena *arena, bg_numbers values);

double bg_mean(bg_numbers values);
double bg_lowest(bg_numbers values);
double bg_highest(bg_numbers values);

/* How many of `count` values lie in the lowest quarter, and in the highest. */
size_t bg_outer_quarter(size_t count);

/* The mean without those two quarters. Strays do not move it, yet a mode that comes up in more than
 * a quarter of the runs has its weight. */
double bg_centre(bg_numbers values);

/* The standard deviation; 0 for one value. */
double bg_deviation(bg_numbers values);

/* The deviation that gives the standard error of bg_centre(): that of the values with their outer
 * quarters drawn in to the rest, over the share that the rest has. */
double bg_centre_deviation(bg_numbers values);

/* What the standard deviation would be without strays: the scaled median absolute deviation. */
double bg_robust_deviation(bg_numbers values);

#endif
