/* Judging what follows from the work: the changed kernels, their machine code, and the totals. */
#include "base/text.h"
#include "profile/derive.h"
#include "verdict/derived.h"
#include "verdict/hearing.h"
#include "verdict/work.h"

#include <math.h>

/* A kernel's time moves with its place in the cache and its neighbours in the queue, by an amount
 * that does not shrink with the kernel. Part of it averages out over many launches. */
static const double EACH_LAUNCH_NS = 100, ANY_LAUNCH_NS = 200;

typedef struct {
    bg_judged_row result;
    bg_recorded_row recorded;
    bool is_settled;
} ruling;

static const bg_anchor *find_anchor(const bg_hearing *h, const char *row) {
    return bg_anchor_for(&h->reference->anchors, row, h->seen->card, &h->seen->controls);
}

/* Changed kernels are held to the sum of their own anchors. One that has none has not crept. */
static bg_anchor anchor_of(const bg_hearing *h, const bg_derived *derived) {
    const bg_anchor *own = find_anchor(h, derived->now.name);
    bg_anchor sum = own ? *own : (bg_anchor){0};
    double sum_ns = 0;
    BG_EACH (part, derived->parts) {
        const bg_anchor *anchor = find_anchor(h, bg_kernel_anchor_row(h->arena, part->kernel));
        sum_ns += part->share * (anchor ? anchor->value : part->kernel->time_ns);
        if (anchor && (!sum.row || bg_order(anchor->date, sum.date) < 0)) sum = *anchor;
    }
    if (sum.row && !own) sum.value = sum_ns;
    return sum;
}

/* By the same rule as a measured row, as if the recording with the work had held this one. */
static ruling rule_on(const bg_hearing *h, const bg_derived *derived, const bg_policy *policy,
                      double least_limit) {
    bg_recording recording = *bg_recording_with_work(&h->reference->recordings, h->seen);
    recording.rows.items = &(bg_recorded){.row = derived->before};
    recording.rows.count = 1;
    ruling r = {.result.row = derived->now,
                .recorded =
                    bg_hearing_recall(h, &(bg_recordings){&recording, 1}, &derived->now, policy)};
    r.result.anchor = anchor_of(h, derived);
    r.recorded.least_limit = log1p(least_limit);
    r.is_settled = bg_judge_row(h->arena, &r.recorded, policy, &r.result);
    return r;
}

/* A row that says nothing is left out, unless the case has it already. */
static void enter(bg_hearing *h, ruling *r, bool is_gated, bool has_news) {
    r->result.row.gated = is_gated;
    if (!is_gated && r->result.has_crept) return;
    h->work_is_unclear |= is_gated && !r->is_settled;
    if (is_gated) bg_hearing_count(h, &r->recorded, &r->result, true);
    bg_judged_row *held = bg_judgement_row(h->seen, r->result.row.name);
    if (held || has_news) *(held ? held : BG_PUSH(h->arena, h->seen->rows)) = r->result;
}

static bg_derived derive(const bg_hearing *h, const bg_quantity *quantity) {
    const bg_judged_row *held = bg_judgement_row(h->seen, quantity->name);
    if (held && !bg_quantity_of(&held->row))
        return (bg_derived){0}; /* the case's own comes first */
    return bg_derive(h->arena, quantity, &h->seen->baseline_work, h->observations);
}

/* Kernels that work on the host's memory follow the bus, with no copy to show for it. */
static bool kernels_follow_host(const bg_judgement *seen) {
    const bg_judged_row *busy = bg_judgement_row(seen, BG_BUSY);
    return busy && busy->row.noise == BG_NOISE_HOST && bg_bus_share(&seen->work) == 0;
}

static void judge_changed_kernels(bg_hearing *h) {
    const bg_quantity *quantity = bg_quantity_named(BG_CHANGED_KERNELS);
    bg_derived derived = derive(h, quantity);
    if (!derived.now.values.count) return;
    bg_policy policy = *h->policy;
    double usual = kernels_follow_host(h->seen)        ? bg_default_tolerance(BG_NOISE_HOST, NULL)
                   : h->seen->type == BG_EXISTING_TEST ? quantity->test_tolerance
                                                       : quantity->tolerance;
    /* A test has no other time, so there a tighter setting can only be meant for this one. */
    if (!policy.tolerance.source ||
        (policy.tolerance.fraction < usual && h->seen->type == BG_BENCHMARK))
        policy.tolerance = (bg_tolerance_setting){"default", usual};
    double noise_ns = EACH_LAUNCH_NS * derived.launches + ANY_LAUNCH_NS * sqrt(derived.launches);
    ruling r = rule_on(h, &derived, &policy,
                       fmax(h->own_limit, noise_ns / derived.before.values.items[0]));
    /* A kernel may well take longer in order to spare the next ones more. */
    bool is_repaid = h->has_gained && h->seen->card_match <= BG_KIND_RECORDED;
    enter(h, &r, !is_repaid, true);
    h->has_gained |= r.result.verdict == BG_FASTER &&
                     bg_summed_time_ns(&h->seen->work) < bg_summed_time_ns(&h->seen->baseline_work);
}

