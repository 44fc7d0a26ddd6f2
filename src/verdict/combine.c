#include "verdict/combine.h"

#include "base/median.h"
#include "base/text.h"
#include "verdict/work.h"

static bool is_required(const bg_metric *metric) {
    return metric->gated && !metric->automatic;
}

static bool has_all_of(const bg_observation *a, const bg_observation *b) {
    BG_EACH (metric, b->metrics) {
        const bg_metric *other = bg_metrics_find(&a->metrics, metric->name);
        if (is_required(metric) &&
            !(other && is_required(other) && bg_metrics_match(metric, other)))
            return false;
    }
    return true;
}

static bool agree(const bg_observation *a, const bg_observation *b) {
    return has_all_of(a, b) && has_all_of(b, a) && bg_same(a->model, b->model) &&
           bg_same(a->card, b->card);
}

/* Busy time adds up the records, so it is too low where some were lost. */
static bool is_understated(const bg_metric *metric, const bg_work *work) {
    return work->trace == BG_TRACE_INCOMPLETE && metric->automatic &&
           bg_same(metric->name, BG_BUSY);
}

static void find_fault(bg_arena *arena, const bg_observation *first, const bg_observation *seen,
                       bool takes_disturbed, bg_judgement *all) {
    static const bg_verdict verdicts[] = {[BG_RUN_WRONG] = BG_WRONG,
                                          [BG_RUN_ERROR] = BG_ERROR,
                                          [BG_RUN_UNSUPPORTED] = BG_UNSUPPORTED,
                                          [BG_RUN_NO_DEVICE] = BG_NO_DEVICE};
    if (seen->status == BG_RUN_OK) {
        if (seen->disturbed && !takes_disturbed)
            bg_judgement_worsen(all, BG_DISTURBED, seen->disturbed);
        else if (seen->metrics.count && !agree(first, seen))
            bg_judgement_worsen(all, BG_ERROR,
                                "the suite's processes disagree on the device, or on the metrics, "
                                "their method or their bytes");
    } else if (seen == first || verdicts[seen->status] >= BG_ERROR) {
        bg_judgement_worsen(all, verdicts[seen->status], seen->message);
    } else { /* A skip here would hide what the earlier runs were about to show. */
        bg_judgement_worsen(all, BG_ERROR,
                            bg_format(arena, "the case ran, and then said %s: %s",
                                      bg_status_name(seen->status), bg_or_empty(seen->message)));
    }
    if (all->verdict >= BG_ERROR) all->output = seen->output;
}

/* What the processes say of an automatic metric is decided by most of them. One that lost records
 * counts for such a metric only if all did, and then no recording takes it. */
static bg_metric_result gather(bg_arena *arena, const bg_observations *observations,
                               const bg_metric *like) {
    bg_metric_result result = {.metric = *like};
    bg_metric *metric = &result.metric;
    size_t measured = 0, gated = 0, on_host = 0;
    bg_numbers understated = {0};
    metric->values = (bg_numbers){0};
    BG_EACH (seen, *observations) {
        const bg_metric *found = bg_metrics_find(&seen->metrics, like->name);
        measured += seen->metrics.count > 0;
        if (!found || !bg_metrics_match(found, like)) continue;
        if (is_understated(found, &seen->work)) {
            *BG_PUSH(arena, understated) = found->values.items[0];
            continue;
        }
        *BG_PUSH(arena, metric->values) = found->values.items[0];
        gated += found->gated;
        on_host += found->noise == BG_NOISE_HOST;
    }
    result.is_understated = !metric->values.count;
    if (result.is_understated) metric->values = understated;
    if (on_host) metric->noise = 2 * on_host >= measured ? BG_NOISE_HOST : BG_NOISE_UNSAID;
    metric->gated = is_required(like);
    result.to_be_gated = 2 * gated >= measured;
    result.measured = bg_median(metric->values.items, metric->values.count);
    return result;
}

static bg_controls controls_of(bg_arena *arena, const bg_observations *observations) {
    bg_controls controls = {0};
    for (size_t i = 0; i < BG_CONTROL_COUNT; i++) {
        bg_numbers times_ns = {0};
        BG_EACH (seen, *observations)
            if (seen->controls.ns[i] > 0) *BG_PUSH(arena, times_ns) = seen->controls.ns[i];
        if (times_ns.count) controls.ns[i] = bg_median(times_ns.items, times_ns.count);
    }
    return controls;
}

bg_judgement bg_combine(bg_arena *arena, const bg_observations *observations,
                        bool takes_disturbed) {
    const bg_observation *first = observations->items;
    bg_judgement all = {.model = first->model, .card = first->card, .facts = first->facts};
    BG_EACH (seen, *observations)
        if (all.verdict == BG_PASS) find_fault(arena, first, seen, takes_disturbed, &all);
    if (all.verdict != BG_PASS) return all;
    BG_EACH (seen, *observations) {
        BG_EACH (metric, seen->metrics)
            if (!bg_judgement_metric(&all, metric->name) && all.metrics.count < BG_MAX_METRICS)
                *BG_PUSH(arena, all.metrics) = gather(arena, observations, metric);
        if (seen->disturbed) all.disturbed = seen->disturbed;
        if (seen->untraced) all.untraced = seen->untraced;
    }
    all.controls = controls_of(arena, observations);
    all.work = bg_work_of_all(arena, observations);
    return all;
}

bg_observations bg_observations_behind(bg_arena *arena, const bg_judgement *judgement) {
    bg_observations observations = {0};
    for (size_t run = 0; run < bg_judgement_runs(judgement); run++) {
        bg_observation *seen = BG_PUSH(arena, observations);
        *seen = (bg_observation){.model = judgement->model,
                                 .card = judgement->card,
                                 .controls = judgement->controls,
                                 .work = judgement->work,
                                 .facts = judgement->facts};
        BG_EACH (result, judgement->metrics) {
            if (run >= result->metric.values.count) continue;
            bg_metric *metric = BG_PUSH(arena, seen->metrics);
            *metric = result->metric;
            metric->gated = result->to_be_gated;
            metric->values = (bg_numbers){&result->metric.values.items[run], 1};
        }
    }
    return observations;
}
