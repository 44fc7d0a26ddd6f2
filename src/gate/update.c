#include "gate/update.h"

#include "base/clock.h"
#include "base/text.h"
#include "gate/check.h"
#include "store/baseline_write.h"
#include "store/result_set.h"

enum { MIN_ACCEPTED_RUNS = 3 };

static bool is_noisy(const bg_gate *gate, const bg_baseline *baseline, const bg_result *result) {
    bg_policy policy = bg_gate_policy(gate, baseline, result->name);
    BG_EACH (figure, result->figures) {
        const bg_metric *metric = &figure->metric;
        if (metric->gated &&
            bg_is_noisy(metric->method, bg_policy_tolerance(&policy, metric->method),
                        &metric->values))
            return true;
    }
    return false;
}

/* --add is for the same code on another card or day, which the gate must agree with. */
static void refuse_if_other_code(const bg_gate *gate, const bg_baseline *baseline,
                                 bg_result *result) {
    if (!bg_is_recorded(bg_baseline_find(baseline, result->name))) return;
    bg_result judged = *result;
    bg_check_runs(gate, baseline, &judged);
    if (judged.verdict == BG_FASTER) judged.verdict = BG_PASS;
    BG_EACH (figure, judged.figures) {
        /* The gate asks for more runs when in doubt, and stops at the first ones that pass. A
         * recording gets no more and is kept whole, so all of its runs count. */
        if (figure->reference_ns > 0 && figure->verdict == BG_PASS)
            figure->verdict =
                bg_verdict_at(figure->reference_ns, figure->measured_ns, figure->limit);
        /* A host may well be quicker than the recorded one. A card is not, past its limit. */
        if (figure->verdict != BG_FASTER || !bg_depends_on_host(figure->metric.method))
            bg_result_worsen(&judged, figure->verdict, judged.message);
    }
    if (judged.verdict == BG_PASS) return;
    *result = judged;
    result->message =
        bg_format(gate->arena,
                  "%s%s--add takes only the same code; update without it to replace the recordings",
                  bg_or_empty(judged.message), judged.message ? "; " : "");
}

static bool run_round(bg_gate *gate, const bg_results *results, const size_t *wanted, size_t round,
                      bg_error *err) {
    for (size_t i = 0; i < results->count; i++) {
        bg_result *result = &results->items[i];
        if (result->verdict != BG_PASS || round > wanted[i]) continue;
        bg_gate_observe(gate, &gate->program, result);
        /* An unreadable file stops the update now, not after minutes of measuring. */
        if (result->model && !bg_gate_baseline(gate, result->model, err)) return false;
    }
    return true;
}

static void conclude(bg_gate *gate, const bg_update *update, bg_result *result, bg_error *err) {
    const bg_baseline *baseline = result->model ? bg_gate_baseline(gate, result->model, err) : NULL;
    bool was_measured = result->verdict == BG_PASS;
    if (was_measured && update->add) refuse_if_other_code(gate, baseline, result);
    bool is_known = baseline && bg_baseline_find(baseline, result->name);
    bg_gate_finish(gate, result, result->verdict == BG_UNSUPPORTED && !is_known);
    if (was_measured && result->verdict != BG_PASS) result->outcome = BG_FAILED;
}

bool bg_update_measure(bg_gate *gate, const bg_update *update, bg_results *results, bg_error *err) {
    size_t rounds = update->runs ? update->runs : BG_BASELINE_RUNS;
    size_t *wanted = bg_arena_alloc(gate->arena, gate->selected.count, sizeof *wanted);
    for (size_t i = 0; i < gate->selected.count; i++) {
        *BG_PUSH(gate->arena, *results) = bg_gate_start(gate, gate->selected.items[i]);
        wanted[i] = rounds;
    }
    double start_s = bg_now_s();
    for (size_t round = 1; round <= rounds; round++) {
        size_t cases = 0;
        bool on_host = false;
        for (size_t i = 0; i < results->count; i++) {
            cases += results->items[i].verdict == BG_PASS && round <= wanted[i];
            on_host |= bg_result_on_host(&results->items[i]);
        }
        if (!cases) break;
        /* A small suite would be done within one of the host's fast or slow spells. */
        if (on_host && !update->runs && round <= BG_BASELINE_RUNS)
            bg_sleep_s(start_s + gate->patience_s * (double)(round - 1) / BG_BASELINE_RUNS -
                       bg_now_s());
        update->on_round(round, rounds, cases);
        if (!run_round(gate, results, wanted, round, err)) return false;
        for (size_t i = 0; i < results->count && round == BG_BASELINE_RUNS && !update->runs; i++) {
            const bg_result *result = &results->items[i];
            if (result->verdict == BG_PASS &&
                is_noisy(gate, bg_gate_baseline(gate, result->model, err), result))
                rounds = wanted[i] = BG_NOISY_RUNS;
        }
    }
    BG_EACH (result, *results)
        conclude(gate, update, result, err);
    return true;
}

