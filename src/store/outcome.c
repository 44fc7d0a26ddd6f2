#include "store/outcome.h"

#include "base/text.h"
#include "profile/quantity.h"

bool bg_time_may_overrule(const bg_judgement *judgement) {
    BG_EACH (judged, judgement->rows)
        if (judged->row.gated && judged->verdict > BG_FASTER &&
            !bg_is_among(judged->row.name, "code-faults " BG_CHANGED_KERNELS))
            return false;
    return judgement->type != BG_BENCHMARK &&
           (judgement->verdict == BG_SLOWER || judgement->verdict == BG_UNSURE);
}

bool bg_is_overruled(const bg_result *result) {
    bg_verdict verdict = result->judgement.verdict;
    if (verdict != BG_SLOWER && verdict != BG_UNSURE) return false;
    return (result->timed_by && bg_time_may_overrule(&result->judgement)) ||
           (result->second_opinion &&
            bg_judgement_overrules(result->second_opinion, &result->judgement));
}

/* Tests and kernels come and go with ordinary edits. */
static bool is_excused(const bg_judgement *judgement) {
    if (judgement->verdict == BG_PARTIAL) return judgement->quarantine != NULL;
    return judgement->is_excused ||
           (judgement->verdict == BG_REMOVED && judgement->type != BG_BENCHMARK);
}

bg_outcome bg_outcome_of(const bg_result *result, bool strict) {
    const bg_judgement *judgement = &result->judgement;
    bool is_let_through = judgement->quarantine || bg_is_overruled(result);
    switch (judgement->verdict) {
    case BG_PASS:
    case BG_FASTER:
        return BG_PASSED;
    case BG_UNSURE:
        if (is_let_through) return BG_PASSED;
        return result->second_opinion ? BG_FAILED : BG_SKIPPED;
    case BG_SLOWER:
        return is_let_through ? BG_PASSED : BG_FAILED;
    case BG_WRONG:
        return BG_FAILED;
    case BG_ERROR:
        return BG_ERRORED;
    default:
        return strict && !is_excused(judgement) ? BG_ERRORED : BG_SKIPPED;
    }
}

bool bg_is_open(const bg_result *result) {
    bg_verdict verdict = result->judgement.verdict;
    bool is_owed = verdict <= BG_NO_DEVICE || (verdict == BG_DISTURBED && result->judgement.series);
    return result->outcome == BG_SKIPPED && is_owed &&
           (verdict == BG_UNSURE || !is_excused(&result->judgement));
}

/* A case may be removed on purpose, but hardly all of a device's. */
static bool has_lost_its_device(const bg_results *results, const bg_result *result) {
    if (result->judgement.verdict != BG_REMOVED || is_excused(&result->judgement)) return false;
    BG_EACH (other, *results)
        if (other->judgement.verdict != BG_REMOVED &&
            bg_same(other->judgement.model, result->judgement.model))
            return false;
    return true;
}

bg_job_status bg_job_status_of(const bg_results *results, bool strict) {
    bool passed = false, measured = false, is_open = false;
    BG_EACH (result, *results) {
        const bg_judgement *judgement = &result->judgement;
        if (result->outcome >= BG_FAILED) return BG_JOB_FAILED;
        passed |= result->outcome == BG_PASSED;
        is_open = is_open || bg_is_open(result) || has_lost_its_device(results, result);
        measured |= judgement->verdict != BG_UNSURE &&
                    (judgement->rows.count || judgement->work.kernels.count);
    }
    if (passed) return is_open ? BG_JOB_SKIPPED : BG_JOB_PASSED;
    return strict && !measured ? BG_JOB_FAILED : BG_JOB_SKIPPED;
}
