/* Judging a set of results as a whole, whatever their commands returned. */
#include "base/clock.h"
#include "store/outcome.h"
#include "store/result_set.h"

static void raise_outcomes(bg_results *results, bool strict) {
    BG_EACH (result, *results) {
        bg_outcome outcome = bg_outcome_of(result, strict);
        if (outcome > result->outcome) result->outcome = outcome;
    }
}

void bg_results_audit(bg_arena *arena, bg_result_set *set, bool strict) {
    bg_results_let_time_overrule(arena, set);
    raise_outcomes(&set->history, strict);
    raise_outcomes(&set->current, strict);
    if (bg_job_status_of(&set->current, strict) == bg_job_status_of(&set->current, false)) return;
    bg_plan job = {.stamp = {BG_GATE_SUITE, .time = bg_timestamp(arena)}};
    bg_result error = bg_plan_error(
        &job, "nothing measured",
        "nothing was measured well enough to judge it, and strict mode does not pass without that");
    bg_results_add(arena, set, &error);
}
