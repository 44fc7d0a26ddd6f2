#include "verdict/statistics.h"

#include "base/median.h"

#include <math.h>

double *bg_logs(bg_arena *arena, const double *values, size_t count) {
    double *logs = bg_arena_alloc(arena, count, sizeof *logs);
    for (size_t i = 0; i < count; i++)
        logs[i] = log(values[i]);
    return logs;
}

double bg_mean(const double *values, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += values[i];
    return sum / (double)count;
}

double bg_lowest(const double *values, size_t count) {
    return bg_quantile(values, count, 0);
}

double bg_highest(const double *values, size_t count) {
    return bg_quantile(values, count, 1);
}

double bg_centre(const double *values, size_t count) {
    double mean = bg_mean(values, count);
    if (count < 3) return mean;
    double ends = bg_lowest(values, count) + bg_highest(values, count);
    return (mean * (double)count - ends) / (double)(count - 2);
}

double bg_deviation(const double *values, size_t count) {
    double mean = bg_mean(values, count), squares = 0;
    for (size_t i = 0; i < count; i++)
        squares += (values[i] - mean) * (values[i] - mean);
    return count > 1 ? sqrt(squares / (double)(count - 1)) : 0;
}

double bg_robust_deviation(const double *values, size_t count) {
    bg_arena arena = {0};
    double median = bg_median(values, count),
           *distances = bg_arena_alloc(&arena, count, sizeof *distances);
    for (size_t i = 0; i < count; i++)
        distances[i] = fabs(values[i] - median);
    double deviation = 1.4826 * bg_median(distances, count);
    bg_arena_free(&arena);
    return deviation;
}

size_t bg_count_above(const double *values, size_t count, double bound) {
    size_t above = 0;
    for (size_t i = 0; i < count; i++)
        above += values[i] > bound;
    return above;
}
