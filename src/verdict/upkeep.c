#include "verdict/upkeep.h"

#include "base/text.h"
#include "diff/match.h"
#include "profile/quantity.h"
#include "verdict/evidence.h"
#include "verdict/work.h"

#include <math.h>

/* A fleet in the cloud has no end of cards. More than this many tell nothing new of their kind, or
 * of a fleet whose kinds are not known. */
enum { CARDS_OF_A_KIND = 4, CARDS_OF_NO_KIND = 16 };

bg_work_status bg_work_since(const bg_recordings *recordings, const bg_judgement *seen) {
    const bg_recording *recording = bg_recording_with_work(recordings, seen);
    const bg_work *old = recording ? &recording->work : NULL, *now = &seen->work;
    if (!old || old->trace != BG_TRACE_COMPLETE) return BG_WORK_UNKNOWN;
    if (now->trace != BG_TRACE_COMPLETE)
        return now->trace == BG_TRACE_VARIED ? BG_WORK_CHANGED : BG_WORK_UNKNOWN;
    double before = 0, after = 0;
    BG_EACH (quantity, bg_quantities)
        if (bg_quantity_total(quantity, old, now, &before) &&
            bg_quantity_total(quantity, now, old, &after) && before != after)
            return BG_WORK_CHANGED;
    bg_pair_state state = bg_work_change(old, now);
    return state == BG_PAIR_SAME         ? BG_WORK_SAME
           : state == BG_PAIR_MAYBE_SAME ? BG_WORK_UNKNOWN
                                         : BG_WORK_CHANGED;
}

bool bg_is_recorded_on(const bg_recording *recording, const bg_judgement *seen) {
    return bg_same(recording->card, seen->card) &&
           (seen->type == BG_COMPILED_KERNEL ||
            bg_same(bg_facts_get(&recording->facts, "cpu"), bg_facts_get(&seen->facts, "cpu")));
}

static const bg_recording *own_of(const bg_recordings *recordings, const bg_judgement *seen) {
    const bg_recording *own = NULL;
    BG_EACH (recording, *recordings)
        if (bg_is_recorded_on(recording, seen)) own = recording;
    return own;
}

static size_t kernels_read(const bg_work *work) {
    size_t count = 0;
    BG_EACH (kernel, work->kernels)
        count += (size_t)(kernel->code != NULL) + (kernel->traits.count > 0);
    return count;
}

static bool knows_more(const bg_judgement *seen, const bg_recording *own) {
    BG_EACH (result, seen->rows) {
        const bg_recorded *recorded = bg_recording_find(own, result->row.name);
        if (result->to_be_gated && !(recorded && recorded->row.gated)) return true;
    }
    bool is_traced = seen->work.trace == BG_TRACE_COMPLETE;
    return (is_traced &&
            (own->work.trace == BG_UNTRACED || seen->work.has_calls > own->work.has_calls)) ||
           (is_traced && own->work.trace == BG_TRACE_COMPLETE &&
            kernels_read(&seen->work) > kernels_read(&own->work)) ||
           (own->disturbed && !seen->disturbed) ||
           bg_controls_are_known(&seen->controls) > bg_controls_are_known(&own->controls);
}

bool bg_is_news(const bg_judgement *seen, const bg_recordings *recordings) {
    const bg_recording *own = own_of(recordings, seen);
    return !own || seen->verdict != BG_PASS || bg_work_since(recordings, seen) == BG_WORK_CHANGED ||
           !bg_tools_agree(&own->facts, &seen->facts) || knows_more(seen, own);
}

bool bg_is_routine(const bg_judgement *seen, const bg_recordings *recordings) {
    /* A test that was edited is a new one. */
    bool is_new = seen->verdict == BG_NO_BASELINE &&
                  (seen->type != BG_BENCHMARK || (!recordings->count && !seen->series));
    return !seen->quarantine && !seen->disturbed && (seen->verdict <= BG_FASTER || is_new);
}

bool bg_upkeep_wants(const bg_judgement *seen, const bg_recordings *recordings) {
    if (!bg_is_routine(seen, recordings) || !bg_is_news(seen, recordings)) return false;
    if (seen->verdict != BG_PASS || own_of(recordings, seen) ||
        bg_work_since(recordings, seen) == BG_WORK_CHANGED)
        return true;
    bool has_kind = bg_controls_are_known(&seen->controls);
    size_t alike = 0;
    BG_EACH (recording, *recordings)
        alike += bg_tools_agree(&recording->facts, &seen->facts) &&
                 (!has_kind || bg_controls_match(&recording->controls, &seen->controls));
    return alike < (has_kind ? CARDS_OF_A_KIND : CARDS_OF_NO_KIND);
}

