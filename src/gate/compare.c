#include "gate/compare.h"

#include "diff/renames.h"

#include <stdlib.h>

static bg_judgement judge_trials(const bg_gate *gate, bg_arena *arena, const bg_trial *old,
                                 const bg_trial *new, bg_sampling sampling) {
    if (!new->observations.count)
        return (bg_judgement){.verdict = BG_REMOVED,
                              .message = "only in the old build",
                              .type = gate->program.adapter->type,
                              .is_excused = true,
                              .model =
                                  old->observations.count ? old->observations.items->model : NULL};
    bg_policy policy = gate->policy;
    policy.sampling = sampling;
    bg_reference reference = {.is_build = true, .other = old->observations};
    if (old->name && !bg_same(old->name, new->name)) reference.renamed_from = old->name;
    return bg_judge(arena, &new->observations, &reference, &policy);
}

bg_result bg_compare_result(const bg_gate *gate, const bg_trial *old, const bg_trial *new) {
    bg_judgement judgement = judge_trials(gate, gate->arena, old, new, BG_ALL_AT_ONCE);
    return bg_gate_result(gate, new, old, &judgement);
}

static bool judge(bg_gate *gate, bg_arena *arena, bg_pending *pending, bg_judgement *judgement,
                  bg_error *err) {
    (void)err;
    *judgement = judge_trials(gate, arena, &pending->old, &pending->now, BG_IN_PAIRS);
    return true;
}

/* One run of the case, with its work if that can be had. */
static bg_run glimpse(bg_gate *gate, bg_program *program, const char *name) {
    bg_trial trial = {.name = name}, *one = &trial;
    bg_gate_observe(gate, program, BG_FRESH, false, &one, 1);
    if (bg_source_offers(program, BG_WORK_ONLY))
        bg_gate_observe(gate, program, BG_WORK_ONLY, false, &one, 1);
    return bg_trial_run(&trial);
}

static bg_strings names_only_in(bg_arena *arena, const bg_strings *names, const bg_strings *other) {
    bg_strings only = {0};
    BG_EACH (name, *names)
        if (!bg_strings_have(other, *name)) *BG_PUSH(arena, only) = *name;
    return only;
}

/* Tests may come and go freely, so only benchmarks are worth the further processes. */
static const char *old_name_of(bg_gate *gate, bg_program *old, const bg_strings *only_old,
                               bg_runs *gone, const char *name) {
    if (!only_old->count || old->adapter->type != BG_BENCHMARK) return NULL;
    for (size_t i = gone->count; i < only_old->count; i++)
        *BG_PUSH(gate->arena, *gone) = glimpse(gate, old, only_old->items[i]);
    bg_run seen = glimpse(gate, &gate->program, name);
    return bg_claim_old_name(gone, &seen);
}

static bg_trial *observe_all(bg_gate *gate, bg_program *program, bg_trial ***pointers) {
    size_t count = program->names.count;
    bg_trial *trials = bg_arena_alloc(gate->arena, count, sizeof *trials);
    *pointers = bg_arena_alloc(gate->arena, count, sizeof(void *));
    for (size_t i = 0; i < count; i++) {
        trials[i].name = program->names.items[i];
        (*pointers)[i] = &trials[i];
    }
    if (count) bg_gate_observe(gate, program, BG_FRESH, false, *pointers, count);
    return trials;
}

static int order_trials(const void *a, const void *b) {
    return bg_order(((const bg_trial *)a)->name, ((const bg_trial *)b)->name);
}

