#include "gate/gate.h"

#include "base/clock.h"

static const char *suite_of(const bg_gate *gate) {
    return bg_one_line(gate->arena, bg_program_name(&gate->program));
}

const bg_baseline *bg_gate_baseline(bg_gate *gate, const char *model, bg_error *err) {
    BG_EACH (baseline, gate->opened)
        if (bg_same(baseline->model, model)) return baseline;
    bg_strings wanted = bg_sorted(gate->arena, &gate->selected);
    const char *path =
        bg_baseline_path(gate->arena, gate->baselines, model, suite_of(gate), gate->variant);
    bg_baseline baseline;
    bool is_whole = wanted.count == gate->program.names.count;
    if (!bg_baseline_open(gate->arena, path, bg_copy(gate->arena, model), is_whole ? NULL : &wanted,
                          gate->program.run_folder, &baseline, err))
        return NULL;
    *BG_PUSH(gate->arena, gate->opened) = baseline;
    return &gate->opened.items[gate->opened.count - 1];
}

static const bg_row *recorded_row(void *gate, const char *model, const char *name,
                                  const char *row) {
    bg_error unused; /* the judge's call reports it */
    const bg_baseline *baseline = bg_gate_baseline(gate, model, &unused);
    if (!baseline) return NULL;
    bg_recordings recordings =
        bg_baseline_reference(((bg_gate *)gate)->arena, baseline, name).recordings;
    const bg_recorded *recorded =
        recordings.count ? bg_recording_find(bg_recordings_nearest(&recordings, NULL), row) : NULL;
    return recorded ? &recorded->row : NULL;
}

void bg_gate_show_recordings(bg_gate *gate, bool shows) {
    gate->program.recorded = shows ? recorded_row : NULL;
    gate->program.gate = gate;
}

bool bg_gate_reference(bg_gate *gate, bg_arena *arena, const bg_trial *trial,
                       bg_reference *reference, bg_policy *policy, bg_error *err) {
    const char *model = trial->observations.items->model;
    *policy = gate->policy;
    *reference = (bg_reference){0};
    if (!model) return true;
    const bg_baseline *baseline = bg_gate_baseline(gate, model, err);
    if (!baseline) return false;
    *policy = bg_baseline_policy(baseline, trial->name, *policy);
    *reference = bg_baseline_reference(arena, baseline, trial->name);
    return true;
}

bg_result bg_gate_result(const bg_gate *gate, const bg_trial *trial, const bg_trial *old,
                         const bg_judgement *judgement) {
    bg_result result = {.suite = suite_of(gate),
                        .variant = gate->variant,
                        .name = trial->name,
                        .judgement = *judgement,
                        .time = bg_timestamp(gate->arena),
                        .commit = gate->commit,
                        .seconds = trial->seconds + (old ? old->seconds : 0),
                        .processes = trial->processes + (old ? old->processes : 0),
                        .observations = trial->observations,
                        .shard = gate->shard,
                        .shards = gate->shards,
                        .listed = gate->program.names.count,
                        .selected = gate->selected.count,
                        .unchecked = !gate->program.adapter->checks};
    result.outcome = bg_outcome_of(&result, gate->strict);
    return result;
}

bg_result bg_gate_result_unrun(const bg_gate *gate, const char *name, bg_verdict verdict,
                               const char *message) {
    return bg_gate_result(gate, &(bg_trial){.name = name}, NULL,
                          &(bg_judgement){.verdict = verdict, .message = message});
}
