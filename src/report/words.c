#include "report/words.h"

#include "base/number.h"
#include "base/text.h"

#include <string.h>

enum { MAX_ENVIRONMENT_CHANGES = 12 };

static char *spoken(bg_arena *arena, bg_verdict verdict) {
    char *text = bg_copy(arena, bg_verdict_name(verdict)), *dash = strchr(text, '-');
    if (dash) *dash = ' ';
    return text;
}

const char *bg_verdict_text(bg_arena *arena, const bg_result *result) {
    return bg_format(arena, "%s%s", spoken(arena, result->judgement.verdict),
                     result->judgement.quarantine ? ", quarantined" : "");
}

const char *bg_suite_text(bg_arena *arena, const bg_result *result) {
    return result->variant ? bg_format(arena, "%s@%s", result->suite, result->variant)
                           : result->suite;
}

const char *bg_place_text(bg_arena *arena, const bg_result *result) {
    const char *suite = bg_suite_text(arena, result);
    return result->judgement.model ? bg_format(arena, "%s on %s", suite, result->judgement.model) : suite;
}

const char *bg_percent_text(bg_arena *arena, double fraction) {
    return bg_format(arena, fraction < 9 ? "%.3g%%" : "%.0f%%", 100 * fraction);
}

const char *bg_limit_reason(bg_arena *arena, const bg_metric_result *figure) {
    static const char *const widenings[] = {
        [BG_BY_NOISE] = "for noise",
        [BG_BY_OTHER_CARD] = "for a card that is not in the baseline",
        [BG_BY_OTHER_HOST] = "for a machine that is not in the baseline",
        [BG_BY_SAVED_FILES] =
            "because fewer than three files a side show no noise between processes"};
    const char *source = bg_same(figure->tolerance_source, "default")
                             ? "default tolerance"
                             : bg_format(arena, "tolerance of %s", figure->tolerance_source);
    if (figure->basis == BG_BY_TOLERANCE) return source;
    return bg_format(arena, "%s %s, widened %s", source, bg_percent_text(arena, figure->tolerance),
                     widenings[figure->basis]);
}

static const char *figure_text(bg_arena *arena, const bg_metric_result *figure) {
    const char *rates = bg_metric_rates(arena, &figure->metric, figure->measured);
    const char *measured = bg_copy(arena, bg_time_text(figure->measured).text);
    if (figure->is_judged)
        measured = bg_format(arena, "%s -> %s, %+.1f%% (limit %s: %s)",
                             bg_time_text(figure->reference).text, measured,
                             100 * bg_metric_change(figure), bg_percent_text(arena, figure->limit),
                             bg_limit_reason(arena, figure));
    return bg_format(arena, "%s%s%s", measured, *rates ? ", " : "", rates);
}

static const char *processes_text(bg_arena *arena, const bg_result *result) {
    return bg_format(arena, "%zu process%s", result->processes, result->processes == 1 ? "" : "es");
}

const char *bg_headline(bg_arena *arena, const bg_result *result) {
    const bg_metric_result *figure = bg_judgement_leading(&result->judgement);
    if (figure && (result->judgement.verdict <= BG_FASTER || result->judgement.verdict == BG_SLOWER))
        return bg_format(arena, "%s, %s", figure_text(arena, figure),
                         processes_text(arena, result));
    const char *message = bg_or_empty(result->judgement.message);
    return *message ? bg_copy_bytes(arena, message, strcspn(message, "\n"))
                    : spoken(arena, result->judgement.verdict);
}

/* A fact that one side merely lacks, as without NVML, is no sign that the machine changed. */
static bool is_environment(const bg_fact_change *change) {
    return change->before && change->after && bg_fact_is_environment(change->name);
}

static const char *change_text(bg_arena *arena, const bg_fact_change *change) {
    return bg_format(arena, "%s %s -> %s", change->name, change->before ? change->before : "(none)",
                     change->after ? change->after : "(none)");
}

static void print_changes(bg_arena *arena, const bg_result *result, bool environment, FILE *out) {
    BG_EACH (change, result->judgement.changes)
        if (is_environment(change) == environment)
            fprintf(out, "%s: %s\n", environment ? "environment changed" : "changed",
                    change_text(arena, change));
}

