/* CSV: a row for each row of each result. Columns are only ever added at the end. */
#include "base/number.h"
#include "base/text.h"
#include "diff/causes.h"
#include "report/report.h"
#include "report/words.h"

#include <math.h>
#include <string.h>

static void put_cell(const char *text, char end, FILE *out) {
    text = bg_or_empty(text);
    /* A spreadsheet would take these for the start of a formula. */
    const char *first = text + strspn(text, " ");
    bool is_formula = *first && strchr("=+-@\t\r\n", *first),
         quoted = is_formula || strpbrk(text, ",;\"\r\n\t");
    fputs(is_formula ? "\"'" : quoted ? "\"" : "", out);
    for (; *text; text++) {
        if (*text == '"') putc('"', out);
        putc(*text, out);
    }
    fprintf(out, "%s%c", quoted ? "\"" : "", end);
}

static void put_text(const char *text, FILE *out) {
    put_cell(text, ',', out);
}

static void put_number(bool present, double value, int digits, FILE *out) {
    fprintf(out, "%s,", present ? bg_digits(value, digits).text : "");
}

static bool is_time(const bg_judged_row *figure) {
    return figure->row.name && bg_row_is_time(&figure->row);
}

static void put_change(const bg_judged_row *figure, FILE *out) {
    double change = figure->is_judged ? 100 * bg_row_change(figure) : 0,
           limit = 100 * figure->limit;
    bool look_alike = bg_same(bg_digits(fabs(change), 5).text, bg_digits(limit, 5).text);
    int digits = look_alike && figure->verdict == BG_SLOWER ? 12 : 5;
    put_number(figure->is_judged && isfinite(change), change, digits, out);
    put_number(figure->is_judged && figure->row.gated, limit, digits, out);
}

static void put_columns_of_1_0(const bg_result *result, const bg_judged_row *figure, FILE *out) {
    const bg_row *row = &figure->row;
    bool measured = row->name != NULL;
    const char *const texts[] = {result->suite,
                                 result->variant,
                                 result->name,
                                 result->judgement.model,
                                 result->judgement.card,
                                 bg_verdict_name(result->judgement.verdict),
                                 bg_outcome_name(result->outcome),
                                 row->name,
                                 measured ? bg_method_name(row->method) : "",
                                 !measured    ? ""
                                 : row->gated ? "true"
                                              : "false"};
    for (size_t i = 0; i < BG_COUNT(texts); i++)
        put_text(texts[i], out);
    put_number(is_time(figure), figure->measured, 7, out);
    put_number(is_time(figure) && figure->is_judged, figure->reference, 7, out);
    put_change(figure, out);
    put_number(row->bytes > 0, (double)row->bytes, 17, out);
    const double amounts[] = {(double)row->bytes, row->flops, row->items};
    for (size_t i = 0; i < BG_COUNT(amounts); i++)
        put_number(is_time(figure) && amounts[i] > 0,
                   is_time(figure) ? amounts[i] / figure->measured * 1e9 : 0, 7, out);
    fprintf(out, "%zu,", result->processes);
    put_text(result->commit, out);
    put_text(result->time, out);
    put_text(result->judgement.message, out);
    fputs(result->unchecked ? "true," : "false,", out);
}

static void put_second_opinion(const bg_judgement *second, const char *row, FILE *out) {
    const bg_judged_row *figure = second ? bg_judgement_row(second, row) : NULL;
    put_text(second ? bg_verdict_name(second->verdict) : "", out);
    put_change(figure ? figure : &(bg_judged_row){0}, out);
}

static void put_row(const bg_result *result, const bg_judged_row *figure, bool is_superseded,
                    bg_clue cause, FILE *out) {
    const bg_row *row = &figure->row;
    put_columns_of_1_0(result, figure, out);
    put_number(row->name != NULL, figure->measured, bg_row_digits(row), out);
    put_number(figure->is_judged, figure->reference, bg_row_digits(row), out);
    put_text(is_time(figure) ? "ns" : row->unit, out);
    put_text(!row->name ? "" : row->higher_is_better ? "higher" : "lower", out);
    put_text(bg_work_word(&result->judgement), out);
    put_second_opinion(result->second_opinion, row->name, out);
    put_text(is_superseded ? "true" : "false", out);
    put_text(cause.text, out);
    put_cell(cause.site, '\n', out);
}

static void put_rows(const bg_result *result, bool is_superseded, FILE *out) {
    bg_arena arena = {0};
    bg_causes causes = bg_case_causes(&arena, &result->judgement);
    bg_clue first = {0};
    if (causes.count) {
        const bg_clue *clue = causes.items->clues.items;
        first.site = clue ? clue->site : NULL;
        first.text = bg_one_line(&arena, bg_format(&arena, "%s%s%s", causes.items->text,
                                                   clue ? ": " : "", clue ? clue->text : ""));
    }
    if (!result->judgement.rows.count)
        put_row(result, &(bg_judged_row){0}, is_superseded, first, out);
    BG_EACH (figure, result->judgement.rows)
        put_row(result, figure, is_superseded, first, out);
    bg_arena_free(&arena);
}

void bg_report_csv(bg_arena *arena, const bg_result_set *set, FILE *out) {
    (void)arena;
    fputs("suite,variant,case,device,card,verdict,outcome,metric,method,gated,measured_ns,"
          "baseline_ns,change_percent,limit_percent,bytes,bytes_per_s,flops_per_s,items_per_s,"
          "processes,commit,time,message,unchecked,measured,baseline,unit,better,work,"
          "second_verdict,second_change_percent,second_limit_percent,superseded,cause,site\n",
          out);
    BG_EACH (result, set->history)
        put_rows(result, bg_is_superseded(set, result), out);
    for (size_t i = set->current.count - set->added; i < set->current.count; i++)
        put_rows(&set->current.items[i], false, out);
}
