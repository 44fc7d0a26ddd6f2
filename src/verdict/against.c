#include "verdict/against.h"

#include "base/text.h"
#include "verdict/row_verdict.h"
#include "verdict/work.h"

#include <inttypes.h>

typedef struct {
    bg_arena *arena;
    const bg_recordings *recordings;
    const bg_recording *nearest;
    const bg_policy *policy;
    const char *side; /* what messages call the recordings */
    bg_judgement *seen;
    bool is_beyond_doubt; /* something is amiss that another card would not explain */
    bool is_elsewhere;    /* a row failed on a machine that was not recorded */
    bool host_explains;   /* all that failed could be a slow spell of the host */
    bool host_is_unclear; /* a row of the host wants more runs */
    bool has_failed;      /* for certain, by another row */
} hearing;

static void lack(hearing *h, bg_verdict verdict, const char *message) {
    bg_judgement_worsen(h->seen, verdict, message);
    h->is_beyond_doubt = true;
}

static const char *explain_mismatch(const hearing *h, const bg_row *row) {
    const bg_recorded *old = bg_recording_find(h->nearest, row->name);
    if (!old || !old->row.gated)
        return bg_format(h->arena, "%s has no metric '%s'", h->side, row->name);
    if (old->row.method == row->method && old->row.bytes == row->bytes)
        return bg_format(h->arena, "%s has '%s' in another unit or direction", h->side, row->name);
    return bg_format(h->arena,
                     "%s timed '%s' by %s over %" PRIu64 " bytes, and this run by %s over %" PRIu64,
                     h->side, row->name, bg_method_name(old->row.method), old->row.bytes,
                     bg_method_name(row->method), row->bytes);
}

static bool is_within_slow_spell(const bg_recorded_row *recorded, const bg_judged_row *result) {
    double factor = result->measured / result->reference;
    return recorded->noise == BG_NOISE_HOST && factor < BG_SLOW_HOST_FACTOR &&
           1 / factor < BG_SLOW_HOST_FACTOR;
}

static void count_in(hearing *h, const bg_recorded_row *recorded, const bg_judged_row *result,
                     bool is_settled) {
    bool on_host = recorded->noise == BG_NOISE_HOST;
    /* A host may well be quicker than the recorded one. A card is not, past its limit. */
    if (!(h->policy->purpose == BG_TO_ADD && on_host && result->verdict == BG_FASTER))
        bg_judgement_worsen(h->seen, result->verdict, NULL);
    *(on_host ? &h->host_is_unclear : &h->seen->wants_more) |= !is_settled;
    if (result->verdict != BG_SLOWER) return;
    h->has_failed |= !on_host && is_settled;
    h->seen->wants_pause |= on_host && !is_settled;
    h->is_beyond_doubt |= recorded->noise == BG_NOISE_EXACT;
    h->is_elsewhere |= recorded->evidence.match != BG_CARD_RECORDED;
    h->host_explains &= is_within_slow_spell(recorded, result);
}

static void judge_row(hearing *h, bg_judged_row *result) {
    bg_row *row = &result->row;
    bool is_watched = bg_word_index(row->name, bg_watched_names, BG_WATCHED_COUNT) >= 0;
    if (!row->gated && !row->automatic && !is_watched) return;
    bg_machine machine = bg_machine_of(h->seen->card, &h->seen->facts, &h->seen->controls);
    bg_recorded_row recorded =
        bg_recorded_row_of(h->arena, h->recordings, row, &machine, h->policy);
    if (row->gated && !recorded.is_gated) lack(h, BG_NO_BASELINE, explain_mismatch(h, row));
    if (!recorded.values.count || (row->gated && !recorded.is_gated)) return;
    row->gated |= (row->automatic && recorded.is_gated) ||
                  (is_watched && bg_is_among(row->name, bg_or_empty(h->policy->also_gated)));
    recorded.evidence.work_changed = h->seen->work_status == BG_WORK_CHANGED;
    bg_judged_row judged = *result;
    bool is_settled = bg_judge_row(h->arena, &recorded, h->policy->purpose, &judged);
    if (result->is_understated && judged.verdict != BG_SLOWER) {
        row->gated = false; /* and so it is found missing */
        return;
    }
    if (row->gated) count_in(h, &recorded, &judged, is_settled);
    /* A figure that is only watched gets no further runs, which would wait out the host. */
    bool has_moved = judged.verdict != BG_PASS && !is_within_slow_spell(&recorded, &judged);
    if (row->gated || (is_watched && has_moved)) *result = judged;
}

