#include "gate/gate.h"

#include "base/clock.h"

const char *bg_gate_suite(const bg_gate *gate) {
    return bg_one_line(gate->arena, bg_program_name(&gate->program));
}

bg_result bg_gate_result(const bg_gate *gate, const bg_trial *trial, const bg_trial *old,
                         const bg_judgement *judgement) {
    bg_result result = {.suite = bg_gate_suite(gate),
                        .variant = gate->variant,
                        .name = trial->name,
                        .judgement = *judgement,
                        .time = bg_timestamp(gate->arena),
                        .commit = gate->commit,
                        .seconds = trial->seconds + (old ? old->seconds : 0),
                        .processes = trial->processes + (old ? old->processes : 0),
                        .observations = trial->observations,
                        .unchecked = !gate->program.adapter->checks && trial->observations.count};
    result.outcome = bg_outcome_of(&result, gate->strict);
    return result;
}

bg_result bg_gate_result_unrun(const bg_gate *gate, const char *name, bg_verdict verdict,
                               const char *message) {
    return bg_gate_result(gate, &(bg_trial){.name = name}, NULL,
                          &(bg_judgement){.verdict = verdict, .message = message});
}
