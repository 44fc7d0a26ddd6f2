#include "gate/compare.h"

#include "base/clock.h"

static bg_judgement judge(const bg_gate *gate, const bg_trial *old, const bg_trial *new,
                          bg_purpose purpose) {
    if (!new->observations.count)
        return (bg_judgement){.verdict = BG_REMOVED,
                              .message = "only in the old build",
                              .is_excused = true,
                              .model =
                                  old->observations.count ? old->observations.items->model : NULL};
    bg_policy policy = gate->policy;
    policy.purpose = purpose;
    return bg_judge(gate->arena, &new->observations, &(bg_reference){.other = old->observations},
                    &policy);
}

bg_result bg_compare_result(const bg_gate *gate, const bg_trial *old, const bg_trial *new,
                            bg_purpose purpose) {
    bg_judgement judgement = judge(gate, old, new, purpose);
    bg_trial both = {new->name, .processes = old->processes + new->processes,
                     .seconds = old->seconds + new->seconds};
    return bg_gate_result(gate, &both, &judgement);
}

static bool has_case(const bg_program *program, const char *name) {
    return bg_word_index(name, program->names.items, program->names.count) >= 0;
}

/* Both builds run even if one fails: the new one's faults come first, and an old one that works
 * turns the new one's "unsupported" into a failure. */
static void observe_pairs(bg_gate *gate, bg_program *const programs[2], bg_trial *const trials[2]) {
    /* Of each two pairs, one starts with each build; which comes first is left to chance. */
    uint64_t chance = bg_hash(bg_timestamp(gate->arena)) >> 24;
    bool in_turns = true;
    bg_judgement judgement = {.wants_more = true};
    for (size_t pair = 0; judgement.wants_more; pair++) {
        size_t first = (chance >> (pair / 2) ^ pair) & 1;
        in_turns = in_turns && bg_gate_observe_in_turns(
                                   gate, (bg_program *const[]){programs[first], programs[!first]},
                                   (bg_trial *const[]){trials[first], trials[!first]});
        for (size_t i = 0; i < 2 && !in_turns; i++)
            bg_gate_observe(gate, programs[first ^ i], BG_FRESH, trials[first ^ i]);
        judgement = judge(gate, trials[0], trials[1], BG_TO_COMPARE);
    }
    for (size_t i = 0; i < 2 && judgement.wants_work; i++)
        if (bg_source_offers(programs[i], BG_WORK_ONLY))
            bg_gate_observe(gate, programs[i], BG_WORK_ONLY, trials[i]);
}

bg_result bg_compare_case(bg_gate *gate, bg_program *old, const char *name) {
    bg_trial before = {.name = name}, after = {.name = name};
    bool in_new = has_case(&gate->program, name);
    if (in_new && has_case(old, name))
        observe_pairs(gate, (bg_program *const[]){old, &gate->program},
                      (bg_trial *const[]){&before, &after});
    else if (in_new)
        bg_gate_observe(gate, &gate->program, BG_FRESH, &after);
    return bg_compare_result(gate, &before, &after, BG_TO_COMPARE);
}

bool bg_is_doubted(const bg_result *result) {
    return result->outcome == BG_FAILED && result->judgement.is_doubtful && !result->second_opinion;
}

void bg_compare_again(bg_gate *gate, bg_program *old, bg_result *result) {
    const bg_judged_row *failed = bg_judgement_leading(&result->judgement);
    gate->policy.tolerance = (bg_tolerance_setting){0};
    if (failed && failed->is_judged && !bg_same(failed->tolerance_source, "default"))
        gate->policy.tolerance =
            (bg_tolerance_setting){failed->tolerance_source, failed->tolerance};
    bg_result compared = bg_compare_case(gate, old, result->name);
    bg_judgement *second = bg_arena_alloc(gate->arena, 1, sizeof *second);
    *second = compared.judgement;
    result->second_opinion = second;
    result->processes += compared.processes;
    result->seconds += compared.seconds;
    result->outcome = bg_outcome_of(result, gate->strict);
}
