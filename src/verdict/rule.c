#include "verdict/rule.h"

#include "base/median.h"
#include "verdict/statistics.h"

#include <math.h>

enum { AGREEING_RUNS = 3, MIN_PAIRS_TO_FAIL = 4 };

/* A run that is exactly at the limit is inside it, whichever way its logarithm was rounded. */
static const double ROUNDING = 1e-12;

/* One saved run says nothing of the noise between processes, or of the card it came from. */
static const double SAVED_DEVICE_LIMIT = 0.10, SAVED_HOST_LIMIT = 0.50;

typedef enum { OPEN, INSIDE, PAST } side;

/* A host only ever adds time, so one quick run shows that the code is not at fault. Runs that
 * disagree by more than the limit show a host that is changing speed: if its slow speed could
 * explain them, it gets more chances to be quick. */
static side host_side_after(const bg_limit *limit, const double *changes, size_t n,
                            size_t most_runs) {
    double lowest = bg_lowest(changes, n);
    if (lowest <= limit->limit + ROUNDING) return INSIDE;
    bool in_doubt =
        bg_highest(changes, n) - lowest > limit->limit && lowest < log(BG_SLOW_HOST_FACTOR);
    return n < (in_doubt ? most_runs : BG_MAX_RUNS) ? OPEN : PAST;
}

/* Where the first `n` changes stand against the upper limit. */
static side side_after(const bg_limit *limit, const double *changes, size_t n) {
    double bound = limit->limit + ROUNDING;
    size_t past = bg_count_above(changes, n, bound);
    double centre = bg_centre(changes, n), error = bg_limit_error(limit, n);
    if (n == BG_MAX_RUNS) return centre > bound && past >= AGREEING_RUNS ? PAST : INSIDE;
    if (centre <= bound - 1.5 * error) return INSIDE;
    bool far_past = bg_lowest(changes, n) > bound + fmax(2 * error, limit->patience);
    return n >= AGREEING_RUNS && far_past ? PAST : OPEN;
}

/* The first side that the changes reach, taken one by one. */
static side first_side(const bg_limit *limit, const double *changes, size_t count,
                       size_t most_host_runs) {
    side found = OPEN;
    for (size_t n = 1; n <= count && found == OPEN; n++)
        found = limit->on_host ? host_side_after(limit, changes, n, most_host_runs)
                               : side_after(limit, changes, n);
    return found;
}

static void negate(double *changes, size_t count) {
    for (size_t i = 0; i < count; i++)
        changes[i] = -changes[i];
}

static bg_decision decision_of(side slower, side faster, double reference, double change,
                               double limit, bg_basis basis) {
    return (bg_decision){.decided = slower == PAST || (slower == INSIDE && faster != OPEN),
                         .verdict = slower == PAST   ? BG_SLOWER
                                    : faster == PAST ? BG_FASTER
                                                     : BG_PASS,
                         .reference_ns = exp(reference),
                         .measured_ns = exp(reference + change),
                         .limit = expm1(limit),
                         .basis = basis};
}

bg_decision bg_decide(const bg_limit *limit, const bg_numbers *runs_ns) {
    bg_arena arena = {0};
    size_t count = runs_ns->count;
    double *changes = bg_logs(&arena, runs_ns->items, count);
    for (size_t i = 0; i < count; i++)
        changes[i] -= limit->reference;
    double change = bg_centre(changes, count);
    side slower = first_side(limit, changes, count, BG_MAX_HOST_RUNS);
    /* The figure of a pass on the host is the run that passed. */
    if (limit->on_host && slower == INSIDE) change = bg_lowest(changes, count);

    /* Faster is the same test, mirrored. It blocks nothing, so it gets no second look at a run
     * that is merely near the limit. */
    negate(changes, count);
    side faster =
        changes[0] > limit->limit ? first_side(limit, changes, count, BG_MAX_RUNS) : INSIDE;
    if (limit->on_host && faster == PAST) change = -bg_centre(changes, count);
    bg_arena_free(&arena);
    return decision_of(slower, faster, limit->reference, change, limit->limit, limit->basis);
}

