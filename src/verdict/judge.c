#include "verdict/judge.h"

#include "base/text.h"
#include "verdict/against.h"
#include "verdict/combine.h"
#include "verdict/record.h"
#include "verdict/rule.h"

static void check(bg_arena *arena, const bg_reference *reference, const bg_policy *policy,
                  bg_judgement *seen) {
    size_t runs = bg_judgement_runs(seen);
    if (reference->recordings.count)
        bg_judge_against(arena, &reference->recordings, policy, seen);
    else
        bg_judgement_worsen(seen, BG_NO_BASELINE, reference->absent);
    seen->is_excused = !reference->is_known && policy->allow_new;
    seen->wants_more |=
        seen->verdict == BG_NO_BASELINE && policy->records_new && runs < BG_FULL_RUNS;
    seen->wants_more &= runs < BG_NOISY_RUNS;
}

/* --add is for the same code on another card or day, which the recordings must agree with. */
static void check_addition(bg_arena *arena, const bg_recordings *recordings,
                           const bg_policy *policy, bg_judgement *seen) {
    bg_judge_against(arena, recordings, policy, seen);
    if (seen->work_status == BG_WORK_CHANGED)
        bg_judgement_worsen(seen, BG_NO_BASELINE, "the work is not the recorded one");
    if (seen->verdict == BG_PASS) return;
    seen->message = bg_format(
        arena, "%s%s--add takes only the same code; update without it to replace the recordings",
        bg_or_empty(seen->message), seen->message ? "; " : "");
}

static void record(bg_arena *arena, const bg_reference *reference, const bg_policy *policy,
                   bg_judgement *seen) {
    bool wants_more = bg_recording_wants_more(arena, seen, policy);
    bool on_host = false;
    BG_EACH (result, seen->rows)
        on_host |= result->row.gated && bg_row_noise(&result->row) == BG_NOISE_HOST;
    if (policy->purpose == BG_TO_ADD && !wants_more) {
        if (reference->recordings.count)
            check_addition(arena, &reference->recordings, policy, seen);
        else if (reference->is_known)
            bg_judgement_worsen(seen, BG_NO_BASELINE, reference->absent);
    }
    seen->wants_more = wants_more;
    /* A small suite would be done within one of the host's fast or slow spells. */
    seen->wants_pause = on_host && !policy->runs;
}

/* The new build was checked, but it was compared with nothing and must not count as measured. */
static void note_lack_of_old(bg_arena *arena, const bg_judgement *old, const bg_policy *policy,
                             bg_judgement *seen) {
    seen->rows.count = 0;
    seen->verdict = old && old->verdict == BG_DISTURBED ? BG_DISTURBED : BG_NO_BASELINE;
    seen->message = !old ? "only in the new build"
                         : bg_format(arena, "the old build: %s: %s", bg_verdict_name(old->verdict),
                                     bg_or_empty(old->message));
    seen->is_excused = !old || old->verdict == BG_UNSUPPORTED ||
                       (policy->allow_new && seen->verdict == BG_NO_BASELINE);
}

static void compare(bg_arena *arena, const bg_observations *other, const bg_policy *policy,
                    bg_judgement *seen) {
    bg_judgement old = other->count ? bg_combine(arena, other, false) : (bg_judgement){0};
    if (seen->verdict != BG_PASS) {
        seen->is_excused = seen->verdict == BG_UNSUPPORTED && !old.rows.count;
    } else if (!old.rows.count) {
        note_lack_of_old(arena, other->count ? &old : NULL, policy, seen);
    } else if (!bg_same(old.model, seen->model)) {
        bg_judgement_worsen(seen, BG_NO_BASELINE,
                            bg_format(arena, "the old build ran on another device, %s", old.model));
    } else {
        bg_recording recording = bg_recording_of(arena, &old, policy);
        recording.card = seen->card;
        bg_judge_against(arena, &(bg_recordings){&recording, 1}, policy, seen);
        seen->wants_more &=
            policy->purpose == BG_TO_COMPARE && bg_judgement_runs(seen) < BG_MAX_PAIRS;
        seen->wants_pause = seen->is_doubtful = false;
    }
}

bg_judgement bg_judge(bg_arena *arena, const bg_observations *observations,
                      const bg_reference *reference, const bg_policy *policy) {
    bg_judgement seen = bg_combine(arena, observations, policy->takes_disturbed);
    bg_purpose purpose = policy->purpose;
    seen.series = reference->series;
    seen.renamed_from = reference->renamed_from;
    if (purpose == BG_TO_COMPARE || purpose == BG_TO_READ_SAVED) {
        compare(arena, &reference->other, policy, &seen);
    } else if (seen.verdict == BG_UNSUPPORTED) {
        seen.is_excused = !reference->is_known;
        if (reference->is_known)
            seen.message = bg_format(arena, "%s (but this device's baseline has the case)",
                                     bg_or_empty(seen.message));
    } else if (seen.verdict == BG_PASS && purpose != BG_TO_SHOW) {
        (purpose == BG_TO_RECORD || purpose == BG_TO_ADD ? record : check)(arena, reference, policy,
                                                                           &seen);
    }
    seen.wants_work = seen.rows.count && seen.work.trace == BG_UNTRACED &&
                      (purpose == BG_TO_RECORD || seen.verdict != BG_PASS);
    if (purpose == BG_TO_CHECK || purpose == BG_TO_GLANCE) seen.quarantine = policy->quarantine;
    /* Quarantine is about speed, so it also covers what only keeps speed from being judged. */
    seen.is_excused |=
        seen.quarantine && (seen.verdict == BG_DISTURBED || seen.verdict == BG_NO_BASELINE);
    seen.wants_more |=
        purpose == BG_TO_GLANCE && seen.verdict > BG_PASS && seen.verdict != BG_PARTIAL;
    return seen;
}
