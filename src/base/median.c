#include "base/median.h"

#include "base/arena.h"

#include <stdlib.h>
#include <string.h>

static int compare_doubles(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

double bg_quantile(const double *values, size_t count, double share) {
    /* Sort a copy: only the original order shows a drift. */
    double *sorted = memcpy(bg_must(calloc(count, sizeof *sorted)), values, count * sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, compare_doubles);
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
