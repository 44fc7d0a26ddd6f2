#include "verdict/trend.h"

#include "base/median.h"
#include "verdict/statistics.h"

#include <math.h>

enum { WINDOW = 3, MIN_CREEP_POINTS = 5 };

/* The median of up to WINDOW points, from `first` or up to `end`. */
static double level_from(const double *logs, size_t first, size_t end) {
    return bg_median(logs + first, end - first < WINDOW ? end - first : WINDOW);
}

static double level_until(const double *logs, size_t first, size_t end) {
    return level_from(logs, end - first < WINDOW ? first : end - WINDOW, end);
}

static void find_creep(bg_arena *arena, const double *logs, size_t first, size_t end, double least,
                       bg_shifts *shifts) {
    if (end - first < MIN_CREEP_POINTS) return;
    double rise = level_until(logs, first, end) - level_from(logs, first, end);
    /* The two levels stand one point inside each end. */
    double whole = rise * (double)(end - first - 1) / (double)(end - first - WINDOW);
    if (rise > least) *BG_PUSH(arena, *shifts) = (bg_shift){false, first, end - 1, expm1(whole)};
}

bg_shifts bg_find_shifts(bg_arena *arena, double tolerance, const bg_numbers *times_ns) {
    bg_shifts shifts = {0};
    size_t count = times_ns->count, start = 0;
    if (count < 2) return shifts;
    double *logs = bg_logs(arena, *times_ns).items,
           *moves = bg_arena_alloc(arena, count, sizeof *moves);
    for (size_t i = 1; i < count; i++)
        moves[i - 1] = logs[i] - logs[i - 1];
    /* A steady creep is in every move, so it is neither noise nor a step. */
    double usual = count > WINDOW ? bg_median(moves, count - 1) : 0;
    double noise = count > WINDOW ? bg_robust_deviation((bg_numbers){moves, count - 1}) : 0;
    double least = fmax(log1p(tolerance) / 2, 4 * noise);
    for (size_t i = 1; i < count; i++) {
        double jump = moves[i - 1] - usual;
        double shift = level_from(logs, i, count) - level_until(logs, start, i);
        /* A spike jumps too, but the level after it is the level before. */
        if (fabs(jump) <= least || shift / jump < 0.5) continue;
        find_creep(arena, logs, start, i, least, &shifts);
        *BG_PUSH(arena, shifts) = (bg_shift){true, i - 1, i, expm1(moves[i - 1])};
        start = i;
    }
    find_creep(arena, logs, start, count, least, &shifts);
    return shifts;
}
