#include "verdict/judge.h"

#include "base/text.h"
#include "verdict/against.h"
#include "verdict/combine.h"
#include "verdict/record.h"
#include "verdict/rule.h"

static bool does_nothing(const bg_work *work) {
    return !work->kernels.count && !work->transfers.count && !work->calls.count;
}

bg_judgement bg_judge_alone(bg_arena *arena, const bg_observations *observations,
                            const bg_reference *reference, const bg_policy *policy) {
    bg_judgement seen = bg_combine(arena, observations, policy->takes_disturbed);
    seen.series = reference->series;
    seen.renamed_from = reference->renamed_from;
    if (seen.verdict == BG_PASS && seen.type == BG_EXISTING_TEST && !reference->is_known &&
        does_nothing(&seen.work)) {
        seen.rows.count = 0;
        bg_judgement_worsen(&seen, BG_UNSUPPORTED, BG_NO_WORK);
    }
    if (seen.verdict != BG_UNSUPPORTED) return seen;
    seen.is_excused = !reference->is_known;
    if (reference->is_known)
        seen.message = bg_format(arena, "%s (but %s has the case)", bg_or_empty(seen.message),
                                 reference->is_build ? "the old build" : "this device's baseline");
    return seen;
}

/* A test that was edited has nothing to be compared with, but for this. */
static void judge_new_syncs(bg_arena *arena, const bg_observations *observations,
                            const bg_reference *reference, bg_judgement *seen) {
    bg_judged_row syncs = {bg_quantity_row(bg_quantity_named(BG_CALLS("sync"))), .is_judged = true,
                           .verdict = BG_SLOWER, .tolerance_source = "default"};
    bg_work fresh = {.trace = BG_TRACE_COMPLETE, .has_calls = true};
    BG_EACH (call, seen->work.calls) {
        bool is_new = call->kind == BG_CALL_SYNC && !call->is_unsteady && call->function &&
                      !bg_strings_have(&reference->synchronising, call->function);
        if (is_new)
            syncs.measured += call->count;
        else
            *BG_PUSH(arena, fresh.calls) = *call;
    }
    if (syncs.measured == 0 || !reference->recordings.items->work.has_calls) return;
    syncs.row.gated = true;
    for (size_t i = 0; i < observations->count; i++)
        *BG_PUSH(arena, syncs.row.values) = syncs.measured;
    *BG_PUSH(arena, syncs.baseline_values) = 0;
    *BG_PUSH(arena, seen->rows) = syncs;
    /* So that the diff shows just those calls. */
    seen->baseline_work = seen->work;
    seen->baseline_work.calls = fresh.calls;
    bg_judgement_worsen(seen, BG_SLOWER, "the test changed, and synchronises where no test did");
    seen->is_excused = false;
    seen->wants_more = observations->count < BG_FEW_RUNS;
}

static void judge_by_recordings(bg_arena *arena, const bg_observations *observations,
                                const bg_reference *reference, const bg_policy *policy,
                                bg_judgement *seen) {
    /* Tests and kernels come and go with the code, and nobody has to ask for them. */
    bool may_be_new = seen->type != BG_BENCHMARK && reference->has_suite;
    if (!reference->recordings.count) {
        const char *own = observations->items->message;
        bg_judgement_worsen(seen, BG_NO_BASELINE,
                            own ? bg_format(arena, "%s; %s", bg_or_empty(reference->absent), own)
                                : reference->absent);
        seen->is_excused = !reference->is_known && (policy->allow_new || may_be_new);
        return;
    }
    const char *recorded = bg_recordings_nearest(&reference->recordings, seen->card)->identity;
    if (!recorded || !seen->identity || bg_same(recorded, seen->identity)) {
        bg_judge_against(arena, observations, reference, policy, seen);
    } else if (seen->type == BG_BENCHMARK) {
        bg_judgement_worsen(seen, BG_NO_BASELINE,
                            bg_format(arena,
                                      "%s ran with other arguments or parameters under "
                                      "this name, so the two are not compared",
                                      reference->is_build ? "the old build" : "the baseline"));
    } else {
        bg_judgement_worsen(seen, BG_NO_BASELINE, BG_TEST_CHANGED);
        seen->is_excused = true;
        judge_new_syncs(arena, observations, reference, seen);
    }
}

