#include "verdict/row_verdict.h"

#include "verdict/rule.h"
#include "verdict/statistics.h"

#include <math.h>

/* One saved run says nothing of the noise between processes, or of the card it came from. */
static const double SAVED_DEVICE_LIMIT = 0.10, SAVED_HOST_LIMIT = 0.50;

static bg_verdict verdict_of(int side) {
    return side > 0 ? BG_SLOWER : side < 0 ? BG_FASTER : BG_PASS;
}

/* A count has no noise to estimate. Where processes gave different ones, any of those is right. But
 * the highest eighth of them were rare, and stop being right once every run is as high. */
static bool judge_count(bg_arena *arena, bg_purpose purpose, bg_judged_row *result) {
    bg_numbers runs = bg_in_order(arena, result->row.values);
    bg_numbers old = bg_in_order(arena, result->baseline_values);
    double lowest = old.items[0], highest = old.items[old.count - 1],
           usual = old.items[old.count - 1 - old.count / BG_FULL_RUNS];
    double factor = (1 + result->tolerance) * (result->tolerance > 0 ? 1 + 1e-14 : 1);
    bool is_unusual = runs.items[0] > usual * factor && runs.items[0] <= highest * factor;
    if (runs.items[0] > usual * factor && (!is_unusual || runs.count >= BG_FULL_RUNS))
        highest = usual;
    result->measured = runs.items[runs.count / 2];
    result->reference = fmin(fmax(result->measured, lowest), highest);
    result->limit = result->tolerance;
    result->verdict =
        verdict_of((result->measured > highest * factor) - (result->measured * factor < lowest));
    bool all_pass = bg_highest(runs) <= highest * factor;
    if (purpose == BG_TO_READ_SAVED) return true;
    if (is_unusual) return runs.count >= BG_FULL_RUNS;
    if (all_pass && result->verdict == BG_PASS) return true;
    return runs.count >=
           (all_pass || bg_lowest(runs) > highest * factor ? BG_FEW_RUNS : BG_FULL_RUNS);
}

static bg_decision decide(bg_arena *arena, const bg_evidence *evidence, bg_purpose purpose,
                          const bg_row *row) {
    bg_numbers costs = bg_costs_of(arena, row, row->values), old = evidence->cards.items->costs;
    /* An automatic row that some process lacks cannot be paired. */
    if (purpose == BG_TO_COMPARE && old.count == costs.count)
        return bg_decide_pairs(old, costs, evidence->tolerance, evidence->on_host);
    bg_limit limit = bg_limit_from(evidence);
    if (purpose == BG_TO_READ_SAVED && (old.count < BG_FEW_RUNS || costs.count < BG_FEW_RUNS))
        bg_limit_raise(&limit, log1p(limit.on_host ? SAVED_HOST_LIMIT : SAVED_DEVICE_LIMIT),
                       BG_BY_SAVED_FILES);
    bool is_whole = purpose == BG_TO_READ_SAVED || purpose == BG_TO_ADD;
    return (is_whole ? bg_decide_whole : bg_decide)(&limit, costs);
}

bool bg_judge_row(bg_arena *arena, const bg_recorded_row *recorded, bg_purpose purpose,
                  bg_judged_row *result) {
    const bg_row *row = &result->row;
    result->is_judged = true;
    result->baseline_values = recorded->values;
    result->tolerance = recorded->tolerance.fraction;
    result->tolerance_source = recorded->tolerance.source;
    if (recorded->noise == BG_NOISE_EXACT) return judge_count(arena, purpose, result);

    bg_decision decision = decide(arena, &recorded->evidence, purpose, row);
    result->reference = bg_value_of_cost(row, decision.limit.reference);
    result->measured = bg_value_of_cost(row, decision.limit.reference + decision.change);
    result->limit = bg_fraction_of_cost(row, decision.limit.limit);
    result->basis = decision.limit.basis;
    result->verdict = verdict_of(bg_decision_side(&decision));
    /* Earlier cases in a shared process may have helped or hindered this one. */
    bool is_near = purpose == BG_TO_GLANCE && decision.change > decision.limit.limit / 2;
    return decision.is_settled && !is_near;
}