static const char *advice_for(bg_verdict verdict) {
    if (verdict == BG_SLOWER) return "if this is intended, accept it with";
    if (verdict == BG_FASTER) return "the baseline is stale; refresh it with";
    return verdict == BG_REMOVED ? "drop it with" : "record it with";
}

const char *bg_details(bg_arena *arena, const bg_result *result) {
    bg_buffer text;
    FILE *out = bg_buffer_open(&text);
    print_changes(arena, result, true, out);
    if (result->judgement.message) fprintf(out, "%s\n", result->judgement.message);
    BG_EACH (figure, result->judgement.metrics)
        fprintf(out, "%s (%s%s): %s\n", figure->metric.name, bg_method_name(figure->metric.method),
                figure->metric.gated ? "" : ", not gated", figure_text(arena, figure));
    if (result->judgement.verdict != BG_PASS) print_changes(arena, result, false, out);
    if (result->processes)
        fprintf(out, "%s%s%s\n", processes_text(arena, result), result->judgement.card ? " on card " : "",
                bg_or_empty(result->judgement.card));
    if (result->unchecked)
        fputs("unchecked: the program has no result check that benchgate can see\n", out);
    if (result->judgement.quarantine)
        fprintf(out, "quarantined, so its speed does not block: %s\n", result->judgement.quarantine);
    if (result->outcome == BG_ERRORED && result->judgement.verdict != BG_ERROR)
        fputs("strict mode makes this a failure\n", out);
    if (result->accept) fprintf(out, "%s:\n  %s\n", advice_for(result->judgement.verdict), result->accept);
    if (result->judgement.output && *result->judgement.output) fprintf(out, "the suite printed:\n%s\n", result->judgement.output);
    return bg_buffer_close(&text, arena);
}

bool bg_was_measured(const bg_result *result) {
    return result->judgement.metrics.count > 0;
}

bg_overview bg_overview_of(const bg_results *results) {
    bg_overview any = {0};
    BG_EACH (result, *results) {
        any.failed |= result->outcome >= BG_FAILED;
        any.passed |= result->outcome == BG_PASSED;
        any.measured |= bg_was_measured(result);
    }
    return any;
}

bool bg_is_plain_pass(const bg_result *result) {
    return result->judgement.verdict == BG_PASS && !result->judgement.quarantine && !result->judgement.message;
}

const char *bg_tally_text(bg_arena *arena, const bg_results *results) {
    size_t counts[BG_WRONG + 1] = {0}, quarantined = 0, unchecked = 0;
    bg_overview any = bg_overview_of(results);
    BG_EACH (result, *results) {
        counts[result->judgement.verdict]++;
        quarantined += result->judgement.quarantine != NULL;
        unchecked += result->unchecked;
    }
    bg_buffer text;
    fputs(any.failed     ? "FAILED"
          : any.passed   ? "passed"
          : any.measured ? "nothing was judged"
                         : "nothing was measured",
          bg_buffer_open(&text));
    const char *separator = ": ";
    for (int verdict = BG_WRONG; verdict >= 0; verdict--) {
        if (!counts[verdict]) continue;
        fprintf(text.file, "%s%zu %s", separator, counts[verdict],
                spoken(arena, (bg_verdict)verdict));
        separator = ", ";
    }
    if (quarantined) fprintf(text.file, "; %zu quarantined", quarantined);
    if (unchecked) fprintf(text.file, "; %zu unchecked", unchecked);
    return bg_buffer_close(&text, arena);
}

const char *bg_environment_text(bg_arena *arena, const bg_results *results) {
    bg_strings seen = {0};
    const char *all = "";
    BG_EACH (result, *results)
        BG_EACH (change, result->judgement.changes) {
            if (!is_environment(change) || seen.count == MAX_ENVIRONMENT_CHANGES) continue;
            const char *text = bg_format(arena, "%.200s", change_text(arena, change));
            if (bg_word_index(text, seen.items, seen.count) >= 0) continue;
            *BG_PUSH(arena, seen) = text;
            all = bg_format(arena, "%s%s%s", all, *all ? "; " : "", text);
        }
    return bg_clean(arena, all);
}
