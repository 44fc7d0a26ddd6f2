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

bg_recording bg_recording_added(bg_arena *arena, const bg_judgement *seen,
                                const bg_recordings *recordings, const bg_policy *policy) {
    bg_judgement like = *seen;
    like.rows.items = NULL;
    like.rows.count = 0;
    BG_EACH (result, seen->rows) {
        bg_judged_row *kept = BG_PUSH(arena, like.rows);
        *kept = *result;
        if (result->row.automatic)
            kept->to_be_gated = bg_recordings_gate_automatic(recordings, result->row.name);
    }
    bg_recording recording = bg_recording_of(arena, &like, policy);
    BG_EACH (earlier, *recordings)
        if (seen->work_status == BG_WORK_SAME && earlier->work.trace == BG_TRACE_COMPLETE &&
            bg_tools_agree(&earlier->facts, &seen->facts))
            recording.work = (bg_work){0};
    return recording;
}

/* A stray lies further from the middle than the case's noise explains. Where that noise is not
 * known, the middle is all the runs that the figure rests on. */
static bg_numbers without_strays(bg_arena *arena, bg_numbers values, double factor,
                                 bool knows_noise) {
    bg_numbers sorted = bg_in_order(arena, values), kept = {0};
    size_t outer = bg_outer_quarter(values.count), middle = values.count / 2;
    double low = sorted.items[knows_noise ? middle : outer] / factor,
           high = sorted.items[knows_noise ? middle : values.count - 1 - outer] * factor;
    BG_EACH (value, values)
        if (*value >= low && *value <= high) *BG_PUSH(arena, kept) = *value;
    return kept;
}

bg_recording bg_recording_accepted(bg_arena *arena, const bg_judgement *seen,
                                   const bg_recordings *recordings, const bg_policy *policy) {
    bg_recording recording = bg_recording_of(arena, seen, policy);
    BG_EACH (recorded, recording.rows) {
        bg_row *row = &recorded->row;
        bg_recorded_row old = recorded_on(arena, &recording, recordings, row, policy);
        double explained = old.evidence.tolerance;
        bool inherits = old.values.count && old.noise != BG_NOISE_EXACT && row->gated;
        /* A host's spells are of the day, and its check took as many runs as a recording does. */
        bool knows_noise = inherits && !old.evidence.on_host;
        if (inherits) {
            recorded->inherited = bg_limit_from(&old.evidence).handed_on;
            explained = fmax(explained * (knows_noise ? QUIET_SHARE : 0.5),
                             recorded->inherited.reach + recorded->inherited.deviation);
            if (old.evidence.on_host) recorded->inherited.deviation = 0;
        }
        row->values = without_strays(arena, row->values, exp(explained), knows_noise);
    }
    return recording;
}
