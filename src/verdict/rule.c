#include "verdict/rule.h"

#include "base/median.h"
#include "verdict/statistics.h"

#include <math.h>

/* A run that is exactly at the limit is inside it, whichever way its logarithm was rounded. */
static const double ROUNDING = 1e-12;

/* To stop early, a figure must be this many standard errors clear of the limit. */
static const double CLEAR_IN_ERRORS = 1.5;

int bg_decision_side(const bg_decision *decision) {
    double bound = decision->limit.limit + ROUNDING;
    return (decision->change > bound) - (-decision->change > bound);
}

/* Whether the runs so far, `changes`, leave no doubt. They pass only inside `passes`. */
static bool is_clear(const bg_decision *decision, bg_numbers changes, double passes) {
    const bg_limit *limit = &decision->limit;
    double bound = limit->limit + ROUNDING;
    double margin = CLEAR_IN_ERRORS * bg_limit_error(limit, changes.count);
    int side = bg_decision_side(decision);
    if (side != 0 && changes.count < BG_FEW_RUNS) return false;
    if (side > 0) return bg_lowest(changes) > bound + margin;
    /* One run far past the limit may be a stray, or the first of a new slow mode. */
    return decision->change <= passes + ROUNDING - margin &&
           bg_highest(changes) <= bound + CLEAR_IN_ERRORS * bg_limit_error(limit, 1);
}

/* One quick run shows that the code is not at fault. Runs that disagree by more than the limit show
 * a host that is changing speed: if its slow speed could explain them, it gets more chances. */
static bool is_clear_on_host(const bg_decision *decision, bg_numbers changes) {
    int side = bg_decision_side(decision);
    if (side <= 0) return side == 0 || changes.count >= BG_FEW_RUNS;
    bool in_doubt = bg_highest(changes) - decision->change > decision->limit.limit &&
                    decision->change < log(BG_SLOW_HOST_FACTOR);
    return changes.count >= (in_doubt ? BG_NOISY_RUNS : BG_FULL_RUNS);
}

bg_decision bg_decide(const bg_limit *limit, bg_numbers costs) {
    bg_arena arena = {0};
    bg_numbers changes = bg_in_order(&arena, costs);
    BG_EACH (change, changes)
        *change -= limit->reference;
    bg_decision decision = {*limit, limit->on_host ? bg_lowest(changes) : bg_centre(changes),
                            false};
    decision.is_settled = limit->on_host ? is_clear_on_host(&decision, changes)
                                         : changes.count >= BG_FULL_RUNS ||
                                               is_clear(&decision, changes, limit->limit);
    bg_arena_free(&arena);
    return decision;
}

bg_decision bg_decide_whole(const bg_limit *limit, bg_numbers costs) {
    return (bg_decision){*limit, bg_level(costs, limit->on_host) - limit->reference, true};
}

/* A host that flips between processes can tilt even sixteen pairs, so the figure is no more than
 * the two builds' quick runs bear out. Where many pairs differ by more than a host does, it
 * explains only as much as the old build's own runs differ by. */
static double change_on_host(bg_numbers old, bg_numbers new, bg_numbers changes) {
    double centre = bg_centre(changes), quick = bg_level(new, true) - bg_level(old, true);
    double most = fmax(quick, 0);
    if (bg_quantile(changes.items, changes.count, 0.75) > log(BG_SLOW_HOST_FACTOR))
        most = fmax(most, centre - (bg_highest(old) - bg_lowest(old)));
    return fmin(fmax(centre, fmin(quick, 0)), most);
}

bg_decision bg_decide_pairs(bg_numbers old, bg_numbers new, double tolerance, bool on_host) {
    bg_arena arena = {0};
    bg_numbers changes = {0};
    for (size_t i = 0; i < new.count; i++)
        *BG_PUSH(&arena, changes) = new.items[i] - old.items[i];
    bg_decision decision = {bg_limit_of_pairs(old, changes, tolerance, on_host, BG_MAX_PAIRS),
                            bg_centre(changes), false};
    if (on_host) decision.change = change_on_host(old, new, changes);
    /* A few pairs give only a guess at the noise. So an early pass does not lean on a wide limit,
     * and an early failure must be more than noise or a slow host has been seen to explain. */
    size_t pairs = changes.count;
    bool is_guess = pairs < BG_FULL_RUNS;
    double explained = on_host ? log(BG_SLOW_HOST_FACTOR) : 2 * decision.limit.limit;
    bool may_stop = bg_decision_side(&decision) > 0
                        ? !is_guess || (pairs > BG_FEW_RUNS && bg_lowest(changes) > explained)
                        : pairs > 1;
    decision.is_settled =
        pairs >= BG_MAX_PAIRS ||
        (may_stop && is_clear(&decision, changes, is_guess ? tolerance : decision.limit.limit));
    bg_arena_free(&arena);
    return decision;
}
