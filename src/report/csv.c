/* CSV: a row for each metric of each result. Columns are only ever added at the end. */
#include "base/number.h"
#include "base/text.h"
#include "report/report.h"
#include "report/words.h"

#include <string.h>

static void put_text(const char *text, FILE *out) {
    text = bg_or_empty(text);
    /* A spreadsheet would take these for the start of a formula. */
    const char *first = text + strspn(text, " ");
    bool is_formula = *first && strchr("=+-@\t\r\n", *first),
         quoted = is_formula || strpbrk(text, ",;\"\r\n\t");
    fputs(is_formula ? "\"'" : quoted ? "\"" : "", out);
    for (; *text; text++)
        fprintf(out, *text == '"' ? "\"%c" : "%c", *text);
    fputs(quoted ? "\"," : ",", out);
}

static void put_number(bool present, double value, int digits, FILE *out) {
    fprintf(out, "%s,", present ? bg_digits(value, digits).text : "");
}

static void put_row(const bg_result *result, const bg_metric_result *figure, FILE *out) {
    const bg_metric *metric = &figure->metric;
    bool measured = metric->name != NULL, judged = figure->is_judged;
    const char *const texts[] = {result->suite,
                                 result->variant,
                                 result->name,
                                 result->judgement.model,
                                 result->judgement.card,
                                 bg_verdict_name(result->judgement.verdict),
                                 bg_outcome_name(result->outcome),
                                 metric->name,
                                 measured ? bg_method_name(metric->method) : "",
                                 !measured       ? ""
                                 : metric->gated ? "true"
                                                 : "false"};
    for (size_t i = 0; i < BG_COUNT(texts); i++)
        put_text(texts[i], out);
    put_number(measured, figure->measured, 7, out);
    put_number(judged, figure->reference, 7, out);
    put_number(judged, judged ? 100 * bg_metric_change(figure) : 0, 5, out);
    put_number(judged, 100 * figure->limit, 5, out);
    put_number(metric->bytes > 0, (double)metric->bytes, 17, out);
    const double amounts[] = {(double)metric->bytes, metric->flops, metric->items};
    for (size_t i = 0; i < BG_COUNT(amounts); i++)
        put_number(amounts[i] > 0, measured ? amounts[i] / figure->measured * 1e9 : 0, 7, out);
    fprintf(out, "%zu,", result->processes);
    put_text(result->commit, out);
    put_text(result->time, out);
    put_text(result->judgement.message, out);
    fputs(result->unchecked ? "true\n" : "false\n", out);
}

void bg_report_csv(bg_arena *arena, const bg_result_set *set, FILE *out) {
    (void)arena;
    fputs("suite,variant,case,device,card,verdict,outcome,metric,method,gated,measured_ns,baseline_"
          "ns,"
          "change_percent,limit_percent,bytes,bytes_per_s,flops_per_s,items_per_s,processes,commit,"
          "time,message,unchecked\n",
          out);
    BG_EACH (result, set->history) {
        if (!result->judgement.metrics.count) put_row(result, &(bg_metric_result){0}, out);
        BG_EACH (figure, result->judgement.metrics)
            put_row(result, figure, out);
    }
}
