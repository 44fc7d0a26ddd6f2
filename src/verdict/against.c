#include "verdict/against.h"
#include "verdict/anchors.h"

#include "base/text.h"
#include "verdict/hearing.h"
#include "verdict/statistics.h"
#include "verdict/work.h"

#include <inttypes.h>

void bg_hearing_lacks(bg_hearing *h, bg_verdict verdict, const char *message) {
    bg_judgement_worsen(h->seen, verdict, message);
    h->is_beyond_doubt = true;
}

void bg_hearing_note_ungated(bg_hearing *h, const char *name) {
    h->ungated = h->ungated ? bg_format(h->arena, "%s, %s", h->ungated, name) : name;
}

bool bg_hearing_asks(const bg_hearing *h, const char *name) {
    return bg_is_among(name, bg_or_empty(h->policy->also_gated));
}

bg_recorded_row bg_hearing_recall(const bg_hearing *h, const bg_recordings *recordings,
                                  const bg_row *row, const bg_policy *policy) {
    bg_recorded_row recorded = bg_recorded_row_of(h->arena, recordings, row, &h->machine, policy);
    recorded.evidence.work_changed = h->seen->work_status == BG_WORK_CHANGED;
    recorded.is_innocent = (h->seen->work_status == BG_WORK_SAME && !h->reference->is_build) ||
                           bg_recorded_work_varied(recordings);
    recorded.is_saved = h->reference->is_build && policy->sampling == BG_ALL_AT_ONCE;
    return recorded;
}

static bool is_within_slow_spell(const bg_judged_row *result) {
    double factor = result->measured / result->reference;
    return result->is_of_host && factor < BG_SLOW_HOST_FACTOR && 1 / factor < BG_SLOW_HOST_FACTOR;
}

void bg_hearing_count(bg_hearing *h, const bg_recorded_row *recorded, const bg_judged_row *result,
                      bool is_settled) {
    bool on_host = result->is_of_host;
    bg_judgement_worsen(h->seen, result->verdict, NULL);
    *(on_host ? &h->host_is_unclear : &h->seen->wants_more) |= !is_settled;
    if (result->verdict != BG_SLOWER) return;
    h->has_failed |= !on_host && is_settled;
    h->seen->wants_pause |= on_host && !is_settled;
    /* The build before this one had crept nearly as far, so comparing with it would show nothing.
     */
    h->is_beyond_doubt |= recorded->noise == BG_NOISE_EXACT || result->has_crept;
    h->is_elsewhere |= recorded->evidence.match != BG_CARD_RECORDED;
    h->card_failed |= !on_host;
    h->host_explains &= is_within_slow_spell(result) && !result->has_crept;
}

static const bg_recording *nearest_of(const bg_hearing *h) {
    return bg_recordings_nearest(&h->reference->recordings, h->seen->card);
}

static const char *explain_mismatch(const bg_hearing *h, const bg_row *row) {
    const bg_recorded *old = bg_recording_find(nearest_of(h), row->name);
    if (!old || !old->row.gated)
        return bg_format(h->arena, "%s has no metric '%s'", h->side, row->name);
    if (old->row.method == row->method && old->row.bytes == row->bytes)
        return bg_format(h->arena, "%s has '%s' in another unit or direction", h->side, row->name);
    return bg_format(h->arena,
                     "%s timed '%s' by %s over %" PRIu64 " bytes, and this run by %s over %" PRIu64,
                     h->side, row->name, bg_method_name(old->row.method), old->row.bytes,
                     bg_method_name(row->method), row->bytes);
}

static void note_device_time(bg_hearing *h, const bg_judged_row *result) {
    h->has_tight_time |= !result->row.automatic;
    bool is_whole = !result->row.automatic || bg_is_among(result->row.name, "busy busy-on-card");
    h->has_gained |= is_whole && result->verdict == BG_FASTER;
    if (h->own_limit == 0 || result->limit < h->own_limit) h->own_limit = result->limit;
}

static void judge_measured(bg_hearing *h, bg_judged_row *result) {
    bg_row *row = &result->row;
    const bg_quantity *quantity = row->gated ? NULL : bg_quantity_of(row);
    bool is_watched = bg_quantity_may_be_asked(quantity);
    if ((!row->gated && !row->automatic && !is_watched) || bg_quantity_is_derived(quantity)) return;
    bg_recorded_row recorded = bg_hearing_recall(h, &h->reference->recordings, row, h->policy);
    bool is_asked = is_watched && bg_hearing_asks(h, row->name);
    if (row->gated && !recorded.is_gated) {
        bg_hearing_lacks(h, BG_NO_BASELINE, explain_mismatch(h, row));
        return;
    }
    if (!recorded.values.count) {
        if (result->to_be_gated || is_asked) bg_hearing_note_ungated(h, row->name);
        return;
    }
    row->gated |= (row->automatic && recorded.is_gated) || is_asked;
    bg_judged_row judged = *result;
    const bg_anchor *anchor =
        bg_anchor_for(&h->reference->anchors, row->name, h->seen->card, &h->seen->controls);
    if (anchor && row->gated) judged.anchor = *anchor;
    bool is_settled = bg_judge_row(h->arena, &recorded, h->policy, &judged);
    if (result->is_understated && judged.verdict != BG_SLOWER) {
        row->gated = false; /* and so it is found missing */
        return;
    }
    if (row->gated) bg_hearing_count(h, &recorded, &judged, is_settled);
    if (row->gated && recorded.noise == BG_NOISE_DEVICE && bg_row_is_time(row))
        note_device_time(h, &judged);
    /* A figure that is only watched gets no further runs, which would wait out the host. */
    bool has_moved =
        judged.verdict != BG_PASS && judged.verdict != BG_UNSURE && !is_within_slow_spell(&judged);
    if (row->gated || (is_watched && has_moved)) *result = judged;
}

