#include "verdict/record.h"

#include "base/text.h"
#include "verdict/evidence.h"
#include "verdict/statistics.h"
#include "verdict/work.h"

#include <math.h>

/* From this share of the tolerance on, noise sets the limit or makes unchanged code take a second
 * process. */
static const double QUIET_SHARE = 0.25;

static bg_recorded_row recorded_on(bg_arena *arena, const bg_recording *card,
                                   const bg_recordings *recordings, const bg_row *row,
                                   const bg_policy *policy) {
    bg_machine machine = bg_machine_of(card->card, &card->facts, &card->controls);
    return bg_recorded_row_of(arena, recordings, row, &machine, policy);
}

bg_recording bg_recording_of(bg_arena *arena, const bg_judgement *seen, const bg_policy *policy) {
    bg_recording recording = {.card = seen->card,
                              .type = seen->type,
                              .identity = seen->identity,
                              .disturbed = seen->disturbed,
                              .controls = seen->controls,
                              .facts = seen->facts};
    if (seen->work.trace != BG_TRACE_INCOMPLETE) recording.work = seen->work;
    /* The enqueue time belongs to the record of the work. */
    bool watches =
        seen->work.trace != BG_UNTRACED || bg_is_among(BG_ENQUEUE, bg_or_empty(policy->also_gated));
    BG_EACH (result, seen->rows) {
        if (!result->to_be_gated && !(watches && bg_same(result->row.name, BG_ENQUEUE))) continue;
        bg_recorded *recorded = BG_PUSH(arena, recording.rows);
        recorded->row = result->row;
        recorded->row.gated = result->to_be_gated;
    }
    BG_EACH (recorded, recording.rows)
        if (policy->is_foreign && bg_is_launch_bound(&recording, &recorded->row))
            recorded->row.noise = BG_NOISE_HOST;
    return recording;
}

bool bg_recording_wants_more(bg_arena *arena, const bg_judgement *seen, const bg_policy *policy) {
    size_t runs = bg_judgement_runs(seen);
    if (policy->runs) return runs < policy->runs;
    if (runs != BG_FULL_RUNS) return runs < BG_NOISY_RUNS;
    bg_recording recording = bg_recording_of(arena, seen, policy);
    BG_EACH (recorded, recording.rows) {
        bg_recorded_row own =
            recorded_on(arena, &recording, &(bg_recordings){&recording, 1}, &recorded->row, policy);
        if (!recorded->row.gated || own.noise == BG_NOISE_EXACT) continue;
        const bg_evidence *evidence = &own.evidence;
        bg_numbers costs = evidence->cards.items->costs;
        if ((evidence->on_host ? bg_deviation : bg_device_deviation)(costs) >
            evidence->tolerance * QUIET_SHARE)
            return true;
    }
    return false;
}

bg_judgement bg_gating_like(bg_arena *arena, const bg_judgement *seen,
                            const bg_recordings *recordings) {
    bg_judgement like = *seen;
    like.rows.count = 0;
    BG_EACH (result, seen->rows) {
        bg_judged_row *kept = BG_PUSH(arena, like.rows);
        *kept = *result;
        if (result->row.automatic)
            kept->to_be_gated = bg_recordings_gate_automatic(recordings, result->row.name) ||
                                (kept->to_be_gated && bg_row_noise(&result->row) == BG_NOISE_EXACT);
    }
    return like;
}

/* A stray lies further from the middle than the case's noise explains. Where that noise is not
 * known, the middle is all the runs that the figure rests on. A host is judged by its quick runs,
 * so there the middle is their level. */
static bg_numbers without_strays(bg_arena *arena, const bg_row *row, const bg_evidence *old,
                                 double explained) {
    bg_numbers costs = bg_costs_of(arena, row, row->values), sorted = bg_in_order(arena, costs),
               kept = {0};
    size_t count = costs.count, outer = bg_outer_quarter(count);
    size_t low = old->cards.count && !old->on_host ? count / 2 : outer,
           high = old->cards.count ? low : count - 1 - outer;
    for (size_t i = 0; i < count; i++)
        if (costs.items[i] >= sorted.items[low] - explained &&
            costs.items[i] <= sorted.items[high] + explained)
            *BG_PUSH(arena, kept) = row->values.items[i];
    return kept;
}

bg_recording bg_recording_accepted(bg_arena *arena, const bg_judgement *seen,
                                   const bg_recordings *recordings, const bg_policy *policy) {
    bg_recording recording = bg_recording_of(arena, seen, policy);
    BG_EACH (recorded, recording.rows) {
        bg_row *row = &recorded->row;
        bg_recorded_row old = recorded_on(arena, &recording, recordings, row, policy);
        if (old.noise == BG_NOISE_EXACT || !row->gated) continue;
        double explained = old.evidence.tolerance;
        if (old.values.count) {
            recorded->inherited = bg_limit_from(&old.evidence).handed_on;
            explained = fmax(explained * QUIET_SHARE,
                             recorded->inherited.reach + recorded->inherited.deviation);
            if (old.evidence.on_host) recorded->inherited.deviation = 0;
        }
        /* Slow runs that recur are what is being accepted. */
        if (!bg_judgement_row(seen, row->name)->is_intermittent)
            row->values = without_strays(arena, row, &old.evidence, explained);
    }
    return recording;
}