/* The totals of the work, which are left out unless they are gated or have changed. */
static void judge_totals(hearing *h) {
    for (size_t i = 0; i < BG_WORK_TOTALS; i++) {
        const char *name = bg_watched_names[i];
        bg_judged_row total = {0};
        bg_row recorded;
        if (bg_judgement_row(h->seen, name) ||
            !bg_work_total(h->arena, &h->seen->baseline_work, name, &recorded))
            continue;
        if (bg_work_total(h->arena, &h->seen->work, name, &total.row)) {
            double value = total.row.values.items[0];
            while (total.row.values.count < bg_judgement_runs(h->seen))
                *BG_PUSH(h->arena, total.row.values) = value;
            judge_row(h, &total);
            if (total.is_judged) *BG_PUSH(h->arena, h->seen->rows) = total;
        } else if (bg_is_among(name, bg_or_empty(h->policy->also_gated))) {
            lack(h, BG_PARTIAL,
                 bg_format(h->arena, "%s gates '%s', and this run's work is not known", h->side,
                           name));
        }
    }
}

static void find_missing(hearing *h) {
    BG_EACH (recorded, h->nearest->rows) {
        const bg_row *row = &recorded->row;
        const bg_judged_row *result = bg_judgement_row(h->seen, row->name);
        bool is_gated = row->gated || bg_is_among(row->name, bg_or_empty(h->policy->also_gated));
        if (is_gated && !(result && result->row.gated))
            lack(h, row->automatic ? BG_PARTIAL : BG_NO_BASELINE,
                 bg_format(h->arena, "%s gates '%s', and this run %s", h->side, row->name,
                           row->automatic ? "could not measure it" : "does not"));
    }
}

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
        if (!bg_facts_get(&seen->facts, fact->name))
            *BG_PUSH(arena, seen->changes) = (bg_fact_change){fact->name, fact->value, NULL};
    return is_other_environment;
}

static bool would_gate(const hearing *h, const char *name) {
    const bg_judged_row *result = bg_judgement_row(h->seen, name);
    return result && result->to_be_gated && !result->row.gated;
}

/* What else than slower code may be behind a failure. */
static const char *advice_on(const hearing *h) {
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

void bg_judge_against(bg_arena *arena, const bg_recordings *recordings, const bg_policy *policy,
                      bg_judgement *seen) {
    bool is_build = policy->purpose == BG_TO_COMPARE || policy->purpose == BG_TO_READ_SAVED;
    hearing h = {.arena = arena,
                 .recordings = recordings,
                 .nearest = bg_recordings_nearest(recordings, seen->card),
                 .policy = policy,
                 .side = is_build ? "the old build" : "the baseline",
                 .seen = seen,
                 .host_explains = true};
    bg_machine machine = bg_machine_of(seen->card, &seen->facts, &seen->controls);
    seen->card_match = bg_machine_match(recordings, &machine);
    seen->work_status = bg_work_against(recordings, seen, &seen->baseline_work);
    BG_EACH (result, seen->rows)
        judge_row(&h, result);
    judge_totals(&h);
    find_missing(&h);
    bool is_other_environment = compare_facts(arena, &h.nearest->facts, seen);

    seen->wants_more |= h.host_is_unclear && !h.has_failed;
    seen->wants_more |=
        seen->work_status == BG_WORK_CHANGED && bg_judgement_runs(seen) < BG_FEW_RUNS;
    seen->is_doubtful = seen->verdict == BG_SLOWER && !h.is_beyond_doubt &&
                        (h.is_elsewhere || is_other_environment);
    if (!seen->message && h.nearest->disturbed)
        seen->message =
            bg_format(arena, "the baseline was recorded while disturbed: %s", h.nearest->disturbed);
    if (!seen->message && seen->verdict == BG_SLOWER && policy->purpose == BG_TO_CHECK)
        seen->message = advice_on(&h);
}
