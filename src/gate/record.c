#include "gate/record.h"

#include "store/baseline_write.h"
#include "verdict/combine.h"
#include "verdict/record.h"

static bool is_wanted(const bg_result *result, bg_record_mode mode) {
    const bg_judgement *judgement = &result->judgement;
    bg_verdict verdict = judgement->verdict;
    if (mode == BG_ADD) return verdict == BG_PASS && judgement->card_match > BG_CARD_RECORDED;
    return verdict == BG_SLOWER || verdict == BG_FASTER || verdict == BG_NO_BASELINE;
}

/* An added card borrows the others' noise, so one run of it will do. */
static bg_outcome fitness_of(bg_arena *arena, bg_result *result, bg_record_mode mode) {
    bg_judgement *judgement = &result->judgement;
    bg_verdict verdict = judgement->verdict;
    if (verdict >= BG_ERROR) return BG_FAILED;
    if (verdict > BG_FASTER && verdict < BG_NO_BASELINE) return BG_SKIPPED;
    size_t least = mode == BG_ADD ? 1 : BG_FEW_RUNS;
    if (judgement->model && bg_judgement_runs(judgement) >= least) return BG_PASSED;
    judgement->rows.count = 0;
    judgement->message =
        bg_format(arena, "measured in fewer than the %zu processes that a recording needs", least);
    return BG_SKIPPED;
}

bg_results bg_results_to_record(bg_arena *arena, const bg_result_set *set,
                                const bg_pattern *pattern, bg_record_mode mode, bool prune) {
    bg_results taken = {0},
               counting = mode == BG_ADD ? bg_results_by_card(arena, set) : set->current;
    BG_EACH (result, counting) {
        bool is_dropped =
            prune && result->judgement.verdict == BG_REMOVED && result->judgement.model;
        if (pattern ? !bg_pattern_matches(pattern, result->name)
                    : !is_dropped && !is_wanted(result, mode))
            continue;
        bg_result *kept = BG_PUSH(arena, taken);
        *kept = *result;
        kept->outcome = is_dropped ? BG_PASSED : fitness_of(arena, kept, mode);
    }
    return taken;
}

/* Judged against the file as it is under the lock, which a racing refresh may have changed. */
static bool may_be_added(bg_arena *arena, const bg_reference *reference, bg_policy policy,
                         bg_result *result) {
    bg_observations observations = bg_observations_behind(arena, &result->judgement);
    const char *disturbed = result->judgement.disturbed, *series = result->judgement.series;
    result->judgement = bg_judge_addition(arena, &observations, reference, policy);
    result->judgement.disturbed = disturbed;
    /* A refresh is for new code, whose time may well lie inside the limit for another card. */
    if (series && !bg_same(series, reference->series) &&
        result->judgement.work_status != BG_WORK_SAME)
        bg_judgement_worsen(&result->judgement, BG_NO_BASELINE,
                            "the case was refreshed after this measurement began, so it may be of "
                            "other code; --add takes only the same code: measure that again");
    if (result->judgement.verdict == BG_PASS) return true;
    result->outcome = BG_FAILED;
    result->accept = result->add_card = NULL;
    return false;
}

static bool plan(bg_arena *arena, const bg_baseline *baseline, bg_record_mode mode,
                 bg_result *result, bg_amendment *edit) {
    *edit = (bg_amendment){result->name, .kind = BG_DROP};
    if (result->judgement.verdict == BG_REMOVED) return true;
    bg_reference reference = bg_baseline_reference(arena, baseline, result->name);
    const bg_recordings *old = &reference.recordings;
    bg_policy policy =
        bg_baseline_policy(baseline, result->name, (bg_policy){.is_foreign = result->unchecked});
    /* One job's results may hold suites whose baselines lie in another folder. */
    if (mode == BG_ADD && !old->count && result->judgement.card_match != BG_CARD_UNSAID) {
        bg_judgement_worsen(&result->judgement, BG_NO_BASELINE,
                            bg_format(arena, "%s has no recording to add to", baseline->path));
        result->outcome = BG_SKIPPED;
        return false;
    }
    if (mode == BG_ADD && !may_be_added(arena, &reference, policy, result)) return false;
    edit->kind = mode == BG_ADD && old->count ? BG_APPEND : BG_REPLACE;
    edit->recording =
        edit->kind == BG_APPEND ? bg_recording_added(arena, &result->judgement, old, &policy)
        : mode == BG_ACCEPT     ? bg_recording_accepted(arena, &result->judgement, old, &policy)
                                : bg_recording_of(arena, &result->judgement, &policy);
    edit->recording.date = bg_format(arena, "%.10s", result->time);
    edit->recording.commit = result->commit;
    bg_recording_join(arena, &edit->recording, edit->kind == BG_APPEND ? old : NULL);
    result->judgement.card_match = BG_CARD_RECORDED;
    return true;
}

/* Records `first` and the later results that belong in its file, and marks them in `done`. A case's
 * further cards wait for the next call, so that each is judged against those before it. */
static bool record_file(bg_arena *arena, const char *baselines, const bg_results *results,
                        size_t first, bg_record_mode mode, bool *done, bg_changes *changes,
                        bg_error *err) {
    bg_result like = results->items[first];
    const char *model = like.judgement.model;
    bg_locked_baseline locked;
    if (!bg_baseline_lock(arena,
                          bg_baseline_path(arena, baselines, model, like.suite, like.variant),
                          model, &locked, err))
        return false;
    bg_amendments edits = {0};
    for (size_t i = first; i < results->count; i++) {
        bg_result *result = &results->items[i];
        bg_amendment edit;
        if (done[i] || result->outcome != BG_PASSED || !bg_same_suite(result, &like) ||
            (edits.count && bg_same(edits.items[edits.count - 1].name, result->name)))
            continue;
        done[i] = true;
        if (plan(arena, &locked.baseline, mode, result, &edit)) *BG_PUSH(arena, edits) = edit;
    }
    bg_baseline after;
    bool ok = !edits.count || bg_baseline_edit(arena, &locked, &edits, &after, err);
    bg_baseline_unlock(&locked);
    if (!ok) return false;
    BG_EACH (edit, edits)
        bg_changes_of_case(arena, &locked.baseline, &after, edit->name, changes);
    return true;
}

bool bg_record_results(bg_arena *arena, const char *baselines, const bg_results *results,
                       bg_record_mode mode, bg_changes *changes, bg_error *err) {
    bool *done = bg_arena_alloc(arena, results->count, sizeof *done);
    for (size_t i = 0; i < results->count; i++)
        if (!done[i] && results->items[i].outcome == BG_PASSED &&
            !record_file(arena, baselines, results, i, mode, done, changes, err))
            return false;
    return true;
}