/* A range that launched nothing, such as one for compiling, comes and goes with caches. Format 1
 * also has XLA's own ranges, and 0 B for a peak that could not be seen. */
static bool is_owed(const bg_row *row) {
    if (!row->automatic) return true;
    if (bg_quantity_of(row))
        return !bg_same(row->name, BG_PEAK_MEMORY) || bg_highest(row->values) > 0;
    return row->method != BG_PHASE && !bg_matches("^TSL:(Xla|.*#)", row->name);
}

static void find_missing(bg_hearing *h) {
    BG_EACH (recorded, nearest_of(h)->rows) {
        const bg_row *row = &recorded->row;
        const bg_judged_row *result = bg_judgement_row(h->seen, row->name);
        if ((row->gated || bg_hearing_asks(h, row->name)) &&
            !(result ? result->row.gated : !is_owed(row)))
            bg_hearing_lacks(h, row->automatic ? BG_PARTIAL : BG_NO_BASELINE,
                             bg_format(h->arena, "%s gates '%s', and this run %s", h->side,
                                       row->name,
                                       row->automatic ? "could not measure it" : "does not"));
    }
}

/* Old baselines hold these beside the kernels that they repeat. */
static const char OF_FORMAT_1[] = "launches kernel grid block registers shared-bytes local-bytes";

/* Returns whether the machine or the tools have changed. */
static bool compare_facts(bg_arena *arena, const bg_facts *before, bg_judgement *seen) {
    bool is_other_environment = false;
    BG_EACH (fact, seen->facts) {
        const char *old = bg_facts_get(before, fact->name);
        if (bg_same(old, fact->value)) continue;
        *BG_PUSH(arena, seen->changes) = (bg_fact_change){fact->name, old, fact->value};
        is_other_environment |= old && bg_fact_is_environment(fact->name);
    }
    BG_EACH (fact, *before)
        if (!bg_facts_get(&seen->facts, fact->name) && !bg_is_among(fact->name, OF_FORMAT_1))
            *BG_PUSH(arena, seen->changes) = (bg_fact_change){fact->name, fact->value, NULL};
    return is_other_environment;
}

static bool would_gate(const bg_hearing *h, const char *name) {
    const bg_judged_row *result = bg_judgement_row(h->seen, name);
    return result && result->to_be_gated && !result->row.gated;
}

/* What else than slower code may be behind a failure. */
static const char *advice_on(const bg_hearing *h) {
    if (would_gate(h, BG_BUSY))
        return "this work waits for the host. If it did so when it was recorded, refresh the "
               "baseline: that gates the GPU's busy time, and the elapsed time at the host's limit";
    if (would_gate(h, BG_CYCLES))
        return "this work lowers its own clock. If it did so when it was recorded, refresh the "
               "baseline: that gates its cycles, and the elapsed time at a wide limit";
    return !h->host_explains ? NULL
                             : "a shared host can be this much slower by itself; `benchgate "
                               "compare` with the old build tells that from slower code";
}

static const char *remark_on(const bg_hearing *h) {
    const char *disturbed = nearest_of(h)->disturbed;
    if (disturbed)
        return bg_format(h->arena, "the baseline was recorded while disturbed: %s", disturbed);
    BG_EACH (result, h->seen->rows)
        if (result->is_intermittent && result->row.gated)
            return bg_format(h->arena, "'%s' is slow in only some processes; this is their mean",
                             result->row.name);
    const char *advice = h->seen->verdict == BG_SLOWER && !h->reference->is_build &&
                                 h->policy->sampling == BG_ONE_BY_ONE
                             ? advice_on(h)
                             : NULL;
    if (advice || !h->ungated) return advice;
    return bg_format(h->arena, "not gated, because %s has no record of it: %s", h->side,
                     h->ungated);
}

void bg_judge_against(bg_arena *arena, const bg_observations *observations,
                      const bg_reference *reference, const bg_policy *policy, bg_judgement *seen) {
    bg_reference toward = bg_reference_toward(arena, reference, seen->card, &seen->controls);
    reference = &toward;
    bg_hearing h = {.arena = arena,
                    .observations = observations,
                    .reference = reference,
                    .policy = policy,
                    .side = reference->is_build ? "the old build" : "the baseline",
                    .seen = seen,
                    .machine = bg_machine_of(seen->card, &seen->facts, &seen->controls),
                    .host_explains = true};
    seen->card_match = bg_machine_match(&reference->recordings, &h.machine);
    seen->work_status = bg_work_against(&reference->recordings, seen, &seen->baseline_work);
    BG_EACH (result, seen->rows)
        judge_measured(&h, result);
    find_missing(&h);
    bg_judge_work(&h);
    bool is_other_environment = compare_facts(arena, &nearest_of(&h)->facts, seen);

    seen->wants_more |= h.host_is_unclear && !h.has_failed;
    seen->wants_more |=
        seen->work_status == BG_WORK_CHANGED && bg_judgement_runs(seen) < BG_FEW_RUNS;
    seen->is_doubtful =
        !h.is_beyond_doubt && (seen->verdict == BG_UNSURE ||
                               (seen->verdict == BG_SLOWER &&
                                (h.is_elsewhere || is_other_environment || !h.card_failed)));
    if (!seen->message) seen->message = remark_on(&h);
    if (!seen->message) seen->message = observations->items->message;
}