/* Busy time and cycles stand in for an elapsed time that cannot be trusted, and go when it can. */
static bool is_outgrown(const bg_row *row, const bg_recordings *recordings,
                        const bg_judgement *seen) {
    return bg_row_noise(row) != BG_NOISE_EXACT && seen->type == BG_BENCHMARK &&
           (bg_judgement_row(seen, row->name) ||
            bg_work_since(recordings, seen) == BG_WORK_CHANGED) &&
           !seen->untraced && seen->work.trace != BG_TRACE_INCOMPLETE;
}

/* Time on the device with no work to show for it means that the work was not seen. */
static bool shows_work(const bg_recording *recording) {
    const bg_work *work = &recording->work;
    BG_EACH (recorded, recording->rows)
        if (work->trace == BG_TRACE_COMPLETE && !work->kernels.count && !work->transfers.count &&
            recording->type == BG_BENCHMARK && !recorded->row.automatic &&
            bg_row_noise(&recorded->row) == BG_NOISE_DEVICE)
            return false;
    return work->trace != BG_UNTRACED;
}

const char *bg_lost_gate(const bg_recordings *recordings, const bg_recording *next,
                         const bg_judgement *seen, bool with_own) {
    if (!recordings->count) return NULL;
    const bg_recording *old = bg_recordings_nearest(recordings, next->card);
    BG_EACH (recorded, next->rows)
        with_own &= recorded->row.automatic || !recorded->row.gated ||
                    bg_recording_find(old, recorded->row.name);
    BG_EACH (recorded, old->rows) {
        const bg_row *row = &recorded->row;
        const bg_recorded *kept = bg_recording_find(next, row->name);
        if (row->gated && !(kept && kept->row.gated) &&
            (row->automatic ? !is_outgrown(row, recordings, seen) : with_own))
            return row->name;
    }
    BG_EACH (recording, *recordings) {
        if (shows_work(recording) && !shows_work(next)) return "its kernels";
        if (recording->work.has_calls && !next->work.has_calls) return "its calls";
    }
    return NULL;
}

static double limit_on_own_card(bg_arena *arena, const bg_recordings *recordings, const char *card,
                                const bg_row *row, const bg_policy *policy) {
    const bg_recording *on = bg_recordings_nearest(recordings, card);
    bg_machine machine = bg_machine_of(on->card, &on->facts, &on->controls);
    machine.is_busy = false;
    bg_recorded_row recorded = bg_recorded_row_of(arena, recordings, row, &machine, policy);
    return recorded.values.count && recorded.noise != BG_NOISE_EXACT
               ? bg_limit_from(&recorded.evidence).limit
               : 0;
}

/* Whether one of the two would fail, or gain, as an unknown card against the other. */
static bool lie_apart(bg_arena *arena, bg_recording *pair[2], const bg_row *row,
                      const bg_policy *policy) {
    bg_limit limits[2];
    for (size_t i = 0; i < 2; i++) {
        bg_recorded_row alone = bg_recorded_row_of(arena, &(bg_recordings){pair[i], 1}, row,
                                                   &(bg_machine){.card = "another card"}, policy);
        if (!alone.values.count || alone.noise == BG_NOISE_EXACT) return false;
        limits[i] = bg_limit_from(&alone.evidence);
    }
    return fabs(limits[0].reference - limits[1].reference) > fmin(limits[0].limit, limits[1].limit);
}

const char *bg_widened_row(bg_arena *arena, const bg_recordings *before, const bg_recordings *after,
                           const bg_policy *policy) {
    bg_recording *next = &after->items[after->count - 1];
    bool is_added =
        before->count && !bg_same(bg_recordings_nearest(before, next->card)->card, next->card);
    BG_EACH (recorded, next->rows) {
        const bg_row *row = &recorded->row;
        double old = before->count && row->gated
                         ? limit_on_own_card(arena, before, next->card, row, policy)
                         : 0;
        if (old > 0 && limit_on_own_card(arena, after, next->card, row, policy) > BG_WIDER * old)
            return row->name;
        /* The cards' spread widens the limit on all others. Unless their kinds explain it, it may
         * be the code's, and then each added card would make room for a slower one. */
        BG_EACH (other, *after) {
            bool is_explained = bg_controls_are_known(&other->controls) &&
                                bg_controls_are_known(&next->controls) &&
                                !bg_controls_match(&other->controls, &next->controls);
            if (is_added && old > 0 && !is_explained &&
                lie_apart(arena, (bg_recording *[]){other, next}, row, policy))
                return row->name;
        }
    }
    return NULL;
}
