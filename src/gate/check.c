#include "gate/check.h"

#include "base/number.h"
#include "gate/commands.h"
#include "verdict/statistics.h"
#include "verdict/upkeep.h"
#include "verdict/work.h"

#include <math.h>

/* How many fresh processes `update --from` will need of this case, if any. Any change may be
 * accepted, but only the main branch's job pays for new cards, new tests and new figures. */
static size_t runs_to_record(const bg_gate *gate, bg_look look, const bg_judgement *judgement,
                             const bg_reference *reference) {
    if (!judgement->rows.count || judgement->type == BG_COMPILED_KERNEL) return 0;
    if (judgement->verdict == BG_NO_BASELINE && judgement->type == BG_BENCHMARK)
        return BG_FULL_RUNS;
    const bg_recordings *recordings = &reference->recordings;
    bool is_change = judgement->type == BG_BENCHMARK && look != BG_SHARED &&
                     (bg_work_since(recordings, judgement) == BG_WORK_CHANGED ||
                      (judgement->card_match == BG_CARD_RECORDED &&
                       !bg_tools_agree(&bg_recordings_nearest(recordings, judgement->card)->facts,
                                       &judgement->facts)));
    bool is_wanted = judgement->verdict == BG_SLOWER || judgement->verdict == BG_FASTER ||
                     ((gate->gathers || is_change) && bg_upkeep_wants(judgement, recordings));
    return is_wanted ? BG_FEW_RUNS : 0;
}

static bool judge(bg_gate *gate, bg_arena *arena, bg_pending *pending, bg_judgement *judgement,
                  bg_error *err) {
    bg_reference reference;
    bg_policy policy;
    if (!bg_gate_reference(gate, arena, &pending->now, &reference, &policy, err)) return false;
    *judgement = bg_judge(arena, &pending->now.observations, &reference, &policy);
    if (!judgement->message) judgement->message = pending->mishap;
    size_t runs = bg_judgement_runs(judgement),
           needed = gate->results ? runs_to_record(gate, pending->look, judgement, &reference) : 0;
    pending->is_recorded = needed && judgement->verdict != BG_SLOWER &&
                           (judgement->verdict != BG_FASTER || gate->gathers);
    const bg_adapter *adapter = gate->program.adapter;
    pending->may_wait = needed && judgement->verdict == BG_NO_BASELINE &&
                        adapter->type == BG_BENCHMARK && adapter->observe_many;
    judgement->wants_more |= runs < needed;
    judgement->wants_work |=
        needed && judgement->work.trace == BG_UNTRACED && pending->now.observations.count == runs;
    return true;
}

/* An earlier case may have left a setting that makes this one quicker. On the device that shows as
 * other work. On the host it does not show, so only the suite's author can rule it out. */
static bool may_be_believed(const bg_gate *gate, const bg_judgement *judgement,
                            const bg_judged_row *result) {
    return result->is_of_host ? gate->program.shares_process
                              : judgement->work_status == BG_WORK_SAME;
}

static bool is_timed(const bg_judged_row *result) {
    return result->is_judged && result->row.gated && bg_row_noise(&result->row) != BG_NOISE_EXACT;
}

static bool is_near_limit(const bg_judged_row *result) {
    double factor = pow(result->measured / result->reference, 2);
    return result->row.higher_is_better ? factor < 1 - result->limit : factor > 1 + result->limit;
}

/* A shared look has one layout where a recorded process averages several, and is so much the
 * noisier. Until the looks are as many, they must be clear of the limit by that noise. */
static bool needs_more_layouts(bg_arena *arena, const bg_judgement *judgement,
                               const bg_judged_row *result) {
    double layouts = 1, looks = (double)result->row.values.count;
    BG_EACH (change, judgement->changes)
        if (bg_same(change->name, "layouts") && bg_same(change->after, "1"))
            bg_parse_number(bg_or_empty(change->before), &layouts);
    if (looks >= layouts) return false;
    if (result->baseline_values.count < BG_FEW_RUNS) return true;
    double error = bg_deviation(bg_logs(arena, result->baseline_values)) * sqrt(layouts / looks);
    return fabs(fabs(bg_row_change(result)) - result->limit) < BG_CLEAR_IN_ERRORS * error;
}

/* A shared look costs a twentieth of a fresh one, so one that noise spoiled is repeated. */
static bool weigh(const bg_gate *gate, const bg_judgement *judgement, bg_pending *pending) {
    bool is_test = judgement->type == BG_EXISTING_TEST;
    bool is_believed = !pending->is_recorded, is_clear = !judgement->wants_more;
    if (judgement->verdict == BG_WRONG || (is_test && !judgement->rows.count)) return true;
    if (judgement->verdict == BG_ERROR)
        pending->mishap = bg_format(gate->arena, "it runs alone, but after other cases: %s",
                                    bg_one_line(gate->arena, bg_or_empty(judgement->message)));
    BG_EACH (result, judgement->rows) {
        if (!is_timed(result)) continue;
        is_believed &= may_be_believed(gate, judgement, result);
        is_clear &= !is_near_limit(result) || pending->now.observations.count >= BG_FEW_RUNS;
        is_clear &= !needs_more_layouts(gate->arena, judgement, result);
    }
    is_clear &= judgement->verdict == BG_PASS || judgement->verdict == BG_PARTIAL ||
                judgement->verdict == (is_test ? BG_NO_BASELINE : BG_FASTER);
    if (is_clear && is_believed) return true;
    bool may_clear = judgement->wants_more || judgement->verdict <= BG_FASTER;
    if (is_test || !is_believed || !may_clear || judgement->work_status != BG_WORK_SAME ||
        pending->now.observations.count == BG_FULL_RUNS)
        pending->look = BG_FRESH;
    if (pending->look == BG_FRESH) pending->now.observations = (bg_observations){0};
    return false;
}

static void offer_commands(const bg_gate *gate, bg_result *result) {
    bg_verdict verdict = result->judgement.verdict;
    if (verdict == BG_FASTER || verdict == BG_SLOWER || verdict == BG_NO_BASELINE)
        result->accept = bg_update_command_for(gate, result->name);
    if (result->judgement.card_match == BG_KIND_NEW)
        result->add_card = bg_add_card_command_for(gate);
}

bool bg_check_cases(bg_gate *gate, bg_round_fn *on_round, bg_sink sink, bg_error *err) {
    bool looks_first = !gate->has_no_first_look && bg_source_offers(&gate->program, BG_SHARED);
    bg_course course = {.first = looks_first ? BG_SHARED : BG_FRESH,
                        .group = bg_usual_group(gate),
                        .judge = judge,
                        .weigh = weigh,
                        .finish = offer_commands,
                        .on_late_round = on_round};
    bg_gate_show_recordings(gate, true);
    return bg_gate_run_selected(gate, &course, sink, err);
}

static bool show(bg_gate *gate, bg_arena *arena, bg_pending *pending, bg_judgement *judgement,
                 bg_error *err) {
    (void)err;
    *judgement =
        bg_judge_alone(arena, &pending->now.observations, &(bg_reference){0}, &gate->policy);
    return true;
}

void bg_run_cases(bg_gate *gate, bg_sink sink) {
    bg_gate_run_selected(gate, &(bg_course){.group = bg_usual_group(gate), .judge = show}, sink,
                         NULL);
}