/* As side_after(), for the changes within `n` pairs, each of which has deviation `noise`. */
static side paired_side(bool on_host, const double *changes, size_t n, double tolerance,
                        double bound, double noise) {
    double centre = bg_centre(changes, n), error = noise / sqrt((double)n);
    if (n == BG_MAX_PAIRS)
        return centre > bound + ROUNDING && 4 * bg_count_above(changes, n, 0) >= 3 * n ? PAST
                                                                                       : INSIDE;
    /* Two runs give only a guess at the noise, so an early pass does not lean on a wide limit. */
    if (n >= 2 && centre + 1.5 * error <= (n < 8 ? tolerance : bound) + ROUNDING) return INSIDE;
    /* Nor does an early failure rest on what a host's slow speed could explain. */
    double margin = 2 * error + (n >= 8 ? 0 : on_host ? log(BG_SLOW_HOST_FACTOR) : bound);
    return n >= MIN_PAIRS_TO_FAIL && bg_lowest(changes, n) > bound + margin ? PAST : OPEN;
}

bg_decision bg_decide_paired(bg_method method, double tolerance, const bg_numbers *old_ns,
                             const bg_numbers *new_ns) {
    bg_arena arena = {0};
    size_t count = new_ns->count;
    double *old = bg_logs(&arena, old_ns->items, count),
           *changes = bg_logs(&arena, new_ns->items, count);
    double *mirrored = bg_arena_alloc(&arena, count, sizeof *mirrored), squares = 0;
    double allowed = log1p(tolerance), bound = allowed;
    bool on_host = bg_depends_on_host(method);
    side slower = OPEN, faster = OPEN;
    for (size_t n = 1; n <= count; n++) {
        changes[n - 1] -= old[n - 1];
        mirrored[n - 1] = -changes[n - 1];
        if (n == 1 || slower == PAST || (slower == INSIDE && faster != OPEN)) continue;
        /* The old build against itself, one run later, is what an unchanged pair looks like:
         * drift cancels in both, and the new build cannot widen its own limit. */
        squares += (old[n - 1] - old[n - 2]) * (old[n - 1] - old[n - 2]);
        double noise = sqrt(squares / (double)(n - 1));
        bound = fmax(allowed, (on_host ? 4 : 5) * noise / sqrt(BG_MAX_PAIRS));
        if (slower == OPEN) slower = paired_side(on_host, changes, n, allowed, bound, noise);
        if (faster == OPEN) faster = paired_side(on_host, mirrored, n, allowed, bound, noise);
    }
    /* A host that flips between processes can tilt even sixteen pairs, so the two builds' quick
     * runs must differ too. */
    double quick = log(bg_quantile(new_ns->items, count, 0.25)) - bg_quantile(old, count, 0.25);
    if (on_host && slower == PAST && quick <= allowed) slower = INSIDE;
    if (on_host && faster == PAST && -quick <= allowed) faster = INSIDE;
    bg_decision decision =
        decision_of(slower, faster, bg_centre(old, count), bg_centre(changes, count), bound,
                    bound > allowed ? BG_BY_NOISE : BG_BY_TOLERANCE);
    bg_arena_free(&arena);
    return decision;
}

bg_verdict bg_verdict_at(double reference_ns, double measured_ns, double limit) {
    double change = log(measured_ns / reference_ns), bound = log1p(limit) + ROUNDING;
    return change > bound ? BG_SLOWER : -change > bound ? BG_FASTER : BG_PASS;
}

bg_decision bg_decide_saved(bg_method method, double tolerance, const bg_numbers *old_ns,
                            const bg_numbers *new_ns) {
    bg_numbers old = *old_ns;
    bg_limit limit = bg_limit_from(&(bg_evidence){method, tolerance, {&old, 1}, .own = &old});
    double wide = log1p(limit.on_host ? SAVED_HOST_LIMIT : SAVED_DEVICE_LIMIT);
    if ((old.count < AGREEING_RUNS || new_ns->count < AGREEING_RUNS) && wide > limit.limit) {
        limit.limit = wide;
        limit.basis = BG_BY_SAVED_FILES;
    }
    double change = log(bg_median(new_ns->items, new_ns->count)) - limit.reference;
    bg_decision decision =
        decision_of(INSIDE, INSIDE, limit.reference, change, limit.limit, limit.basis);
    decision.verdict = bg_verdict_at(decision.reference_ns, decision.measured_ns, decision.limit);
    return decision;
}
