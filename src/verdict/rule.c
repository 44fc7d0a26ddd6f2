#include "verdict/rule.h"

#include "base/median.h"
#include "verdict/statistics.h"

#include <math.h>

/* A run that is exactly at the limit is inside it, whichever way its logarithm was rounded. */
static const double ROUNDING = 1e-12;

/* Strays come at most once in eight runs, so this many slow ones in BG_NOISY_RUNS are a habit. */
enum { HABIT = 4 };

int bg_decision_side(const bg_decision *decision) {
    double bound = decision->limit.limit + ROUNDING;
    return (decision->change > bound) - (-decision->change > bound);
}

/* A baseline that was recorded in a quiet spell understates the noise. Runs that scatter more never
 * widen their limit, but they must be further past it before they stop. */
static double own_margin(const bg_limit *limit, bg_numbers changes) {
    double excess = bg_device_deviation(changes) - limit->deviation;
    return excess > limit->deviation ? 2 * BG_CLEAR_IN_ERRORS * excess / sqrt((double)changes.count)
                                     : 0;
}

/* How many runs are past the limit by more than a mode, noise or any run of the reference. */
static size_t slow_runs(const bg_limit *limit, bg_numbers changes) {
    double bound = limit->limit +
                   fmax(fmax(limit->top, BG_MODE), BG_CLEAR_IN_ERRORS * bg_limit_error(limit, 1));
    size_t slow = 0;
    BG_EACH (change, changes)
        slow += *change > bound + ROUNDING;
    return slow;
}

/* The centre leaves slow runs out as strays. If they keep coming, they count in full. Returns
 * whether more runs are needed to tell. */
static bool follow_up(bg_decision *decision, bg_numbers changes) {
    size_t slow = slow_runs(&decision->limit, changes);
    if (!slow || bg_decision_side(decision) > 0) return false;
    double sum = 0;
    BG_EACH (change, changes)
        sum += exp(*change);
    double mean = log(sum / (double)changes.count);
    if (mean <= decision->limit.limit + ROUNDING) return false;
    decision->is_intermittent = slow >= HABIT;
    if (decision->is_intermittent) decision->change = mean;
    return slow < HABIT && changes.count < (slow + 1) * BG_FULL_RUNS;
}

/* Whether the runs so far, `changes`, leave no doubt. They pass only inside `passes`. */
static bool is_clear(const bg_decision *decision, bg_numbers changes, double passes) {
    const bg_limit *limit = &decision->limit;
    double bound = limit->limit + ROUNDING;
    double margin = BG_CLEAR_IN_ERRORS * bg_limit_error(limit, changes.count);
    int side = bg_decision_side(decision);
    if (side != 0 && changes.count < BG_FEW_RUNS) return false;
    if (side > 0) return bg_lowest(changes) > bound + fmax(margin, own_margin(limit, changes));
    /* One run far past the limit may be a stray, or the first of a new slow mode. */
    return decision->change <= passes + ROUNDING - margin &&
           bg_highest(changes) <= bound + BG_CLEAR_IN_ERRORS * bg_limit_error(limit, 1);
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

static bool settle_on_device(bg_decision *decision, bg_numbers changes) {
    if (changes.count < BG_FULL_RUNS) return is_clear(decision, changes, decision->limit.limit);
    bool wants_more = follow_up(decision, changes);
    if (decision->is_intermittent || changes.count >= BG_NOISY_RUNS) return true;
    wants_more |= bg_decision_side(decision) > 0 &&
                  decision->change < decision->limit.limit + own_margin(&decision->limit, changes);
    /* To stop at the first run that tips the figure would favour one side. */
    return !wants_more && changes.count % BG_FULL_RUNS == 0;
}

bg_decision bg_decide(const bg_limit *limit, bg_numbers costs) {
    bg_arena arena = {0};
    bg_numbers changes = bg_in_order(&arena, costs);
    BG_EACH (change, changes)
        *change -= limit->reference;
    bg_decision decision = {*limit, .change = (limit->on_host ? bg_lowest : bg_centre)(changes)};
    decision.is_settled = limit->on_host ? is_clear_on_host(&decision, changes)
                                         : settle_on_device(&decision, changes);
    bg_arena_free(&arena);
    return decision;
}

bg_decision bg_decide_whole(const bg_limit *limit, bg_numbers costs) {
    return (bg_decision){*limit, bg_level(costs, limit->on_host) - limit->reference,
                         .is_settled = true};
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
                            .change = bg_centre(changes)};
    if (on_host)
        decision.change = change_on_host(old, new, changes);
    else
        follow_up(&decision, changes);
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
