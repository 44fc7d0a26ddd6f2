#include "gate/compare.h"

#include "base/clock.h"
#include "base/text.h"

bool bg_compare_figures(const bg_gate *gate, const bg_result *old, bg_result *result,
                        bg_pair_rule *rule) {
    bg_policy policy = bg_gate_policy(gate, NULL, result->name);
    bool decided = true;
    result->verdict = BG_PASS;
    if (!bg_same(old->model, result->model)) {
        bg_result_worsen(result, BG_NO_BASELINE,
                         bg_format(gate->arena, "the old build ran on another device, %s",
                                   bg_or_empty(old->model)));
        return true;
    }
    BG_EACH (figure, result->figures) {
        const bg_metric *metric = &figure->metric;
        const bg_metric_result *before = bg_result_gated(old, metric->name);
        if (!metric->gated) continue;
        if (!before || !bg_metrics_match(&before->metric, metric)) {
            bg_result_worsen(result, BG_NO_BASELINE,
                             bg_format(gate->arena,
                                       "the old build has no metric '%s' of this method and bytes",
                                       metric->name));
            continue;
        }
        figure->tolerance = bg_policy_tolerance(&policy, metric->method);
        figure->tolerance_source = policy.tolerance_source;
        figure->baseline_ns = before->metric.values;
        bg_decision decision =
            rule(metric->method, figure->tolerance, &figure->baseline_ns, &metric->values);
        bg_figure_decide(result, figure, &decision);
        decided &= decision.decided;
    }
    BG_EACH (before, old->figures) {
        if (before->metric.gated && !bg_result_gated(result, before->metric.name))
            bg_result_worsen(result, BG_NO_BASELINE,
                             bg_format(gate->arena,
                                       "the old build gates '%s', and the new one does not",
                                       before->metric.name));
    }
    return decided;
}

void bg_compare_finish(const bg_gate *gate, const bg_result *old, bg_result *result) {
    bool ran = result->figures.count > 0, excused = false;
    if (old && old->figures.count) {
        if (ran) bg_result_compare_facts(gate->arena, result, &old->facts);
    } else if (!ran) {
        excused = result->verdict == BG_UNSUPPORTED || result->verdict == BG_REMOVED;
    } else {
        /* Its result was checked, but it was compared with nothing and must not count as measured.
         */
        result->figures.count = 0;
        result->verdict = old && old->verdict == BG_DISTURBED ? BG_DISTURBED : BG_NO_BASELINE;
        result->message = !old
                              ? "only in the new build"
                              : bg_format(gate->arena, "the old build: %s: %s",
                                          bg_verdict_name(old->verdict), bg_or_empty(old->message));
        excused = !old || old->verdict == BG_UNSUPPORTED ||
                  (gate->allow_new && result->verdict == BG_NO_BASELINE);
    }
    bg_gate_finish(gate, result, excused);
}

static bool has_case(const bg_program *program, const char *name) {
    return bg_word_index(name, program->names.items, program->names.count) >= 0;
}

/* Both builds run even if one fails: the new one's faults come first, and an old one that works
 * turns the new one's "unsupported" into a failure. */
static bool run_pair(const bg_gate *gate, const bg_program *program, bg_result *old,
                     bg_result *result, bool old_first) {
    bool ok = !old_first || bg_gate_observe(gate, program, old);
    result->verdict = BG_PASS;
    bool new_ok = bg_gate_observe(gate, &gate->program, result);
    if (!old_first && (new_ok || result->verdict == BG_UNSUPPORTED))
        ok = bg_gate_observe(gate, program, old);
    return ok && new_ok;
}

bg_result bg_compare_case(const bg_gate *gate, const bg_program *old, const char *name) {
    bg_result result = bg_gate_start(gate, name), before = result;
    bool in_old = has_case(old, name);
    if (!has_case(&gate->program, name)) {
        bg_result_worsen(&result, BG_REMOVED, "only in the old build");
    } else if (!in_old) {
        bg_gate_observe(gate, &gate->program, &result);
    } else {
        /* Of each two pairs, one starts with each build; which comes first is left to chance. */
        uint64_t chance = bg_hash(bg_timestamp(gate->arena)) >> 24;
        for (size_t pair = 0;
             run_pair(gate, old, &before, &result, (chance >> (pair / 2) ^ pair) & 1); pair++)
            if (bg_compare_figures(gate, &before, &result, bg_decide_paired)) break;
    }
    result.processes += before.processes;
    result.seconds += before.seconds;
    bg_compare_finish(gate, in_old ? &before : NULL, &result);
    return result;
}
