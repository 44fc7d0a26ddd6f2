/* Deciding what one result makes of its entry. */
#include "gate/record.h"

#include "base/clock.h"
#include "verdict/anchors.h"
#include "verdict/combine.h"
#include "verdict/record.h"
#include "verdict/upkeep.h"
#include "verdict/work.h"

#include <math.h>
#include <unistd.h>

/* One result, set against its baseline as that is under the lock. */
typedef struct {
    bg_arena *arena;
    bg_recorder *recorder;
    bg_locked_baseline *file;
    bg_result *result;
    const char *name; /* that its entry has so far */
    bg_reference old;
    bg_policy policy;
    bg_judgement judged;
    bg_work_status work;
} proposal;

bool bg_was_named(const bg_recorder *recorder, const char *name) {
    return bg_strings_have(&recorder->names, name) ||
           (recorder->pattern && bg_pattern_matches(recorder->pattern, name));
}

/* Upkeep leaves such a case for another day. To anyone else, it is an `outcome`. */
static bool refuse(const proposal *p, bg_outcome outcome, const char *why) {
    p->result->outcome = p->recorder->mode == BG_ROUTINE ? BG_SKIPPED : outcome;
    p->result->judgement.message = why;
    p->result->accept = p->result->add_card = NULL;
    return false;
}

/* An added card may be older than the others, as long as it is of their code. */
static bool is_current(const proposal *p) {
    const bg_judgement *seen = &p->result->judgement;
    bg_record_mode mode = p->recorder->mode;
    bg_reference then = bg_baseline_reference(p->arena, &p->file->before, p->name);
    bool is_refreshed = seen->series && then.series && !bg_same(seen->series, then.series);
    bool adds = mode == BG_ADD || (mode == BG_ROUTINE && p->judged.verdict == BG_PASS);
    if (mode == BG_REFRESH) return true;
    if (adds && p->work == BG_WORK_SAME) is_refreshed = false;
    BG_EACH (recording, then.recordings)
        is_refreshed |= bg_order(recording->date, p->result->time) > 0 &&
                        (bg_is_recorded_on(recording, seen) || (!adds && !seen->series));
    return !is_refreshed ||
           refuse(p, BG_FAILED,
                  "the case was refreshed after this measurement began, or on another branch, so "
                  "that may be of other code: measure it again");
}

static bool may_be_added(const proposal *p) {
    bg_verdict verdict = p->judged.verdict;
    if (!p->old.is_known)
        return !p->result->judgement.series ||
               refuse(p, BG_SKIPPED, /* its suite's baselines may lie in another folder */
                      bg_format(p->arena, "%s has no recording to add to", p->file->after.path));
    /* A host may well be quicker than the recorded one. A card is not, past its limit. */
    bool is_same = p->work != BG_WORK_CHANGED && verdict <= BG_UNSURE;
    BG_EACH (result, p->judged.rows)
        is_same &= !result->row.gated || result->verdict != BG_FASTER ||
                   bg_row_noise(&result->row) == BG_NOISE_HOST ||
                   (bg_row_is_time(&result->row) && !result->row.automatic &&
                    bg_recordings_gate_automatic(&p->old.recordings, BG_BUSY));
    if (is_same) return true;
    const char *why =
        p->work == BG_WORK_CHANGED ? "the work is not the recorded one" : p->judged.message;
    p->result->judgement = p->judged;
    if (verdict == BG_PASS) p->result->judgement.verdict = BG_NO_BASELINE;
    return refuse(p, BG_FAILED,
                  bg_format(p->arena,
                            "%s%s--add takes only the same code; update without it to replace the "
                            "recordings",
                            bg_or_empty(why), why ? "; " : ""));
}

static bool has_enough_runs(const proposal *p) {
    const bg_judgement *seen = &p->result->judgement;
    return p->recorder->has_measured || seen->type == BG_COMPILED_KERNEL ||
           bg_judgement_runs(seen) >= BG_FEW_RUNS ||
           refuse(p, BG_SKIPPED,
                  "measured in fewer than the 3 processes that a recording needs; a check with "
                  "BENCHGATE_GATHER=1 takes them");
}

/* Another card's wide limit may let it pass, which does not show the same code. */
static bool is_past_tolerance(const bg_judgement *seen) {
    BG_EACH (result, seen->rows)
        if (result->is_judged && result->row.gated && seen->card_match != BG_CARD_RECORDED &&
            fabs(bg_row_change(result)) > result->tolerance)
            return true;
    return seen->verdict == BG_SLOWER || seen->verdict == BG_FASTER;
}

