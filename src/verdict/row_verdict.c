#include "verdict/row_verdict.h"

#include "base/text.h"
#include "verdict/anchors.h"
#include "verdict/rule.h"
#include "verdict/statistics.h"

#include <math.h>

/* One saved run says nothing of the noise between processes, or of the card it came from. */
static const double SAVED_DEVICE_LIMIT = 0.10, SAVED_HOST_LIMIT = 0.50;

static bg_verdict verdict_of(int side) {
    return side > 0 ? BG_SLOWER : side < 0 ? BG_FASTER : BG_PASS;
}

static double factor_of(double tolerance) {
    return (1 + tolerance) * (tolerance > 0 ? 1 + 1e-14 : 1);
}

/* A count has no noise to estimate. Where processes gave different ones, any of those is right. But
 * the highest eighth of them were rare, and stop being right once every run is as high. */
static bool judge_count(bg_arena *arena, bg_judged_row *result) {
    bg_numbers runs = bg_in_order(arena, result->row.values);
    bg_numbers old = bg_in_order(arena, result->baseline_values);
    double lowest = old.items[0], highest = old.items[old.count - 1],
           usual = old.items[old.count - 1 - old.count / BG_FULL_RUNS];
    double factor = factor_of(result->tolerance);
    bool is_unusual = runs.items[0] > usual * factor && runs.items[0] <= highest * factor;
    if (runs.items[0] > usual * factor && (!is_unusual || runs.count >= BG_FULL_RUNS))
        highest = usual;
    result->measured = runs.items[runs.count / 2];
    /* Nobody chose to gate a total, so one that follows timing or data must not fail by chance. */
    const bg_quantity *quantity = bg_quantity_of(&result->row);
    if (quantity && quantity->total)
        result->measured = fmin(fmax(highest, runs.items[0]), bg_highest(runs));
    result->reference = fmin(fmax(result->measured, lowest), highest);
    result->limit = result->tolerance;
    result->verdict =
        verdict_of((result->measured > highest * factor) - (result->measured * factor < lowest));
    bool all_pass = bg_highest(runs) <= highest * factor;
    if (is_unusual) return runs.count >= BG_FULL_RUNS;
    if (all_pass && result->verdict == BG_PASS) return true;
    bool is_clear = quantity && quantity->total
                        ? runs.items[0] == bg_highest(runs) || result->verdict != BG_SLOWER
                        : all_pass || runs.items[0] > highest * factor;
    return runs.count >= (is_clear ? BG_FEW_RUNS : BG_FULL_RUNS);
}

static bg_decision decide(const bg_recorded_row *recorded, bg_sampling sampling, bg_numbers costs) {
    const bg_evidence *evidence = &recorded->evidence;
    bg_numbers old = evidence->cards.items->costs;
    /* An automatic row that some process lacks cannot be paired. */
    if (sampling == BG_IN_PAIRS && old.count == costs.count)
        return bg_decide_pairs(old, costs, fmax(evidence->tolerance, recorded->least_limit),
                               evidence->on_host);
    bg_limit limit = bg_limit_from(evidence);
    bg_limit_raise(&limit, recorded->least_limit, BG_BY_NOISE);
    if (recorded->is_saved && (old.count < BG_FEW_RUNS || costs.count < BG_FEW_RUNS))
        bg_limit_raise(&limit, log1p(limit.on_host ? SAVED_HOST_LIMIT : SAVED_DEVICE_LIMIT),
                       BG_BY_SAVED_FILES);
    return (sampling == BG_ALL_AT_ONCE ? bg_decide_whole : bg_decide)(&limit, costs);
}

/* What someone asked for. The default allows for a load that was seen. */
static bg_limit as_asked(const bg_recorded_row *recorded, bg_limit limit) {
    const bg_evidence *evidence = &recorded->evidence;
    limit.limit =
        evidence->tolerance + (bg_same(recorded->tolerance.source, "default") ? evidence->load : 0);
    return limit;
}

/* Past that, and inside a limit that is wide only for want of knowledge. The device's default asks
 * for nothing on another card, where unchanged code is often past it. */