static void judge_overlap(bg_hearing *h) {
    const bg_quantity *quantity = bg_quantity_named(BG_OVERLAP);
    bg_derived derived = derive(h, quantity);
    if (!derived.now.values.count) return;
    bg_policy policy = *h->policy;
    policy.tolerance = (bg_tolerance_setting){"default", quantity->tolerance};
    ruling r = rule_on(h, &derived, &policy, 0);
    enter(h, &r, !h->has_tight_time, r.result.verdict == BG_SLOWER);
}

static bool has_lost_graph(const bg_judgement *seen) {
    const bg_quantity *graphs = bg_quantity_named(BG_CALLS("graph-launch"));
    double before = 0, now = 0;
    return bg_quantity_total(graphs, &seen->baseline_work, NULL, &before) &&
           bg_quantity_total(graphs, &seen->work, NULL, &now) && now < before;
}

static bool gates_by_default(const bg_hearing *h, const bg_quantity *quantity) {
    /* Machine code stands in for time. A benchmark has that, and so has a test that gained. */
    if (quantity->gating == BG_GATES_IF_CHANGED)
        return h->seen->type != BG_BENCHMARK && !h->has_gained;
    if (h->has_tight_time || quantity->gating == BG_GATES_IF_ASKED) return false;
    return quantity->gating == BG_GATES_IF_LOOSE || !h->has_gained || has_lost_graph(h->seen);
}

static bool is_unmoved(const bg_hearing *h, const bg_derived *derived) {
    double before = derived->before.values.items[0];
    const bg_anchor *anchor = find_anchor(h, derived->now.name);
    BG_EACH (value, derived->now.values)
        if (*value != before) return false;
    return !anchor || anchor->value >= before;
}

static void judge_count(bg_hearing *h, const bg_quantity *quantity) {
    bg_derived derived = derive(h, quantity);
    bool is_asked = bg_hearing_asks(h, quantity->name), is_gated = gates_by_default(h, quantity);
    if (!derived.now.name || (!is_gated && !quantity->total)) return;
    bool is_steady = quantity->survives_variation ||
                     (h->seen->baseline_work.trace == BG_TRACE_COMPLETE && derived.is_whole);
    bool is_shown = bg_judgement_row(h->seen, quantity->name) != NULL;
    if (!derived.before.values.count) {
        if (is_asked) bg_hearing_note_ungated(h, quantity->name);
    } else if (!derived.now.values.count) {
        if (is_asked)
            bg_hearing_lacks(h, BG_PARTIAL,
                             bg_format(h->arena, "%s gates '%s', and this run's work is not known",
                                       h->side, quantity->name));
    } else if (is_asked || (is_steady && (is_shown || !is_unmoved(h, &derived)))) {
        ruling r = rule_on(h, &derived, h->policy, 0);
        enter(h, &r, is_asked || is_gated,
              is_asked || r.result.has_crept || r.result.measured != r.result.reference);
    }
}

/* The work is owed where it gates something that the elapsed time does not. */
static void find_lost_work(bg_hearing *h) {
    const bg_work *before = &h->seen->baseline_work, *now = &h->seen->work;
    bool is_loose = !h->has_tight_time;
    bool is_lost = now->trace == BG_UNTRACED || now->trace == BG_TRACE_INCOMPLETE;
    if (is_lost && before->trace == BG_TRACE_COMPLETE && (is_loose || before->kernels.count > 1))
        bg_hearing_lacks(h, BG_PARTIAL,
                         bg_format(h->arena,
                                   "%s gates the kernels, and this run has no whole record of them",
                                   h->side));
    else if (is_loose && before->has_calls && !now->has_calls && now->trace != BG_TRACE_VARIED)
        bg_hearing_lacks(h, BG_PARTIAL,
                         bg_format(h->arena,
                                   "%s gates the host's calls, and this run did not count them",
                                   h->side));
    else if (is_loose && now->has_calls && !before->has_calls)
        bg_hearing_note_ungated(h, "the host's calls");
    if (before->trace == BG_TRACE_VARIED)
        bg_hearing_note_ungated(h, "each kernel's own time (they differed between its processes)");
}

void bg_judge_work(bg_hearing *h) {
    bg_judgement *seen = h->seen;
    if (seen->work.trace != BG_UNTRACED) bg_work_inherit_traits(&seen->work, &seen->baseline_work);
    if (seen->type != BG_COMPILED_KERNEL && seen->work_status != BG_WORK_SAME)
        judge_changed_kernels(h);
    if (seen->type == BG_BENCHMARK) judge_overlap(h);
    BG_EACH (quantity, bg_quantities)
        if (quantity->noise == BG_NOISE_EXACT && bg_quantity_is_derived(quantity) &&
            (seen->type != BG_COMPILED_KERNEL || !quantity->total))
            judge_count(h, quantity);
    find_lost_work(h);
    /* Where the timed processes hold no work, only traced ones can tell more. */
    bool is_traced_apart = h->observations->items->work.trace == BG_UNTRACED;
    *(is_traced_apart ? &seen->wants_work : &seen->wants_more) |= h->work_is_unclear;
}
