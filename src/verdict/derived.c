#include "verdict/derived.h"

#include "base/text.h"
#include "code/compare.h"
#include "diff/match.h"
#include "profile/derive.h"

#include <math.h>

/* Of the busy time. Less than this comes and goes with the order in which the host queues work. */
static const double LEAST_OVERLAP = 0.1;

/* The share of a side's launches that the other side does not have as they are. A copy over the bus
 * is left to the counts, since its time varies by a quarter. */
static double changed_share(const bg_work_pair *pair, const bg_work_item *side,
                            const bg_work_item *other) {
    if (!side || pair->state < BG_PAIR_RECOUNTED ||
        (side->is_copy && bg_crosses_bus(side->kernel.name)))
        return 0;
    if (!other || pair->state == BG_PAIR_CHANGED) return 1;
    return fmax(0, 1 - other->kernel.launches / side->kernel.launches);
}

typedef struct {
    double before_ns, now_ns, launches;
    size_t processes; /* that every changed kernel has a recorded time of; 0 if none changed */
} sums;

static sums sums_of(const bg_work_pairs *pairs) {
    sums all = {0};
    BG_EACH (pair, *pairs) {
        double share = changed_share(pair, pair->before, pair->after);
        all.now_ns += changed_share(pair, pair->after, pair->before) * bg_item_time_ns(pair->after);
        if (share == 0) continue;
        const bg_kernel *old = &pair->before->kernel;
        size_t processes = old->times_ns.count ? old->times_ns.count : 1;
        all.before_ns += share * old->time_ns;
        all.launches += share * old->launches;
        if (!pair->before->is_copy && (!all.processes || processes < all.processes))
            all.processes = processes;
    }
    return all;
}

static void add_recorded(bg_arena *arena, const bg_work_pairs *pairs, size_t processes,
                         bg_derived *derived) {
    BG_EACH (pair, *pairs) {
        double share = changed_share(pair, pair->before, pair->after);
        if (share > 0)
            *BG_PUSH(arena, derived->parts) = (bg_changed_part){&pair->before->kernel, share};
    }
    for (size_t i = 0; i < processes; i++) {
        double sum_ns = 0;
        BG_EACH (part, derived->parts) {
            const bg_numbers *times_ns = &part->kernel->times_ns;
            sum_ns +=
                part->share * (i < times_ns->count ? times_ns->items[i] : part->kernel->time_ns);
        }
        *BG_PUSH(arena, derived->before.values) = fmax(sum_ns, 1);
    }
}

const char *bg_kernel_anchor_row(bg_arena *arena, const bg_kernel *kernel) {
    const char *key = bg_format(arena, "%s %s %s", kernel->name, bg_or_empty(kernel->grid),
                                bg_or_empty(kernel->block));
    return bg_format(arena, "kernel:%s", bg_short_hash(arena, key));
}

/* A kernel that only some processes launch has not gone, and its absence is no gain. */
static void keep_what_comes_back(const bg_observations *observations, bg_work_pair *pair) {
    BG_EACH (seen, *observations)
        BG_EACH (kernel, seen->work.kernels)
            if (bg_kernel_shape_order(kernel, &pair->before->kernel) == 0)
                pair->state = BG_PAIR_SAME;
}

/* Processes may differ in what they changed, so each gives a ratio, on the scale of the first. */
static void derive_changed_time(bg_arena *arena, const bg_work *recorded,
                                const bg_observations *observations, bg_derived *derived) {
    double scale_ns = 0;
    BG_EACH (seen, *observations) {
        if (seen->work.trace != BG_TRACE_COMPLETE) continue;
        bg_work_pairs pairs = bg_work_match(arena, recorded, &seen->work);
        BG_EACH (pair, pairs)
            if (!pair->after) keep_what_comes_back(observations, pair);
        sums all = sums_of(&pairs);
        bool has_ratio = all.processes && all.before_ns > 0 && all.now_ns > 0;
        if (has_ratio && scale_ns == 0) {
            scale_ns = all.before_ns;
            add_recorded(arena, &pairs, all.processes, derived);
            derived->launches = all.launches;
        }
        *BG_PUSH(arena, derived->now.values) = has_ratio ? all.now_ns / all.before_ns : 1;
    }
    BG_EACH (value, derived->now.values)
        *value *= scale_ns;
    if (scale_ns == 0) derived->now.values.count = 0;
}

/* Overlap is lost only as far as the GPU is busy for longer: work that went took its share along.
 */
static void derive_overlap(bg_arena *arena, const bg_work *recorded,
                           const bg_observations *observations, bg_derived *derived) {
    double busy_ns = bg_summed_time_ns(recorded) - recorded->overlap_ns;
    if (recorded->overlap_ns <= LEAST_OVERLAP * busy_ns) return;
    *BG_PUSH(arena, derived->before.values) = recorded->overlap_ns / 1e3;
    BG_EACH (seen, *observations) {
        const bg_work *work = &seen->work;
        double rise_ns = bg_summed_time_ns(work) - work->overlap_ns - busy_ns;
        double kept_ns =
            fmin(fmax(work->overlap_ns, recorded->overlap_ns - rise_ns), recorded->overlap_ns);
        if (work->trace == BG_TRACE_COMPLETE)
            *BG_PUSH(arena, derived->now.values) = fmax(kept_ns, recorded->overlap_ns / 1e3) / 1e3;
    }
}

static double code_faults(bg_arena *arena, const bg_work *recorded, const bg_observation *seen) {
    bg_work_pairs pairs = bg_work_match(arena, recorded, &seen->work);
    double faults = 0;
    BG_EACH (pair, pairs) {
        if (pair->state != BG_PAIR_CHANGED || !pair->before || !pair->after ||
            !(seen->type == BG_COMPILED_KERNEL || bg_pair_is_one_kernel(pair)))
            continue;
        bg_code_findings findings =
            bg_code_compare(arena, &pair->before->kernel, &pair->after->kernel);
        BG_EACH (finding, findings.list)
            faults += finding->effect == BG_CODE_FAILS;
    }
    return faults;
}

bg_derived bg_derive(bg_arena *arena, const bg_quantity *quantity, const bg_work *recorded,
                     const bg_observations *observations) {
    bg_derived derived = {.before = bg_quantity_row(quantity), .now = bg_quantity_row(quantity)};
    bool is_difference = quantity->gating == BG_GATES_IF_CHANGED;
    if (is_difference && recorded->trace != BG_TRACE_COMPLETE) return derived;
    if (is_difference && quantity->noise != BG_NOISE_EXACT) {
        (bg_same(quantity->name, BG_OVERLAP) ? derive_overlap : derive_changed_time)(
            arena, recorded, observations, &derived);
        return derived;
    }
    double value = 0;
    derived.is_whole = true;
    if (!is_difference &&
        !bg_quantity_total(quantity, recorded, &observations->items->work, &value))
        return derived;
    *BG_PUSH(arena, derived.before.values) = value;
    BG_EACH (seen, *observations) {
        derived.is_whole &= seen->work.trace != BG_TRACE_VARIED;
        if (is_difference) value = code_faults(arena, recorded, seen);
        if (is_difference ? seen->work.trace == BG_TRACE_COMPLETE
                          : bg_quantity_total(quantity, &seen->work, recorded, &value))
            *BG_PUSH(arena, derived.now.values) = value;
    }
    return derived;
}
