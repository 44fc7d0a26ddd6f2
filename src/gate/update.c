#include "gate/update.h"

#include "gate/check.h"
#include "verdict/record.h"
#include "verdict/upkeep.h"

/* Enough to spread each case's runs over a while, and few enough to finish some of a long suite. */
enum { GROUP = 50 };

/* One case shows the least that each takes, and eight how much benchmarks have in common. */
static bool has_room(bg_gate *gate, const bg_observations *observations, bg_error *err) {
    const bg_observation *first = observations->items;
    size_t most = first->type == BG_BENCHMARK ? 8 : 1;
    if (gate->samples.count == most || observations->count > 1) return true;
    *BG_PUSH(gate->arena, gate->samples) = *first;
    return (gate->samples.count > 1 && gate->samples.count < most) ||
           bg_baseline_has_room_for(bg_gate_baseline(gate, first->model, err), &gate->samples,
                                    gate->selected.count, err);
}

static bool judge(bg_gate *gate, bg_arena *arena, bg_pending *pending, bg_judgement *judgement,
                  bg_error *err) {
    bg_reference reference;
    bg_policy policy;
    const bg_observations *observations = &pending->now.observations;
    if (!bg_gate_reference(gate, arena, &pending->now, &reference, &policy, err)) return false;
    *judgement = bg_judge_alone(arena, observations, &reference, &policy);
    size_t runs = bg_judgement_runs(judgement);
    if (judgement->verdict != BG_PASS) return true;
    if (!policy.takes_disturbed && !has_room(gate, observations, err)) return false;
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

static bool has_changed(bg_gate *gate, const bg_result *result) {
    const bg_judgement *judgement = &result->judgement;
    const bg_baseline *baseline =
        judgement->model ? bg_gate_baseline(gate, judgement->model, &(bg_error){0}) : NULL;
    if (!baseline) return true;
    bg_reference reference = bg_baseline_reference(gate->arena, baseline, result->name);
    return judgement->verdict != BG_PARTIAL && bg_is_news(judgement, &reference.recordings);
}

bool bg_update_select_changed(bg_gate *gate, bg_error *err) {
    bg_results results = {0};
    if (!bg_check_cases(gate, NULL, bg_sink_into(gate, &results), err)) return false;
    gate->selected = gate->renamed = (bg_strings){0};
    gate->gone_from = NULL; /* so that the recording finds the renames again */
    BG_EACH (result, results)
        if (has_changed(gate, result)) *BG_PUSH(gate->arena, gate->selected) = result->name;
    return true;
}
