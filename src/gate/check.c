#include "gate/check.h"

#include "base/clock.h"
#include "base/text.h"

#include <inttypes.h>

/* The update command for one case, or for none, with all that it needs to find the same file. */
static const char *update_command(const bg_gate *gate, const char *name) {
    bg_arena *arena = gate->arena;
    const bg_program *program = &gate->program;
    bg_strings words = {0};
    BG_ADD_WORDS(arena, &words, gate->judge, "update", program->path);
    if (name && *name != '-') BG_ADD_WORDS(arena, &words, name);
    BG_ADD_WORDS(arena, &words, "--baselines", gate->baselines);
    if (gate->variant) BG_ADD_WORDS(arena, &words, "--variant", gate->variant);
    if (!program->adapter->checks) BG_ADD_WORDS(arena, &words, "--kind", program->adapter->kind);
    if (program->target)
        BG_ADD_WORDS(arena, &words, "--device", program->target == BG_TARGET_GPU ? "gpu" : "host");
    if (program->unsupported) BG_ADD_WORDS(arena, &words, "--unsupported", program->unsupported);
    BG_EACH (argument, program->arguments)
        BG_ADD_WORDS(arena, &words, "--arg", *argument);
    if (!name) BG_ADD_WORDS(arena, &words, "--prune");
    if (name && *name == '-') BG_ADD_WORDS(arena, &words, "--", name);
    bg_buffer command;
    bg_buffer_open(&command);
    BG_EACH (word, words)
        fprintf(command.file, "%s%s", word == words.items ? "" : " ", bg_shell_word(arena, *word));
    return bg_buffer_close(&command, arena);
}

/* This card's newest recording, or else the newest. */
static const bg_recording *nearest_recording(const bg_entry *entry, const char *card) {
    const bg_recording *nearest = &entry->recordings.items[entry->recordings.count - 1];
    BG_EACH (recording, entry->recordings)
        if (bg_same(recording->card, card)) nearest = recording;
    return nearest;
}

static const char *explain_mismatch(bg_arena *arena, const bg_recording *recording,
                                    const bg_metric *metric) {
    const bg_recorded *old = bg_recording_find(recording, metric->name);
    if (!old) return bg_format(arena, "the baseline has no metric '%s'", metric->name);
    return bg_format(arena,
                     "the baseline timed '%s' by %s over %" PRIu64
                     " bytes, and this run by %s over %" PRIu64,
                     metric->name, bg_method_name(old->metric.method), old->metric.bytes,
                     bg_method_name(metric->method), metric->bytes);
}

static bool judge_figure(bg_arena *arena, const bg_entry *entry, const bg_policy *policy,
                         bg_result *result, bg_metric_result *figure) {
    bg_evidence evidence = bg_entry_evidence(arena, entry, &figure->metric, policy, result->card,
                                             bg_facts_get(&result->facts, "cpu"));
    if (!evidence.cards.count) {
        bg_result_worsen(
            result, BG_NO_BASELINE,
            explain_mismatch(arena, nearest_recording(entry, result->card), &figure->metric));
        return true;
    }
    bg_limit limit = bg_limit_from(&evidence);
    bg_decision decision = bg_decide(&limit, &figure->metric.values);
    bg_figure_decide(result, figure, &decision);
    figure->tolerance = evidence.tolerance;
    figure->tolerance_source = policy->tolerance_source;
    figure->baseline_ns = (bg_numbers){0};
    BG_EACH (card, evidence.cards)
        BG_EACH (time_ns, *card)
            if (!evidence.own || card == evidence.own)
                *BG_PUSH(arena, figure->baseline_ns) = *time_ns;
    return decision.decided;
}