/* Kernels are matched as whole files, and one reading of each says all. */
static bool compare_kernels(bg_gate *gate, bg_program *old, const bg_strings *names, bg_sink sink) {
    bg_trial **pointers = NULL, *olds = observe_all(gate, old, &pointers),
             *news = observe_all(gate, &gate->program, &pointers);
    bg_runs runs = {0};
    qsort(olds, old->names.count, sizeof *olds, order_trials);
    for (size_t i = 0; i < old->names.count; i++)
        *BG_PUSH(gate->arena, runs) = bg_trial_run(&olds[i]);
    bg_gate_match_kernels(gate, &runs, pointers, gate->program.names.count);
    bg_strings wanted = bg_sorted(gate->arena, names);
    for (const bg_trial *new = news; new < news + gate->program.names.count; new ++) {
        if (!bg_strings_have(&wanted, new->name)) continue;
        const bg_trial none = {0}, key = {.name = new->was ? new->was : new->name};
        const bg_trial *before = bsearch(&key, olds, old->names.count, sizeof key, order_trials);
        /* An old kernel that could not be read has no match, and must not pass for a new one. */
        if (before && new->is_new && before->observations.items->status == BG_RUN_OK) before = NULL;
        bg_result result = bg_compare_result(gate, before ? before : &none, new);
        if (!sink.take(sink.context, &result)) return false;
    }
    return true;
}

static bool compare_in_pairs(bg_gate *gate, bg_program *old, const bg_strings *names,
                             const bg_strings *in_new, bg_sink sink) {
    bg_arena *arena = gate->arena;
    bg_strings in_old = bg_sorted(arena, &old->names);
    bg_strings only_old = names_only_in(arena, &old->names, in_new);
    bg_runs gone = {0};
    BG_LIST(bg_pending) cases = {0};
    BG_EACH (name, *names) {
        if (!bg_strings_have(in_new, *name)) continue;
        bool is_old = bg_strings_have(&in_old, *name);
        const char *was = is_old ? *name : old_name_of(gate, old, &only_old, &gone, *name);
        if (was && !is_old) *BG_PUSH(arena, gate->renamed) = was;
        *BG_PUSH(arena, cases) = (bg_pending){.now.name = *name, .old.name = was};
    }
    bg_course course = {.old = old, .group = bg_usual_group(gate), .judge = judge};
    return bg_gate_run(gate, &course, cases.items, cases.count, sink, NULL);
}

bool bg_compare_cases(bg_gate *gate, bg_program *old, const bg_strings *names, bg_sink sink) {
    bg_arena *arena = gate->arena;
    bg_strings in_new = bg_sorted(arena, &gate->program.names);
    bool has_new = names_only_in(arena, names, &in_new).count < names->count;
    bool ok = !has_new || (gate->program.adapter->type == BG_COMPILED_KERNEL
                               ? compare_kernels(gate, old, names, sink)
                               : compare_in_pairs(gate, old, names, &in_new, sink));
    bg_strings renamed = bg_sorted(arena, &gate->renamed);
    BG_EACH (name, *names) {
        if (bg_strings_have(&in_new, *name) || bg_strings_have(&renamed, *name)) continue;
        bg_result result = bg_compare_result(gate, &(bg_trial){0}, &(bg_trial){.name = *name});
        ok = ok && sink.take(sink.context, &result);
    }
    return ok;
}

bool bg_is_doubted(const bg_result *result) {
    const bg_judgement *judgement = &result->judgement;
    bool is_open = judgement->verdict == BG_UNSURE ? result->outcome != BG_PASSED
                                                   : result->outcome == BG_FAILED;
    return is_open && judgement->is_doubtful && !result->second_opinion;
}

void bg_compare_again(bg_gate *gate, bg_program *old, bg_result *result) {
    bg_policy *policy = &gate->policy;
    policy->tolerance = policy->count_tolerance = (bg_tolerance_setting){0};
    BG_EACH (judged, result->judgement.rows)
        if (judged->is_judged && !bg_same(judged->tolerance_source, "default"))
            *(bg_row_noise(&judged->row) == BG_NOISE_EXACT ? &policy->count_tolerance
                                                           : &policy->tolerance) =
                (bg_tolerance_setting){judged->tolerance_source, judged->tolerance};
    bg_results compared = {0};
    bg_compare_cases(gate, old, &(bg_strings){&result->name, 1}, bg_sink_into(gate, &compared));
    if (!compared.count) return;
    result->second_opinion = &compared.items->judgement;
    result->processes += compared.items->processes;
    result->seconds += compared.items->seconds;
    result->outcome = bg_outcome_of(result, gate->strict);
}
