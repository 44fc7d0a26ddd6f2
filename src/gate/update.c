#include "gate/update.h"

#include "base/clock.h"
#include "gate/check.h"

typedef struct {
    bg_trial trial;
    bool wants_more, wants_pause;
} candidate;
typedef BG_LIST(candidate) candidates;

/* An unreadable file stops the update now, not after minutes of measuring. */
static bool run_round(bg_gate *gate, const candidates *all, bg_error *err) {
    bool ok = true;
    BG_EACH (c, *all) {
        if (!ok || !c->wants_more) continue;
        bg_arena scratch = {0};
        bg_judgement judgement;
        bg_gate_observe(gate, &gate->program, BG_FRESH, &c->trial);
        ok = bg_gate_judge(gate, &scratch, &c->trial, BG_TO_RECORD, &judgement, err);
        c->wants_more = judgement.wants_more;
        c->wants_pause = judgement.wants_pause;
        if (ok && !c->wants_more && judgement.wants_work &&
            bg_source_offers(&gate->program, BG_WORK_ONLY))
            bg_gate_observe(gate, &gate->program, BG_WORK_ONLY, &c->trial);
        bg_arena_free(&scratch);
    }
    return ok;
}

bool bg_update_measure(bg_gate *gate, bg_round_fn *on_round, bg_results *results, bg_error *err) {
    candidates all = {0};
    BG_EACH (name, gate->selected)
        *BG_PUSH(gate->arena, all) = (candidate){{.name = *name}, .wants_more = true};
    double start_s = bg_now_s();
    for (size_t done = 0;; done++) {
        size_t cases = 0, usual = done < BG_FULL_RUNS ? BG_FULL_RUNS : BG_NOISY_RUNS;
        bool pauses = false;
        BG_EACH (c, all) {
            cases += c->wants_more;
            pauses |= c->wants_pause;
        }
        if (!cases) break;
        if (pauses && done < BG_FULL_RUNS)
            bg_sleep_s(start_s + gate->patience_s * (double)done / BG_FULL_RUNS - bg_now_s());
        on_round(done + 1, gate->policy.runs ? gate->policy.runs : usual, cases);
        if (!run_round(gate, &all, err)) return false;
    }
    BG_EACH (c, all) {
        bg_judgement judgement;
        if (!bg_gate_judge(gate, gate->arena, &c->trial, BG_TO_RECORD, &judgement, err))
            return false;
        *BG_PUSH(gate->arena, *results) = bg_gate_result(gate, &c->trial, &judgement);
    }
    return true;
}

bool bg_update_select_changed(bg_gate *gate, bg_error *err) {
    bg_strings changed = {0};
    BG_EACH (name, gate->selected) {
        bg_result result;
        if (!bg_check_case(gate, *name, &result, err)) return false;
        bg_verdict verdict = result.judgement.verdict;
        if (result.judgement.work_status == BG_WORK_CHANGED ||
            (verdict != BG_PASS && verdict != BG_PARTIAL))
            *BG_PUSH(gate->arena, changed) = *name;
    }
    gate->selected = changed;
    return true;
}
