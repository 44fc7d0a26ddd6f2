#include "base/median.h"

#include "base/arena.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int compare_doubles(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

void bg_sort_numbers(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare_doubles);
}

double bg_quantile(const double *values, size_t count, double share) {
    /* Sort a copy: only the original order shows a drift. */
    double *sorted = memcpy(bg_must(calloc(count, sizeof *sorted)), values, count * sizeof *sorted);
    bg_sort_numbers(sorted, count);
    double position = share * (double)(count - 1);
    size_t below = (size_t)position;
    double value = sorted[below];
    if (below + 1 < count) value += (position - (double)below) * (sorted[below + 1] - value);
    free(sorted);
    return value;
}

double bg_median(const double *values, size_t count) {
    return bg_quantile(values, count, 0.5);
}

/* Event timers step by up to 1,024 ns, and a reading may be a fine tick or two off its step. */
static const double COARSEST_STEP_NS = 1100, JITTER_NS = 64;

/* The timer's step, if the samples show one around `middle_ns`, which is one of them; else 0. */
static double step_of(const double *samples_ns, size_t count, double middle_ns) {
    double jitter_ns = fmin(JITTER_NS, middle_ns / 50), step_ns = INFINITY;
    size_t ties = 0;
    for (size_t i = 0; i < count; i++) {
        double gap_ns = fabs(samples_ns[i] - middle_ns);
        ties += gap_ns == 0;
        if (gap_ns > jitter_ns) step_ns = fmin(step_ns, gap_ns);
    }
    if (ties < 2 || step_ns > COARSEST_STEP_NS) return 0;
    double steps = middle_ns / step_ns;
    return fabs(steps - round(steps)) < 0.1 ? step_ns : 0;
}

double bg_typical(const double *samples_ns, size_t count) {
    double median_ns = bg_median(samples_ns, count), middle_ns = INFINITY;
    for (size_t i = 0; i < count; i++)
        if (samples_ns[i] >= median_ns) middle_ns = fmin(middle_ns, samples_ns[i]);
    double step_ns = step_of(samples_ns, count, middle_ns);
    if (step_ns == 0) return median_ns;
    double width_ns = bg_quantile(samples_ns, count, 0.75) - bg_quantile(samples_ns, count, 0.25);
    double sum_ns = 0, kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (fabs(samples_ns[i] - middle_ns) > 1.5 * fmax(step_ns, width_ns)) continue;
        sum_ns += samples_ns[i];
        kept++;
    }
    return sum_ns / kept;
}