static bg_recording recording_of(bg_arena *arena, const bg_result *result) {
    bg_recording recording = {.card = result->card,
                              .date = bg_format(arena, "%.10s", result->time),
                              .commit = result->commit,
                              .disturbed = result->disturbed,
                              .facts = result->facts};
    BG_EACH (figure, result->figures)
        if (figure->metric.gated) BG_PUSH(arena, recording.metrics)->metric = figure->metric;
    return recording;
}

static bool apply(bg_arena *arena, const bg_baseline *baseline, bg_edits *edits,
                  bg_changes *changes, bg_error *err) {
    if (!edits->count) return true;
    bg_baseline before, after;
    if (!bg_baseline_edit(arena, baseline->path, baseline->model, edits, &before, &after, err))
        return false;
    BG_EACH (edit, *edits)
        bg_changes_of_case(arena, &before, &after, edit->name, changes);
    return true;
}

bool bg_update_record(bg_gate *gate, const bg_update *update, const bg_results *results,
                      bg_changes *changes, bg_error *err) {
    bg_arena *arena = gate->arena;
    bg_results removed = update->prune ? bg_check_removed(gate) : (bg_results){0};
    BG_EACH (baseline, gate->opened) {
        bg_edits edits = {0};
        BG_EACH (result, *results)
            if (result->verdict == BG_PASS && bg_same(result->model, baseline->model))
                *BG_PUSH(arena, edits) =
                    (bg_edit){result->name, update->add ? BG_APPEND : BG_REPLACE,
                              recording_of(arena, result)};
        BG_EACH (result, removed)
            if (bg_same(result->model, baseline->model))
                *BG_PUSH(arena, edits) = (bg_edit){.name = result->name, .kind = BG_DROP};
        if (!apply(arena, baseline, &edits, changes, err)) return false;
    }
    return true;
}

/* A check takes few runs on one card, so what the old recordings showed of noise and of the
 * spread between cards is handed on. */
static bg_recording accepted_recording(bg_arena *arena, const bg_baseline *baseline,
                                       const bg_result *result) {
    bg_recording recording = recording_of(arena, result);
    const bg_entry *entry = bg_baseline_find(baseline, result->name);
    bg_policy policy = bg_baseline_policy(arena, baseline, result->name);
    BG_EACH (recorded, recording.metrics) {
        if (!entry) break;
        bg_evidence evidence = bg_entry_evidence(arena, entry, &recorded->metric, &policy,
                                                 result->card, bg_facts_get(&result->facts, "cpu"));
        if (!evidence.cards.count) continue;
        bg_limit limit = bg_limit_from(&evidence);
        recorded->noise = limit.noise;
        recorded->spread = limit.spread;
    }
    return recording;
}

/* Sets the outcome to that of recording the result. */
static bool is_fit_to_record(bg_arena *arena, bg_result *result) {
    bg_verdict verdict = result->verdict;
    const bg_metric_result *figure = bg_result_leading(result);
    bool was_measured = verdict <= BG_FASTER || verdict == BG_NO_BASELINE || verdict == BG_SLOWER;
    bool is_fit =
        was_measured && result->model && figure && figure->metric.values.count >= MIN_ACCEPTED_RUNS;
    result->outcome = is_fit ? BG_PASSED : verdict >= BG_ERROR ? BG_FAILED : BG_SKIPPED;
    if (was_measured && !is_fit)
        result->message =
            bg_format(arena, "measured in fewer than the %d processes that a recording needs",
                      MIN_ACCEPTED_RUNS);
    return is_fit;
}

bool bg_update_accept(bg_arena *arena, const char *baselines, const bg_results *results,
                      const char *pattern, bool prune, bg_results *taken, bg_changes *changes,
                      bg_error *err) {
    bg_baseline baseline = {0};
    bg_edits edits = {0};
    for (size_t i = 0; i < results->count; i++) {
        bg_result result = results->items[i];
        bg_verdict verdict = result.verdict;
        bool is_dropped = prune && verdict == BG_REMOVED && result.model;
        bool is_selected = pattern ? bg_matches(pattern, result.name)
                                   : is_dropped || verdict == BG_SLOWER || verdict == BG_FASTER ||
                                         verdict == BG_NO_BASELINE;
        if (is_selected && (is_dropped || is_fit_to_record(arena, &result))) {
            const char *path =
                bg_baseline_path(arena, baselines, result.model, result.suite, result.variant);
            if (!edits.count && !bg_baseline_open(arena, path, result.model, NULL, &baseline, err))
                return false;
            *BG_PUSH(arena, edits) = (bg_edit){result.name, is_dropped ? BG_DROP : BG_REPLACE,
                                               accepted_recording(arena, &baseline, &result)};
            result.outcome = BG_PASSED;
        }
        if (is_selected) *BG_PUSH(arena, *taken) = result;
        if (i + 1 < results->count && bg_same_suite(&result, &results->items[i + 1])) continue;
        if (!apply(arena, &baseline, &edits, changes, err)) return false;
        edits = (bg_edits){0};
    }
    return true;
}
