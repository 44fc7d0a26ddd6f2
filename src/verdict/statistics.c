#include "verdict/statistics.h"

#include "base/median.h"

#include <math.h>
#include <string.h>

static bg_numbers copy_of(bg_arena *arena, bg_numbers values) {
    double *items = bg_arena_alloc(arena, values.count, sizeof *items);
    return (bg_numbers){memcpy(items, values.items, values.count * sizeof *items), values.count};
}

bg_numbers bg_logs(bg_arena *arena, bg_numbers values) {
    bg_numbers logs = copy_of(arena, values);
    BG_EACH (value, logs)
        *value = log(*value);
    return logs;
}

bg_numbers bg_in_order(bg_arena *arena, bg_numbers values) {
    bg_numbers sorted = copy_of(arena, values);
    bg_sort_numbers(sorted.items, sorted.count);
    return sorted;
}

double bg_mean(bg_numbers values) {
    double sum = 0;
    BG_EACH (value, values)
        sum += *value;
    return sum / (double)values.count;
}

double bg_lowest(bg_numbers values) {
    double lowest = INFINITY;
    BG_EACH (value, values)
        lowest = fmin(lowest, *value);
    return lowest;
}

double bg_highest(bg_numbers values) {
    double highest = -INFINITY;
    BG_EACH (value, values)
        highest = fmax(highest, *value);
    return highest;
}

size_t bg_outer_quarter(size_t count) {
    return (count + 1) / 4;
}

double bg_centre(bg_numbers values) {
    bg_arena arena = {0};
    size_t outer = bg_outer_quarter(values.count);
    double centre =
        bg_mean((bg_numbers){bg_in_order(&arena, values).items + outer, values.count - 2 * outer});
    bg_arena_free(&arena);
    return centre;
}

double bg_deviation(bg_numbers values) {
    double mean = bg_mean(values), squares = 0;
    BG_EACH (value, values)
        squares += (*value - mean) * (*value - mean);
    return values.count > 1 ? sqrt(squares / (double)(values.count - 1)) : 0;
}

double bg_centre_deviation(bg_numbers values) {
    bg_arena arena = {0};
    bg_numbers sorted = bg_in_order(&arena, values);
    size_t count = values.count, outer = bg_outer_quarter(count);
    BG_EACH (value, sorted)
        *value = fmin(fmax(*value, sorted.items[outer]), sorted.items[count - 1 - outer]);
    double deviation = bg_deviation(sorted) * (double)count / (double)(count - 2 * outer);
    bg_arena_free(&arena);
    return deviation;
}

double bg_robust_deviation(bg_numbers values) {
    bg_arena arena = {0};
    double median = bg_median(values.items, values.count);
    bg_numbers distances = copy_of(&arena, values);
    BG_EACH (distance, distances)
        *distance = fabs(*distance - median);
    double deviation = 1.4826 * bg_median(distances.items, distances.count);
    bg_arena_free(&arena);
    return deviation;
}