/* Makes the other build's observations into a recording. Without one, the new build is checked, but
 * it is compared with nothing and must not count as measured. */
static bg_reference reference_of_build(bg_arena *arena, const bg_reference *given,
                                       const bg_policy *policy, const bg_observation *first,
                                       bg_verdict *lack) {
    bg_reference reference = *given;
    reference.absent = "only in the new build";
    reference.has_suite = true;
    *lack = BG_NO_BASELINE;
    if (!given->other.count) return reference;
    bg_judgement old = bg_combine(arena, &given->other, false);
    reference.is_known = old.rows.count > 0;
    if (!old.rows.count) {
        reference.absent = bg_format(arena, "the old build: %s: %s", bg_verdict_name(old.verdict),
                                     bg_or_empty(old.message));
        *lack = old.verdict == BG_DISTURBED || old.verdict == BG_UNSUPPORTED ? old.verdict
                                                                             : BG_NO_BASELINE;
    } else if (!bg_same(old.model, first->model)) {
        reference.absent = bg_format(arena, "the old build ran on another device, %s", old.model);
    } else {
        bg_recording *recording = BG_PUSH(arena, reference.recordings);
        *recording = bg_recording_of(arena, &old, policy);
        recording->card = first->card;
    }
    return reference;
}

static bg_judgement judge_by_build(bg_arena *arena, const bg_observations *observations,
                                   const bg_reference *given, const bg_policy *policy) {
    bg_verdict lack;
    bg_reference reference = reference_of_build(arena, given, policy, observations->items, &lack);
    bg_judgement seen = bg_judge_alone(arena, observations, &reference, policy);
    if (seen.verdict != BG_PASS) return seen;
    judge_by_recordings(arena, observations, &reference, policy, &seen);
    if (!reference.is_known) {
        seen.rows.count = 0;
        if (lack == BG_DISTURBED) seen.verdict = lack;
        seen.is_excused = !given->other.count || lack == BG_UNSUPPORTED ||
                          (policy->allow_new && lack == BG_NO_BASELINE);
    }
    seen.wants_more &= bg_judgement_runs(&seen) < BG_MAX_PAIRS;
    seen.wants_pause = seen.is_doubtful = false;
    return seen;
}

static bg_judgement judge_by_baseline(bg_arena *arena, const bg_observations *observations,
                                      const bg_reference *reference, const bg_policy *policy) {
    bg_judgement seen = bg_judge_alone(arena, observations, reference, policy);
    if (seen.verdict == BG_PASS) judge_by_recordings(arena, observations, reference, policy, &seen);
    return seen;
}

bg_judgement bg_judge(bg_arena *arena, const bg_observations *observations,
                      const bg_reference *reference, const bg_policy *policy) {
    bg_policy settled = *policy;
    const bg_observation *first = observations->items;
    if (!settled.quarantine) settled.quarantine = first->quarantine;
    if (!settled.tolerance.source && first->tolerance > 0)
        settled.tolerance = (bg_tolerance_setting){"its marker", first->tolerance};
    bg_judgement seen = (reference->is_build ? judge_by_build : judge_by_baseline)(
        arena, observations, reference, &settled);
    /* Quarantine is about speed, so it also covers what only keeps speed from being judged. */
    seen.quarantine = settled.quarantine;
    seen.is_excused |=
        seen.quarantine && (seen.verdict == BG_DISTURBED || seen.verdict == BG_NO_BASELINE);

    size_t runs = bg_judgement_runs(&seen), traced_apart = observations->count - runs;
    bool can_add = policy->sampling != BG_ALL_AT_ONCE && seen.type != BG_COMPILED_KERNEL && runs;
    seen.wants_more &= can_add && runs < BG_NOISY_RUNS;
    seen.wants_work |= seen.work.trace == BG_UNTRACED && seen.verdict != BG_PASS && !traced_apart;
    seen.wants_work &= can_add && traced_apart < BG_FULL_RUNS;
    return seen;
}