/* Whether it moved by more than its being on another card explains. */
static bool is_past_any_card(const bg_judgement *seen) {
    BG_EACH (result, seen->rows) {
        bool is_like = seen->card_match == BG_KIND_RECORDED && !result->is_of_host;
        if (result->is_judged && result->row.gated && seen->card_match != BG_KIND_NEW &&
            fabs(bg_row_change(result)) > (is_like ? 1 : BG_BUDGET_IN_LIMITS) * result->limit)
            return true;
    }
    return false;
}

/* Whether the other cards' recordings are of code that is gone. With the same kernels, a card that
 * moves against its own recording shows other arguments or data, which a check's few runs cannot
 * bring to the other cards. */
static bool is_new_code(const proposal *p) {
    const bg_recordings *old = &p->old.recordings;
    bg_record_mode mode = p->recorder->mode;
    bg_verdict verdict = p->judged.verdict;
    if (!old->count || p->work == BG_WORK_CHANGED || verdict == BG_NO_BASELINE ||
        p->judged.card_match == BG_CARD_UNSAID)
        return true;
    if (mode == BG_ADD) return false;
    if (p->work == BG_WORK_UNKNOWN && mode != BG_ROUTINE) return is_past_tolerance(&p->judged);
    if (verdict != BG_SLOWER && verdict != BG_FASTER) return false;
    const bg_recording *nearest = bg_recordings_nearest(old, p->judged.card);
    return mode != BG_REFRESH &&
           (bg_is_recorded_on(nearest, &p->judged) || is_past_any_card(&p->judged)) &&
           bg_tools_agree(&nearest->facts, &p->judged.facts);
}

static bg_recording recording_of(const proposal *p, bool is_new) {
    const bg_recordings *old = &p->old.recordings;
    bg_record_mode mode = p->recorder->mode;
    bg_judgement seen = p->result->judgement;
    if (old->count && mode != BG_REFRESH && (mode == BG_ROUTINE || !is_new))
        seen = bg_gating_like(p->arena, &seen, old);
    bg_recording recording = p->recorder->has_measured
                                 ? bg_recording_of(p->arena, &seen, &p->policy)
                                 : bg_recording_accepted(p->arena, &seen, old, &p->policy);
    recording.date = p->result->time;
    recording.commit = p->result->commit;
    recording.series = is_new ? bg_short_hash(p->arena, bg_format(p->arena, "%s %d",
                                                                  bg_timestamp(p->arena), getpid()))
                              : p->old.series;
    return recording;
}

static bool keeps_gates(const proposal *p, const bg_recordings *kept) {
    const bg_recordings *old = &p->old.recordings;
    const bg_judgement *seen = &p->result->judgement;
    const char *lost = bg_lost_gate(old, &kept->items[kept->count - 1], seen,
                                    !bg_was_named(p->recorder, p->result->name));
    if (lost && !p->recorder->forces)
        return refuse(p, BG_FAILED,
                      bg_format(p->arena,
                                "this would no longer gate %s%s%s; --force records it anyway", lost,
                                seen->untraced ? ": " : "", bg_or_empty(seen->untraced)));
    const char *widened =
        p->recorder->mode == BG_ROUTINE ? bg_widened_row(p->arena, old, kept, &p->policy) : NULL;
    return !widened ||
           refuse(p, BG_SKIPPED,
                  bg_format(p->arena, "these runs would widen the limit of %s", widened));
}

static bool record(const proposal *p) {
    bool is_new = is_new_code(p), adds = p->recorder->mode == BG_ADD, is_own = false;
    bool brings_calls = p->result->judgement.work.has_calls;
    bg_recordings kept = {0};
    BG_EACH (recording, p->old.recordings) {
        bool is_replaced = !adds && bg_is_recorded_on(recording, &p->judged);
        is_own |= is_replaced;
        brings_calls &= !recording->work.has_calls;
        if (!is_new && !is_replaced) *BG_PUSH(p->arena, kept) = *recording;
    }
    bg_recording *newest = BG_PUSH(p->arena, kept);
    *newest = recording_of(p, is_new);
    if (!keeps_gates(p, &kept)) return false;
    /* What was read is as the file has it, where the reference holds back borrowed work. */
    bg_entry *entry = bg_baseline_amend(p->arena, &p->file->after, p->name);
    BG_EACH (recording, kept)
        BG_EACH (stored, entry->recordings)
            if (stored->rows.items == recording->rows.items && stored->borrows_work)
                *recording = *stored;
    BG_EACH (result, p->judged.rows)
        if (adds) result->verdict = BG_PASS;
    bool was_compared = p->judged.card_match != BG_CARD_UNSAID;
    entry->anchors = bg_anchors_after(p->arena, was_compared ? &p->old : &(bg_reference){0},
                                      &p->judged, &kept, is_new);
    entry->recordings = kept;
    entry->series = newest->series;
    entry->type = newest->type;
    if (is_new || brings_calls || (is_own && (p->judged.verdict != BG_PASS || kept.count == 1)))
        entry->shown = newest;
    return true;
}

