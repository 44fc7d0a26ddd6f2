#include "gate/check.h"

#include "base/clock.h"
#include "gate/commands.h"

/* Observes until the judge wants no more. A shared process gets one look, which then either stands
 * or is dropped. */
static bool observe_until_sure(bg_gate *gate, bg_trial *trial, bg_judgement *judgement,
                               bg_error *err) {
    if (bg_source_offers(&gate->program, BG_SHARED)) {
        bg_gate_observe(gate, &gate->program, BG_SHARED, trial);
        if (!bg_gate_judge(gate, gate->arena, trial, BG_TO_GLANCE, judgement, err)) return false;
        if (!judgement->wants_more) return true;
        trial->observations = (bg_observations){0};
    }
    double start_s = bg_now_s();
    do {
        /* A shared host is slow for seconds at a time, so the runs that can fail a case are spread.
         */
        double share = (double)trial->observations.count / (BG_FULL_RUNS - 1);
        if (share > 0 && judgement->wants_pause)
            bg_sleep_s(start_s + gate->patience_s * share - bg_now_s());
        bg_gate_observe(gate, &gate->program, BG_FRESH, trial);
        if (!bg_gate_judge(gate, gate->arena, trial, BG_TO_CHECK, judgement, err)) return false;
    } while (judgement->wants_more);

    if (!judgement->wants_work || !bg_source_offers(&gate->program, BG_WORK_ONLY)) return true;
    bg_gate_observe(gate, &gate->program, BG_WORK_ONLY, trial);
    return bg_gate_judge(gate, gate->arena, trial, BG_TO_CHECK, judgement, err);
}

bool bg_check_case(bg_gate *gate, const char *name, bg_result *result, bg_error *err) {
    bg_trial trial = {.name = name};
    bg_judgement judgement = {0};
    double start_s = bg_now_s();
    bg_gate_show_recordings(gate, true);
    bool ok = observe_until_sure(gate, &trial, &judgement, err);
    trial.seconds = bg_now_s() - start_s;
    *result = bg_gate_result(gate, &trial, &judgement);
    bg_verdict verdict = judgement.verdict;
    if (verdict == BG_FASTER || verdict == BG_SLOWER || verdict == BG_NO_BASELINE)
        result->accept = bg_update_command_for(gate, name);
    if (judgement.card_match == BG_KIND_NEW) result->add_card = bg_add_card_command_for(gate);
    return ok;
}

bg_result bg_run_case(bg_gate *gate, const char *name) {
    bg_trial trial = {.name = name};
    bg_judgement judgement;
    bg_gate_observe(gate, &gate->program, BG_FRESH, &trial);
    bg_gate_judge(gate, gate->arena, &trial, BG_TO_SHOW, &judgement, NULL);
    return bg_gate_result(gate, &trial, &judgement);
}

bg_results bg_check_removed(bg_gate *gate) {
    bg_results removed = {0};
    bg_strings listed = bg_sorted(gate->arena, &gate->program.names);
    BG_EACH (baseline, gate->opened)
        BG_EACH (entry, baseline->entries) {
            if (bg_strings_have(&listed, entry->name)) continue;
            bg_result *result = BG_PUSH(gate->arena, removed);
            *result = bg_gate_result_unrun(
                gate, entry->name, BG_REMOVED,
                bg_format(gate->arena, "%s:%d has this case, and the suite no longer does",
                          baseline->path, entry->line));
            result->judgement.model = baseline->model;
            result->accept = bg_update_command_for(gate, NULL);
        }
    return removed;
}
