#include "verdict/work.h"

#include "base/median.h"
#include "base/text.h"
#include "diff/match.h"

#include <math.h>

typedef BG_LIST(bg_work) works;

/* For records of the same work, whose items are then in the same order. */
static void take_medians(bg_arena *arena, const works *all, bg_work *work) {
    bg_numbers overlaps_ns = {0};
    BG_EACH (one, *all)
        *BG_PUSH(arena, overlaps_ns) = one->overlap_ns;
    work->overlap_ns = bg_median(overlaps_ns.items, overlaps_ns.count);
    for (size_t i = 0; i < work->kernels.count + work->transfers.count; i++) {
        bool is_kernel = i < work->kernels.count;
        size_t copy = i - work->kernels.count;
        bg_numbers times_ns = {0};
        BG_EACH (one, *all)
            *BG_PUSH(arena, times_ns) =
                is_kernel ? one->kernels.items[i].time_ns : one->transfers.items[copy].time_ns;
        if (is_kernel) work->kernels.items[i].times_ns = times_ns;
        *(is_kernel ? &work->kernels.items[i].time_ns : &work->transfers.items[copy].time_ns) =
            bg_median(times_ns.items, times_ns.count);
    }
}

static void merge_calls(bg_arena *arena, const bg_work *next, bg_work *work) {
    static const bg_host_call none = {0};
    bg_work merged = {0};
    for (size_t i = 0, j = 0; i < work->calls.count || j < next->calls.count;) {
        int order = i == work->calls.count ? 1
                    : j == next->calls.count
                        ? -1
                        : bg_call_order(&work->calls.items[i], &next->calls.items[j]);
        const bg_host_call *a = order <= 0 ? &work->calls.items[i++] : &none,
                           *b = order >= 0 ? &next->calls.items[j++] : &none;
        bg_host_call *both = BG_PUSH(arena, merged.calls);
        *both = order <= 0 ? *a : *b;
        both->count = fmin(a->count, b->count);
        both->is_unsteady = a->is_unsteady || b->is_unsteady || a->count != b->count ||
                            a->held_bytes != b->held_bytes;
    }
    work->calls = merged.calls;
    work->has_calls &= next->has_calls;
}

bg_work bg_work_of_all(bg_arena *arena, const bg_observations *observations) {
    works complete = {0};
    bg_work work = {0};
    BG_EACH (seen, *observations) {
        if (seen->work.trace == BG_TRACE_COMPLETE) *BG_PUSH(arena, complete) = seen->work;
        if (seen->work.trace > work.trace) work = seen->work;
    }
    if (!complete.count) return work;
    work = bg_work_copy(arena, complete.items);
    for (size_t i = 1; i < complete.count; i++) {
        if (bg_work_change(complete.items, &complete.items[i]) > BG_PAIR_MAYBE_SAME)
            work.trace = BG_TRACE_VARIED;
        merge_calls(arena, &complete.items[i], &work);
        bg_work_inherit_traits(&work, &complete.items[i]);
    }
    if (work.trace == BG_TRACE_COMPLETE && complete.count > 1)
        take_medians(arena, &complete, &work);
    return work;
}

void bg_work_inherit_traits(bg_work *work, const bg_work *recorded) {
    BG_EACH (kernel, work->kernels)
        BG_EACH (old, recorded->kernels) {
            if (kernel->traits.count) break;
            if (old->traits.count && bg_kernel_code_match(kernel, old) == BG_CODE_SAME)
                kernel->traits = old->traits;
        }
}

bool bg_tools_agree(const bg_facts *a, const bg_facts *b) {
    BG_EACH (fact, *a) {
        const char *other = bg_fact_is_tool(fact->name) ? bg_facts_get(b, fact->name) : NULL;
        if (other && !bg_same(other, fact->value)) return false;
    }
    return true;
}

const bg_recording *bg_recording_with_work(const bg_recordings *recordings,
                                           const bg_judgement *seen) {
    const bg_recording *best = NULL;
    int best_rank = 0;
    BG_EACH (recording, *recordings) {
        const bg_work *work = &recording->work;
        int rank = 16 * (work->trace == BG_TRACE_COMPLETE) +
                   8 * bg_tools_agree(&seen->facts, &recording->facts) + 4 * work->has_calls +
                   2 * bg_same(recording->card, seen->card) +
                   bg_controls_match(&recording->controls, &seen->controls);
        if (work->trace == BG_UNTRACED || rank < best_rank) continue;
        best = recording;
        best_rank = rank;
    }
    return best;
}

bool bg_recorded_work_varied(const bg_recordings *recordings) {
    BG_EACH (recording, *recordings)
        if (recording->work.trace == BG_TRACE_VARIED) return true;
    return false;
}

bg_work_status bg_work_against(const bg_recordings *recordings, const bg_judgement *seen,
                               bg_work *recorded) {
    const bg_recording *best = bg_recording_with_work(recordings, seen);
    *recorded = best ? best->work : (bg_work){0};
    bg_trace trace = seen->work.trace;
    if (!best || recorded->trace != BG_TRACE_COMPLETE || trace == BG_UNTRACED ||
        trace == BG_TRACE_INCOMPLETE)
        return BG_WORK_UNKNOWN;
    if (bg_recorded_work_varied(recordings)) return BG_WORK_UNKNOWN;
    bg_pair_state change =
        trace == BG_TRACE_VARIED ? BG_PAIR_CHANGED : bg_work_change(recorded, &seen->work);
    if (change == BG_PAIR_SAME) return BG_WORK_SAME;
    /* A new toolkit changes every kernel at once, and must not give every case a tight limit. */
    return change == BG_PAIR_MAYBE_SAME ||
                   (seen->type == BG_BENCHMARK && !bg_tools_agree(&seen->facts, &best->facts))
               ? BG_WORK_UNKNOWN
               : BG_WORK_CHANGED;
}