/* Recordings from release 1.1 learn what they ran from the first update that finds them unchanged.
 */
static void give_identity(const proposal *p) {
    BG_EACH (old, p->old.recordings) {
        if (old->identity || !p->judged.identity) continue;
        bg_entry *entry = bg_baseline_amend(p->arena, &p->file->after, p->name);
        BG_EACH (recording, entry->recordings)
            recording->identity = p->judged.identity;
    }
}

static bool is_recorded_already(const proposal *p) {
    BG_EACH (recording, p->old.recordings)
        if (bg_same(recording->date, p->result->time) && bg_same(recording->card, p->judged.card))
            return true;
    return false;
}

/* False if it leaves the entry as it is. */
static bool consider(proposal *p) {
    bg_result *result = p->result;
    bg_record_mode mode = p->recorder->mode;
    const bg_recordings *old = &p->old.recordings;
    bg_observations observations = result->observations.count
                                       ? result->observations
                                       : bg_observations_behind(p->arena, &result->judgement);
    p->judged = bg_judge(p->arena, &observations, &p->old, &p->policy);
    p->work = bg_work_since(old, &result->judgement);
    /* An autotuner may have agreed with itself so far by chance, and the user vouches for the code.
     */
    if (mode == BG_ADD && result->judgement.work.trace == BG_TRACE_VARIED)
        p->work = BG_WORK_UNKNOWN;
    if (mode == BG_ROUTINE && result->judgement.series && !p->old.is_known)
        return refuse(p, BG_SKIPPED, "it was renamed or removed after this result");
    if (mode == BG_ROUTINE && !bg_is_routine(&p->judged, old))
        return refuse(p, BG_SKIPPED,
                      bg_format(p->arena, "against %s and its settings, the verdict is %s",
                                p->file->after.path, bg_verdict_name(p->judged.verdict)));
    bool is_wanted = mode == BG_ROUTINE ? bg_upkeep_wants(&p->judged, old)
                     : mode == BG_REFRESH
                         ? bg_was_named(p->recorder, result->name) || bg_is_news(&p->judged, old)
                         : result->judgement.verdict != BG_PASS || bg_same(p->name, result->name);
    if (!is_wanted && mode == BG_REFRESH) give_identity(p);
    if (!is_wanted || is_recorded_already(p)) return false;
    return (mode != BG_ADD || may_be_added(p)) && is_current(p) && has_enough_runs(p) && record(p);
}

static bool drop(const proposal *p) {
    if (!bg_baseline_find(&p->file->after, p->name)) return false;
    BG_EACH (recording, p->old.recordings)
        if (bg_order(recording->date, p->result->time) > 0)
            return refuse(p, BG_SKIPPED, "the case was recorded after this result");
    bg_baseline_drop(&p->file->after, p->name);
    return true;
}

bool bg_record_case(bg_arena *arena, bg_recorder *recorder, bg_locked_baseline *file,
                    bg_result *result) {
    bg_baseline *baseline = &file->after;
    const char *was = result->judgement.renamed_from;
    bool is_renamed =
        was && bg_baseline_find(baseline, was) && !bg_baseline_find(baseline, result->name);
    proposal p = {arena, recorder, file, result, .name = is_renamed ? was : result->name};
    p.old = bg_baseline_reference(arena, baseline, p.name);
    p.policy = bg_baseline_policy(
        baseline, p.name,
        (bg_policy){BG_ALL_AT_ONCE, .takes_disturbed = true, .is_foreign = result->unchecked});
    if (result->judgement.verdict == BG_REMOVED) return drop(&p);
    bool has_changed = recorder->mode != BG_PRUNE && consider(&p);
    if (has_changed) result->judgement.card_match = BG_CARD_RECORDED;
    /* A name is no measurement, so it is followed also where the runs were too few. */
    if (is_renamed && (result->outcome != BG_FAILED &&
                       (recorder->mode != BG_ROUTINE || p.judged.verdict <= BG_FASTER))) {
        bg_baseline_rename(arena, baseline, was, result->name);
        return true;
    }
    recorder->unchanged += !has_changed && result->outcome == BG_PASSED;
    return has_changed;
}
