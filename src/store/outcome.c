#include "store/outcome.h"

bool bg_is_overruled(const bg_result *result) {
    return result->second_opinion && result->judgement.verdict == BG_SLOWER &&
           bg_judgement_overrules(result->second_opinion, &result->judgement);
}

bg_outcome bg_outcome_of(const bg_result *result, bool strict) {
    switch (result->judgement.verdict) {
    case BG_PASS:
    case BG_FASTER:
        return BG_PASSED;
    case BG_PARTIAL:
        return strict && !result->judgement.quarantine ? BG_ERRORED : BG_PASSED;
    case BG_SLOWER:
        return result->judgement.quarantine || bg_is_overruled(result) ? BG_PASSED : BG_FAILED;
    case BG_WRONG:
        return BG_FAILED;
    case BG_ERROR:
        return BG_ERRORED;
    default:
        return strict && !result->judgement.is_excused ? BG_ERRORED : BG_SKIPPED;
    }
}

bg_job_status bg_job_status_of(const bg_results *results, bool strict) {
    bool passed = false, measured = false;
    BG_EACH (result, *results) {
        if (result->outcome >= BG_FAILED) return BG_JOB_FAILED;
        passed |= result->outcome == BG_PASSED;
        measured |= result->judgement.rows.count > 0;
    }
    if (passed) return BG_JOB_PASSED;
    return strict && !measured ? BG_JOB_FAILED : BG_JOB_SKIPPED;
}
