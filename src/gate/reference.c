/* Finding what a case is set against: its device's baseline, and its entry there. */
#include "code/match.h"
#include "diff/renames.h"
#include "gate/gate.h"

static bg_baseline *opened_for(bg_gate *gate, const char *model, bg_error *err) {
    BG_EACH (baseline, gate->opened)
        if (bg_same(baseline->model, model)) return baseline;
    bg_program *program = &gate->program;
    bg_strings wanted = bg_sorted(gate->arena, &gate->selected);
    const char *path =
        bg_baseline_path(gate->arena, gate->baselines, model, bg_gate_suite(gate), gate->variant);
    bg_baseline baseline;
    if (!bg_baseline_open(gate->arena, path, bg_copy(gate->arena, model),
                          wanted.count == program->names.count ? NULL : &wanted,
                          gate->speaks_for_suite, &baseline, err))
        return NULL;
    BG_EACH (entry, baseline.entries)
        BG_EACH (recording, entry->recordings)
            BG_EACH (kernel, recording->work.kernels)
                bg_code_remember(&program->code, kernel);
    *BG_PUSH(gate->arena, gate->opened) = baseline;
    return &gate->opened.items[gate->opened.count - 1];
}

const bg_baseline *bg_gate_baseline(bg_gate *gate, const char *model, bg_error *err) {
    return opened_for(gate, model, err);
}

/* Here and below, a file that cannot be read is left for bg_gate_reference() to report. */
static void meet_device(void *gate, const char *model) {
    opened_for(gate, model, &(bg_error){0});
}

static const bg_row *recorded_row(void *gate, const char *model, const char *name,
                                  const char *row) {
    const bg_baseline *baseline = opened_for(gate, model, &(bg_error){0});
    if (!baseline) return NULL;
    bg_recordings recordings =
        bg_baseline_reference(((bg_gate *)gate)->arena, baseline, name).recordings;
    const bg_recorded *recorded =
        recordings.count ? bg_recording_find(bg_recordings_nearest(&recordings, NULL), row) : NULL;
    return recorded ? &recorded->row : NULL;
}

void bg_gate_show_recordings(bg_gate *gate, bool shows) {
    gate->program.recorded = shows ? recorded_row : NULL;
    gate->program.meets = meet_device;
    gate->program.gate = gate;
}

void bg_gate_name_model(bg_gate *gate, bg_arena *arena, bg_run *run) {
    const char *count = bg_facts_get(&run->facts, "sm-count");
    bg_baseline *named = gate->baselines && run->model && count
                             ? opened_for(gate, run->model, &(bg_error){0})
                             : NULL;
    if (!named || !named->sm_count || bg_same(named->sm_count, count)) return;
    named->entries.count = 0; /* none of them is owed here */
    run->model = bg_format(arena, "%s (%s SMs)", run->model, count);
}

static bg_runs *gone_from(bg_gate *gate, const bg_baseline *baseline) {
    if (bg_same(gate->gone_from, baseline->path)) return &gate->gone;
    bg_strings listed = bg_sorted(gate->arena, &gate->program.names);
    gate->gone_from = baseline->path;
    gate->gone = (bg_runs){0};
    BG_EACH (entry, baseline->entries)
        if (!bg_strings_have(&listed, entry->name) && bg_source_lacks(&gate->program, entry->name))
            *BG_PUSH(gate->arena, gate->gone) = bg_entry_run(gate->arena, entry);
    return &gate->gone;
}

bg_run bg_trial_run(const bg_trial *trial) {
    bg_run run = *trial->observations.items;
    run.name = trial->name;
    run.work = trial->observations.items[trial->observations.count - 1].work;
    return run;
}

static void look_for_old_name(bg_gate *gate, const bg_baseline *baseline, bg_trial *trial) {
    bg_run seen = bg_trial_run(trial);
    if (trial->was_sought || seen.work.trace != BG_TRACE_COMPLETE) return;
    trial->was_sought = true;
    trial->was = bg_claim_old_name(gone_from(gate, baseline), &seen);
    if (trial->was) *BG_PUSH(gate->arena, gate->renamed) = trial->was;
}

void bg_gate_match_kernels(bg_gate *gate, const bg_runs *olds, bg_trial *const *trials,
                           size_t count) {
    bg_code_cases sides[2] = {{0}, {0}};
    BG_EACH (old, *olds)
        if (old->work.kernels.count)
            *BG_PUSH(gate->arena, sides[0]) = (bg_code_case){old->name, old->work.kernels.items};
    for (size_t i = 0; i < count; i++) {
        const bg_observations *seen = &trials[i]->observations;
        if (!seen->count || !seen->items->work.kernels.count) return;
        *BG_PUSH(gate->arena, sides[1]) =
            (bg_code_case){trials[i]->name, seen->items->work.kernels.items};
    }
    const size_t *places = bg_code_match_cases(gate->arena, &sides[0], &sides[1]);
    for (size_t i = 0; i < count; i++) {
        trials[i]->was_sought = true;
        trials[i]->is_new = places[i] >= sides[0].count; /* as BG_NO_MATCH is */
        const char *name = trials[i]->is_new ? NULL : sides[0].items[places[i]].name;
        if (name && !bg_same(name, trials[i]->name))
            trials[i]->was = *BG_PUSH(gate->arena, gate->renamed) = name;
    }
}

bool bg_gate_reference(bg_gate *gate, bg_arena *arena, bg_trial *trial, bg_reference *reference,
                       bg_policy *policy, bg_error *err) {
    const char *model = trial->observations.items->model;
    *policy = gate->policy;
    *reference = (bg_reference){0};
    if (!model) return true;
    const bg_baseline *baseline = opened_for(gate, model, err);
    if (!baseline) return false;
    if (!bg_baseline_find(baseline, trial->name)) look_for_old_name(gate, baseline, trial);
    const char *name = trial->was ? trial->was : trial->name;
    *policy = bg_baseline_policy(baseline, name, *policy);
    *reference = bg_baseline_reference(arena, baseline, name);
    reference->renamed_from = trial->was;
    if (trial->is_new && reference->is_known)
        *reference = (bg_reference){.absent = "the kernel is new", .has_suite = true};
    return true;
}