bool bg_check_runs(const bg_gate *gate, const bg_baseline *baseline, bg_result *result) {
    bg_arena *arena = gate->arena;
    const bg_entry *entry = bg_baseline_find(baseline, result->name);
    result->verdict = BG_PASS;
    result->message = NULL;
    if (!bg_is_recorded(entry)) {
        bg_result_worsen(
            result, BG_NO_BASELINE,
            bg_format(arena, "nothing is recorded for this case in %s", baseline->path));
        return true;
    }
    bg_policy policy = bg_gate_policy(gate, baseline, result->name);
    bool decided = true;
    BG_EACH (figure, result->figures)
        if (figure->metric.gated) decided &= judge_figure(arena, entry, &policy, result, figure);
    const bg_recording *nearest = nearest_recording(entry, result->card);
    BG_EACH (recorded, nearest->metrics) {
        if (!bg_result_gated(result, recorded->metric.name))
            bg_result_worsen(result, BG_NO_BASELINE,
                             bg_format(arena, "the baseline gates '%s', and this run does not",
                                       recorded->metric.name));
    }
    if (nearest->disturbed && !result->message)
        result->message =
            bg_format(arena, "the baseline was recorded while disturbed: %s", nearest->disturbed);
    result->changes.count = 0;
    bg_result_compare_facts(arena, result, &nearest->facts);
    return decided;
}

/* A slow spell can outlast a check, and the runs alone cannot tell it from slower code. */
static void note_slow_host(bg_result *result) {
    const bg_metric_result *figure = bg_result_leading(result);
    if (!result->message && bg_depends_on_host(figure->metric.method) &&
        figure->measured_ns < BG_SLOW_HOST_FACTOR * figure->reference_ns)
        result->message = "a shared host can be this much slower by itself; `benchgate compare` "
                          "with the old build tells that from slower code";
}

bool bg_check_case(bg_gate *gate, const char *name, bg_result *result, bg_error *err) {
    *result = bg_gate_start(gate, name);
    const bg_baseline *baseline = NULL;
    double start_s = bg_now_s();
    for (size_t runs = 1;; runs++) {
        result->verdict = BG_PASS;
        bool added = bg_gate_observe(gate, &gate->program, result);
        if (result->model && !(baseline = bg_gate_baseline(gate, result->model, err))) {
            bg_result_worsen(result, BG_ERROR, bg_copy(gate->arena, err->message));
            bg_gate_finish(gate, result, false);
            return false;
        }
        if (!added || !baseline) break;
        bool decided = bg_check_runs(gate, baseline, result);
        bool to_record = result->verdict == BG_NO_BASELINE && gate->keeps_results;
        if (decided && (!to_record || runs >= BG_BASELINE_RUNS)) break;
        /* A shared host is slow for seconds at a time, so the runs that can fail a case are spread.
         */
        if (!decided && bg_result_on_host(result))
            bg_sleep_s(start_s + gate->patience_s * (double)runs / (BG_MAX_RUNS - 1) - bg_now_s());
    }

    bool recorded = baseline && bg_is_recorded(bg_baseline_find(baseline, name));
    bg_verdict verdict = result->verdict;
    if (baseline) result->quarantine = bg_gate_policy(gate, baseline, name).quarantine;
    if (verdict == BG_FASTER || verdict == BG_SLOWER || verdict == BG_NO_BASELINE)
        result->accept = update_command(gate, name);
    if (verdict == BG_SLOWER) note_slow_host(result);
    if (verdict == BG_UNSUPPORTED && recorded)
        result->message = bg_format(gate->arena, "%s (but this device's baseline has the case)",
                                    bg_or_empty(result->message));
    result->seconds = bg_now_s() - start_s;
    bg_gate_finish(
        gate, result,
        !recorded && (verdict == BG_UNSUPPORTED || (verdict == BG_NO_BASELINE && gate->allow_new)));
    return true;
}

bg_results bg_check_removed(bg_gate *gate) {
    bg_results removed = {0};
    bg_strings listed = bg_sorted(gate->arena, &gate->program.names);
    BG_EACH (baseline, gate->opened)
        BG_EACH (entry, baseline->entries) {
            if (bg_strings_have(&listed, entry->name)) continue;
            bg_result *result = BG_PUSH(gate->arena, removed);
            *result = bg_gate_start(gate, entry->name);
            result->model = baseline->model;
            result->accept = update_command(gate, NULL);
            bg_result_worsen(result, BG_REMOVED,
                             bg_format(gate->arena,
                                       "%s:%d has this case, and the suite no longer does",
                                       baseline->path, entry->line));
            bg_gate_finish(gate, result, false);
        }
    return removed;
}
