#include "gate/update.h"

#include "diff/match.h"
#include "gate/check.h"
#include "verdict/record.h"

/* Enough to spread each case's runs over a while, and few enough to finish some of a long suite. */
enum { GROUP = 50 };

static bool judge(bg_gate *gate, bg_arena *arena, const bg_pending *pending,
                  bg_judgement *judgement, bg_error *err) {
    bg_reference reference;
    bg_policy policy;
    const bg_observations *observations = &pending->now.observations;
    if (!bg_gate_reference(gate, arena, &pending->now, &reference, &policy, err)) return false;
    *judgement = bg_judge_alone(arena, observations, &reference, &policy);
    size_t runs = bg_judgement_runs(judgement);
    if (judgement->verdict != BG_PASS) return true;
    judgement->wants_more = bg_recording_wants_more(arena, judgement, &policy);
    judgement->wants_work = judgement->work.trace == BG_UNTRACED && observations->count == runs;
    /* A small suite would be done within one of the host's fast or slow spells. */
    BG_EACH (result, judgement->rows)
        judgement->wants_pause |= result->row.gated && !policy.runs && runs < BG_FULL_RUNS &&
                                  bg_row_noise(&result->row) == BG_NOISE_HOST;
    return true;
}

bool bg_update_measure(bg_gate *gate, bg_round_fn *on_round, bg_sink sink, bg_error *err) {
    const bg_adapter *adapter = gate->program.adapter;
    if (adapter->type == BG_COMPILED_KERNEL) gate->policy.runs = 1;
    if (adapter->type == BG_EXISTING_TEST && gate->policy.runs < BG_FEW_RUNS)
        gate->policy.runs = BG_FEW_RUNS;
    bg_course course = {.group = adapter->observe_many ? SIZE_MAX : GROUP,
                        .records = true,
                        .judge = judge,
                        .on_round = on_round};
    return bg_gate_run_selected(gate, &course, sink, err);
}

/* New tools make the work's status unknown, and yet it is not the recorded work. */
static bool has_changed(const bg_judgement *judgement) {
    const bg_work *before = &judgement->baseline_work, *now = &judgement->work;
    if (judgement->verdict != BG_PASS && judgement->verdict != BG_PARTIAL) return true;
    return judgement->work_status == BG_WORK_CHANGED ||
           (before->trace == BG_TRACE_COMPLETE && now->trace == BG_TRACE_COMPLETE &&
            bg_work_change(before, now) > BG_PAIR_MAYBE_SAME);
}

bool bg_update_select_changed(bg_gate *gate, bg_error *err) {
    bg_results results = {0};
    if (!bg_check_cases(gate, bg_sink_into(gate, &results), err)) return false;
    gate->selected = (bg_strings){0};
    BG_EACH (result, results)
        if (has_changed(&result->judgement)) *BG_PUSH(gate->arena, gate->selected) = result->name;
    return true;
}