static bool cannot_be_told(const bg_recorded_row *recorded, const bg_decision *decision,
                           const bg_limit *asked) {
    bg_decision by_asked = {*asked, .change = decision->change};
    return bg_decision_side(decision) == 0 && bg_decision_side(&by_asked) > 0 &&
           decision->limit.basis > BG_BY_NOISE &&
           (decision->limit.on_host || !bg_same(recorded->tolerance.source, "default"));
}

static bool judge_time(bg_arena *arena, const bg_recorded_row *recorded, bg_sampling sampling,
                       bg_judged_row *result, bg_limit *limit) {
    const bg_row *row = &result->row;
    bg_numbers costs = bg_costs_of(arena, row, row->values);
    bg_decision decision = decide(recorded, sampling, costs);
    *limit = decision.limit;
    result->reference = bg_value_of_cost(row, limit->reference);
    result->measured = bg_value_of_cost(row, limit->reference + decision.change);
    result->limit = bg_fraction_of_cost(row, limit->limit);
    result->basis = limit->basis;
    result->verdict = verdict_of(bg_decision_side(&decision));
    result->is_intermittent = decision.is_intermittent;
    bg_limit asked = as_asked(recorded, *limit);
    /* Such work that is slow now and then may owe that to the machine, or to a tuner's pick. */
    if (!cannot_be_told(recorded, &decision, &asked) &&
        !(decision.is_intermittent && recorded->is_innocent))
        return decision.is_settled;
    result->verdict = BG_UNSURE;
    /* One quick run would clear a host's figure, and it gets as many chances as before a failure.
     */
    if (asked.on_host && sampling == BG_ONE_BY_ONE) return bg_decide(&asked, costs).is_settled;
    return decision.is_settled && row->values.count >= BG_FEW_RUNS;
}

/* Holds a row that did not fail to its anchor, by the same rule. */
static bool judge_creep(bg_arena *arena, const bg_policy *policy, bg_limit *limit,
                        bg_judged_row *result) {
    bg_row *row = &result->row;
    /* An anchor is of this kind of card, even where the recordings are not. */
    double own = limit && limit->basis == BG_BY_OTHER_CARD
                     ? bg_fraction_of_cost(row, limit->on_own_card)
                     : result->limit;
    result->budget = fmax(result->limit, policy->budget.source ? policy->budget.fraction
                                                               : BG_BUDGET_IN_LIMITS * own);
    if (result->verdict == BG_SLOWER) return true;
    bool is_settled = true;
    if (!limit) {
        result->has_crept = result->measured > result->anchor.value * factor_of(result->budget);
        is_settled = !result->has_crept || row->values.count >= BG_FEW_RUNS;
    } else {
        limit->reference = *bg_costs_of(arena, row, (bg_numbers){&result->anchor.value, 1}).items;
        limit->limit = bg_cost_of_fraction(row, result->budget);
        bg_decision decision = (policy->sampling == BG_ALL_AT_ONCE ? bg_decide_whole : bg_decide)(
            limit, bg_costs_of(arena, row, row->values));
        result->has_crept = bg_decision_side(&decision) > 0 && !decision.is_intermittent;
        is_settled = decision.is_settled || bg_decision_side(&decision) < 0;
    }
    if (result->has_crept) result->verdict = BG_SLOWER;
    return is_settled;
}

bool bg_judge_row(bg_arena *arena, const bg_recorded_row *recorded, const bg_policy *policy,
                  bg_judged_row *result) {
    result->is_judged = true;
    result->is_of_host = recorded->noise == BG_NOISE_HOST;
    result->baseline_values = recorded->values;
    result->tolerance = recorded->tolerance.fraction;
    result->tolerance_source = recorded->tolerance.source;
    bg_limit limit;
    bool is_exact = recorded->noise == BG_NOISE_EXACT;
    bool is_settled = is_exact ? judge_count(arena, result)
                               : judge_time(arena, recorded, policy->sampling, result, &limit);
    if (result->anchor.value > 0 && result->limit > 0)
        is_settled &= judge_creep(arena, policy, is_exact ? NULL : &limit, result);
    return is_settled;
}
