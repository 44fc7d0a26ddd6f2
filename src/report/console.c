/* Results as text. */
#include "base/number.h"
#include "base/text.h"
#include "report/report.h"
#include "report/words.h"

#include <string.h>

enum { MAX_BLOCKS = 20, MAX_LINES = 40 };

static void print_line(bg_arena *arena, const bg_result *result, const char *name, FILE *out) {
    fprintf(out, "%-11s %-30s %s", bg_verdict_text(arena, result), name,
            bg_headline(arena, result));
    const bg_metric_result *leading = bg_judgement_leading(&result->judgement);
    BG_EACH (figure, result->judgement.metrics) {
        if (figure == leading) continue;
        fprintf(out, "; %s %s", figure->metric.name, bg_time_text(figure->measured).text);
        if (figure->is_judged)
            fprintf(out, " (%+.1f%%, limit %s)", 100 * bg_metric_change(figure),
                    bg_percent_text(arena, figure->limit));
    }
    fputs(result->unchecked ? "; unchecked\n" : "\n", out);
}

static void print_block(bg_arena *arena, const bg_result *result, FILE *out) {
    fprintf(out, "%s%s: %s (%s)\n", result->outcome >= BG_FAILED ? "FAILED, " : "",
            bg_verdict_text(arena, result), result->name, bg_place_text(arena, result));
    char *rest = bg_copy(arena, bg_details(arena, result));
    for (const char *line = NULL; (line = strsep(&rest, "\n"));)
        if (*line) fprintf(out, "    %s\n", line);
}

void bg_print_result(const bg_result *result, FILE *out) {
    bg_arena arena = {0};
    if (bg_is_plain_pass(result))
        print_line(&arena, result, result->name, out);
    else
        print_block(&arena, result, out);
    fflush(out);
    bg_arena_free(&arena);
}

void bg_print_environment(bg_arena *arena, const bg_results *results, FILE *out) {
    const char *environment = bg_environment_text(arena, results);
    if (*environment) fprintf(out, "The environment changed since the baseline: %s\n", environment);
}

void bg_report_summary(bg_arena *arena, const bg_result_set *set, FILE *out) {
    bg_print_environment(arena, &set->current, out);
    fprintf(out, "benchgate: %s\n", bg_tally_text(arena, &set->current));
    size_t shown = 0, left_out = 0;
    BG_EACH (result, set->current)
        if (result->outcome >= BG_FAILED && ++shown <= MAX_BLOCKS) print_block(arena, result, out);
    left_out = shown > MAX_BLOCKS ? shown - MAX_BLOCKS : 0;
    shown = 0;
    /* On a machine with no GPU, the count says all that there is to say. */
    BG_EACH (result, set->current) {
        if (result->outcome >= BG_FAILED || bg_is_plain_pass(result) ||
            result->judgement.verdict == BG_NO_DEVICE)
            continue;
        if (++shown <= MAX_LINES)
            print_line(arena, result,
                       bg_format(arena, "%s/%s", bg_suite_text(arena, result), result->name), out);
        else
            left_out++;
    }
    if (left_out) fprintf(out, "%zu more are in the reports.\n", left_out);
}

static void print_measurement(const char *metric, const char *what, double value, FILE *out) {
    /* CTest finds the tag with a regular expression, so the name must be plain. */
    bg_arena arena = {0};
    fprintf(out, "<CTestMeasurement type=\"numeric/double\" name=\"%s %s\">%s</CTestMeasurement>\n",
            bg_slug(&arena, metric), what, bg_digits(value, 7).text);
    bg_arena_free(&arena);
}

void bg_print_measurements(const bg_result *result, FILE *out) {
    BG_EACH (figure, result->judgement.metrics) {
        const bg_metric *metric = &figure->metric;
        if (!metric->gated) continue;
        print_measurement(metric->name, "ns", figure->measured, out);
        if (figure->is_judged)
            print_measurement(metric->name, "change percent", 100 * bg_metric_change(figure), out);
    }
}
