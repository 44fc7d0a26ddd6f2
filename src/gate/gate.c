#include "gate/gate.h"

#include "base/clock.h"
#include "base/median.h"
#include "base/text.h"

bg_result bg_gate_start(const bg_gate *gate, const char *name) {
    return (bg_result){.suite = bg_one_line(gate->arena, bg_program_name(&gate->program)),
                       .variant = gate->variant,
                       .name = name,
                       .commit = gate->commit,
                       .shard = gate->shard,
                       .shards = gate->shards,
                       .listed = gate->program.names.count,
                       .unchecked = !gate->program.adapter->checks};
}

void bg_result_worsen(bg_result *result, bg_verdict verdict, const char *message) {
    if (verdict <= result->verdict) return;
    result->verdict = verdict;
    result->message = message;
}

static const char *kept(bg_arena *arena, const char *text) {
    return text && *text ? bg_copy(arena, text) : NULL;
}

static bool is_like_the_others(const bg_result *result, const bg_run *run) {
    size_t gated = 0;
    BG_EACH (metric, run->metrics)
        gated += metric->gated;
    BG_EACH (figure, result->figures) {
        const bg_metric *metric = bg_metrics_find(&run->metrics, figure->metric.name);
        if (!figure->metric.gated) continue;
        if (!metric || !metric->gated || !bg_metrics_match(metric, &figure->metric)) return false;
        gated--;
    }
    return gated == 0 && bg_same(result->model, run->model) && bg_same(result->card, run->card);
}

static void add_medians(bg_arena *arena, bg_result *result, const bg_run *run) {
    BG_EACH (metric, run->metrics) {
        bg_metric_result *figure = bg_result_figure(result, metric->name);
        if (!figure) {
            figure = BG_PUSH(arena, result->figures);
            figure->metric = *metric;
            figure->metric.name = bg_copy(arena, metric->name);
            figure->metric.values = (bg_numbers){0};
        }
        bg_numbers *medians_ns = &figure->metric.values;
        *BG_PUSH(arena, *medians_ns) = bg_median(metric->values.items, metric->values.count);
        figure->measured_ns = bg_median(medians_ns->items, medians_ns->count);
    }
}

bool bg_result_add_run(bg_arena *arena, bg_result *result, const bg_run *run) {
    static const bg_verdict verdicts[] = {[BG_RUN_WRONG] = BG_WRONG,
                                          [BG_RUN_ERROR] = BG_ERROR,
                                          [BG_RUN_UNSUPPORTED] = BG_UNSUPPORTED,
                                          [BG_RUN_NO_DEVICE] = BG_NO_DEVICE};
    bool is_first = !result->figures.count;
    if (is_first) {
        result->model = kept(arena, run->model);
        result->card = kept(arena, run->card);
        BG_EACH (fact, run->facts)
            bg_facts_set(arena, &result->facts, fact->name, fact->value);
    }
    if (run->status == BG_RUN_OK && (is_first || is_like_the_others(result, run))) {
        add_medians(arena, result, run);
        return true;
    }
    if (run->status == BG_RUN_OK)
        bg_result_worsen(result, BG_ERROR,
                         "the suite's processes disagree on the device, or on the metrics, their "
                         "method or their bytes");
    else if (is_first || run->status == BG_RUN_WRONG || run->status == BG_RUN_ERROR)
        bg_result_worsen(result, verdicts[run->status], kept(arena, run->message));
    else /* A skip here would hide what the earlier runs were about to show. */
        bg_result_worsen(result, BG_ERROR,
                         bg_format(arena, "the case ran, and then said %s: %s",
                                   bg_status_name(run->status), bg_or_empty(run->message)));
    result->figures.count = 0;
    return false;
}

void bg_figure_decide(bg_result *result, bg_metric_result *figure, const bg_decision *decision) {
    figure->verdict = decision->verdict;
    figure->reference_ns = decision->reference_ns;
    figure->measured_ns = decision->measured_ns;
    figure->limit = decision->limit;
    figure->basis = decision->basis;
    bg_result_worsen(result, decision->verdict, NULL);
}

void bg_result_compare_facts(bg_arena *arena, bg_result *result, const bg_facts *before) {
    BG_EACH (fact, result->facts) {
        const char *old = bg_facts_get(before, fact->name);
        if (!bg_same(old, fact->value))
            *BG_PUSH(arena, result->changes) = (bg_fact_change){fact->name, old, fact->value};
    }
    BG_EACH (fact, *before)
        if (!bg_facts_get(&result->facts, fact->name))
            *BG_PUSH(arena, result->changes) = (bg_fact_change){fact->name, fact->value, NULL};
}

void bg_gate_finish(const bg_gate *gate, bg_result *result, bool excused) {
    bg_verdict verdict = result->verdict;
    /* Quarantine is about speed, so it also covers what only keeps speed from being judged. */
    excused |= result->quarantine && (verdict == BG_DISTURBED || verdict == BG_NO_BASELINE);
    if (verdict <= BG_FASTER || (verdict == BG_SLOWER && result->quarantine))
        result->outcome = BG_PASSED;
    else if (verdict == BG_SLOWER || verdict == BG_WRONG)
        result->outcome = BG_FAILED;
    else
        result->outcome =
            verdict == BG_ERROR || (gate->strict && !excused) ? BG_ERRORED : BG_SKIPPED;
    result->time = bg_timestamp(gate->arena);
}

const bg_baseline *bg_gate_baseline(bg_gate *gate, const char *model, bg_error *err) {
    BG_EACH (baseline, gate->opened)
        if (bg_same(baseline->model, model)) return baseline;
    bg_strings wanted = bg_sorted(gate->arena, &gate->selected);
    const char *suite = bg_one_line(gate->arena, bg_program_name(&gate->program));
    const char *path = bg_baseline_path(gate->arena, gate->baselines, model, suite, gate->variant);
    bg_baseline baseline;
    bool is_whole = wanted.count == gate->program.names.count;
    if (!bg_baseline_open(gate->arena, path, model, is_whole ? NULL : &wanted, &baseline, err))
        return NULL;
    *BG_PUSH(gate->arena, gate->opened) = baseline;
    return &gate->opened.items[gate->opened.count - 1];
}

bg_policy bg_gate_policy(const bg_gate *gate, const bg_baseline *baseline, const char *name) {
    const bg_baseline none = {.setting.tolerance = -1};
    bg_policy policy = bg_baseline_policy(gate->arena, baseline ? baseline : &none, name);
    if (gate->tolerance >= 0) {
        policy.tolerance = gate->tolerance;
        policy.tolerance_source = "this run";
    }
    return policy;
}
