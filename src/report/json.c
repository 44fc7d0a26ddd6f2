/* JSON for scripts, which is also the data of the HTML page. docs/reference.md lists the fields. */
#include "report/json.h"

#include "base/number.h"
#include "base/text.h"
#include "diff/pairs.h"
#include "report/figures.h"
#include "report/findings.h"
#include "report/remarks.h"
#include "report/words.h"
#include "store/outcome.h"
#include "verdict/evidence.h"
#include "verdict/trend.h"

#include <json-c/json.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A browser must be able to open the page, so it holds this many of a case's kernels, and details
 * for this many cases of each section. */
enum { PAGE_KERNELS = 24, PAGE_DETAILS = 5000, PAGE_FINDINGS = 200 };

typedef struct {
    bg_arena *arena;
    bool for_page, is_brief;
} writing;

static json_object *set(json_object *object, const char *key, json_object *value) {
    json_object_object_add_ex(object, key, value, JSON_C_OBJECT_ADD_KEY_IS_NEW);
    return value;
}

static json_object *append(json_object *array, json_object *value) {
    json_object_array_add(array, value);
    return value;
}

static json_object *number(double value, int digits) {
    return isfinite(value) ? json_object_new_double_s(value, bg_digits(value, digits).text) : NULL;
}

static void set_text(json_object *object, const char *key, const char *text) {
    if (text) set(object, key, json_object_new_string(text));
}

static void set_count(json_object *object, const char *key, uint64_t count) {
    set(object, key, json_object_new_uint64(count));
}

static json_object *array_of(const bg_numbers *values, int digits) {
    json_object *array = json_object_new_array_ext((int)values->count + 1);
    BG_EACH (value, *values)
        append(array, number(*value, digits));
    return array;
}

/* A value goes under `key`, and a time also under `key`_ns. The page needs it only once. */
static void set_value(const writing *w, json_object *object, const char *key, const bg_row *row,
                      json_object *value) {
    char timed[32];
    snprintf(timed, sizeof timed, "%s_ns", key);
    set(object, key, value);
    if (bg_row_is_time(row) && !w->for_page) set(object, timed, json_object_get(value));
}

static void add_figure(const writing *w, json_object *figures, const bg_judged_row *figure) {
    const bg_row *row = &figure->row;
    int digits = bg_row_digits(row);
    json_object *object = append(figures, json_object_new_object());
    set_text(object, "name", row->name);
    set_text(object, "method", bg_method_name(row->method));
    set_text(object, "unit", bg_row_is_time(row) ? "ns" : row->unit);
    if (row->higher_is_better) set_text(object, "better", "higher");
    set(object, "gated", json_object_new_boolean(row->gated));
    if (row->bytes) set_count(object, "bytes", row->bytes);
    if (row->flops > 0) set(object, "flops", number(row->flops, 7));
    if (row->items > 0) set(object, "items", number(row->items, 7));
    set_value(w, object, "measured", row, number(figure->measured, digits));
    set_value(w, object, "runs", row, array_of(&row->values, digits));
    if (!figure->is_judged) return;
    set_text(object, "verdict", bg_verdict_name(figure->verdict));
    set_value(w, object, "baseline", row, number(figure->reference, digits));
    set_value(w, object, "baseline_runs", row, array_of(&figure->baseline_values, digits));
    if (isfinite(bg_row_change(figure)))
        set(object, "change_percent", number(100 * bg_row_change(figure), 7));
    if (!row->gated) return;
    set(object, "limit_percent", number(100 * figure->limit, 7));
    if (!w->for_page) set_text(object, "limit_reason", bg_limit_reason(w->arena, figure));
    if (figure->anchor.value <= 0) return;
    json_object *anchor = set(object, "anchor", json_object_new_object());
    set(anchor, "value", number(figure->anchor.value, digits));
    set_text(anchor, "commit", figure->anchor.commit);
    set_text(anchor, "date", figure->anchor.date);
    set(anchor, "budget_percent", number(100 * figure->budget, 7));
    set(anchor, "crept", json_object_new_boolean(figure->has_crept));
}

static void add_figures(const writing *w, json_object *object, const bg_judgement *judgement) {
    const bg_judged_row *leading = bg_judgement_leading(judgement);
    json_object *figures =
        set(object, "metrics", json_object_new_array_ext((int)judgement->rows.count + 1));
    BG_EACH (figure, judgement->rows)
        if (!w->is_brief || figure == leading) add_figure(w, figures, figure);
    if (bg_clock_mhz(judgement, false) > 0)
        set(object, "clock_mhz", number(bg_clock_mhz(judgement, false), 4));
    if (leading) set_text(object, "leading_metric", leading->row.name);
    if (!leading || !w->for_page) return;
    bg_figure_texts texts = bg_figure_texts_of(w->arena, leading);
    const char *const cells[] = {texts.baseline, texts.measured, texts.change, texts.limit};
    json_object *array = set(object, "cells", json_object_new_array_ext(BG_COUNT(cells)));
    for (size_t i = 0; i < BG_COUNT(cells); i++)
        append(array, json_object_new_string(cells[i]));
}

static void add_side(const writing *w, json_object *pair, const char *key,
                     const bg_work_item *item) {
    if (!item) return;
    const bg_kernel *kernel = &item->kernel;
    json_object *object = set(pair, key, json_object_new_object());
    set(object, "time_ns", number(kernel->time_ns, 7));
    if (w->for_page) return;
    set(object, "launches", number(kernel->launches, 15));
    set_text(object, "site", kernel->site);
    if (item->is_copy) {
        set_count(object, "bytes", item->bytes);
        return;
    }
    set_text(object, "code", kernel->code);
    set_text(object, "grid", kernel->grid);
    set_text(object, "block", kernel->block);
    set_count(object, "registers", kernel->registers);
    set_count(object, "shared_bytes", kernel->shared_bytes);
    set_count(object, "local_bytes", kernel->local_bytes);
}

/* What changed comes first, by what it added; and then the rest, by its time. */
static double prominence_of(const bg_work_pair *pair) {
    double time_ns = bg_item_time_ns(bg_pair_item(pair));
    bool has_moved = fabs(pair->contribution_ns) > 0.05 * time_ns + 200;
    return bg_pair_has_changed(pair) || has_moved ? fabs(pair->contribution_ns)
                                                  : -1 / (1 + time_ns);
}

static int compare_prominence(const void *a, const void *b) {
    return (prominence_of(a) < prominence_of(b)) - (prominence_of(a) > prominence_of(b));
}

static void add_work(const writing *w, json_object *object, const bg_judgement *judgement) {
    set_text(object, "work", bg_work_word(judgement));
    if (w->is_brief || (!judgement->work.kernels.count && !judgement->work.transfers.count &&
                        !bg_can_pair_work(judgement)))
        return;
    const bg_work *before = bg_can_pair_work(judgement) ? &judgement->baseline_work : &(bg_work){0};
    bg_work_pairs pairs = bg_work_pairs_of(w->arena, before, &judgement->work);
    if (pairs.count) qsort(pairs.items, pairs.count, sizeof *pairs.items, compare_prominence);
    if (w->for_page && pairs.count > PAGE_KERNELS) {
        set_count(object, "more_kernels", pairs.count - PAGE_KERNELS);
        pairs.count = PAGE_KERNELS;
    }
    json_object *array = set(object, "kernels", json_object_new_array_ext((int)pairs.count + 1));
    BG_EACH (pair, pairs) {
        json_object *item = append(array, json_object_new_object());
        set_text(item, bg_pair_item(pair)->is_copy ? "copy" : "name",
                 bg_pair_item(pair)->kernel.name);
        set_text(item, "label", pair->label);
        if (bg_can_pair_work(judgement) && bg_pair_has_changed(pair))
            set_text(item, "change",
                     !pair->before  ? "added"
                     : !pair->after ? "removed"
                                    : pair->changes);
        add_side(w, item, "baseline", pair->before);
        add_side(w, item, "measured", pair->after);
    }
}

static void add_point(const writing *w, json_object *points, const bg_row *row, bg_past_point at,
                      const char *verdict, bg_numbers *values) {
    json_object *point = append(points, json_object_new_object());
    set_text(point, "commit", at.commit);
    set_text(point, "time", bg_or_empty(at.date));
    set_text(point, "verdict", verdict);
    set_value(w, point, "measured", row, number(at.value, bg_row_digits(row)));
    *BG_PUSH(w->arena, *values) = at.value;
}

/* The leading row's values in `past`, which holds this case's results in order of time. With only
 * one of those, the baseline's values from git come before it. */
static void add_history(const writing *w, json_object *object, const bg_result *result,
                        const bg_results *past) {
    const bg_judged_row *leading = bg_judgement_leading(&result->judgement);
    size_t measured = 0;
    BG_EACH (each, *past)
        measured += each->judgement.rows.count > 0;
    if (!leading || measured + result->past.count < 2) return;
    const bg_row *row = &leading->row;
    json_object *points = set(object, "history", json_object_new_array());
    bg_numbers values = {0};
    BG_EACH (point, result->past)
        if (measured < 2) add_point(w, points, row, *point, "recorded", &values);
    BG_EACH (each, *past) {
        const bg_judged_row *figure = bg_judgement_row(&each->judgement, row->name);
        if (figure && bg_rows_match(&figure->row, row))
            add_point(w, points, row, (bg_past_point){each->commit, each->time, figure->measured},
                      bg_verdict_name(each->judgement.verdict), &values);
    }
    bool has_zero = false;
    BG_EACH (value, values)
        has_zero |= *value == 0;
    json_object *array = set(object, "shifts", json_object_new_array());
    double tolerance = fmax(bg_default_tolerance(bg_row_noise(row), row->unit), 1e-6);
    bg_shifts shifts = has_zero ? (bg_shifts){0} : bg_find_shifts(w->arena, tolerance, &values);
    BG_EACH (shift, shifts) {
        json_object *item = append(array, json_object_new_object());
        set_text(item, "kind", shift->is_step ? "step" : "creep");
        set_count(item, "first", shift->first);
        set_count(item, "last", shift->last);
        set(item, "change_percent", number(100 * shift->change, 7));
    }
}

static void add_second_opinion(const writing *w, json_object *object, const bg_result *result) {
    if (!result->second_opinion) return;
    json_object *second = set(object, "second_opinion", json_object_new_object());
    set_text(second, "verdict", bg_verdict_name(result->second_opinion->verdict));
    set(second, "overrules", json_object_new_boolean(bg_is_overruled(result)));
    set_text(second, "message", result->second_opinion->message);
    add_figures(w, second, result->second_opinion);
}

static void add_texts(const writing *w, json_object *object, const bg_result *result) {
    const bg_judgement *judgement = &result->judgement;
    const char *const texts[][2] = {{"suite", result->suite},
                                    {"variant", result->variant},
                                    {"case", result->name},
                                    {"device", judgement->model},
                                    {"verdict", bg_verdict_name(judgement->verdict)},
                                    {"outcome", bg_outcome_name(result->outcome)},
                                    {"type", bg_case_types[judgement->type]},
                                    {"quarantine", judgement->quarantine},
                                    {"renamed_from", judgement->renamed_from},
                                    {"timed_by", result->timed_by},
                                    {"details", w->is_brief ? NULL : bg_details(w->arena, result)}};
    const char *const for_scripts[][2] = {
        {"card", judgement->card},         {"time", result->time},
        {"commit", result->commit},        {"message", judgement->message},
        {"untraced", judgement->untraced}, {"add_card", result->add_card}};
    for (size_t i = 0; i < BG_COUNT(texts); i++)
        set_text(object, texts[i][0], texts[i][1]);
    for (size_t i = 0; i < BG_COUNT(for_scripts) && !w->for_page; i++)
        set_text(object, for_scripts[i][0], for_scripts[i][1]);
}

static json_object *result_object(const writing *w, const bg_result *result,
                                  const bg_results *past) {
    json_object *object = bg_must(json_object_new_object());
    add_texts(w, object, result);
    if (w->for_page) set_count(object, "rank", bg_section_of(result));
    set_text(object, "section", bg_section_titles[bg_section_of(result)]);
    set_count(object, "processes", result->processes);
    set(object, "unchecked", json_object_new_boolean(result->unchecked));
    add_figures(w, object, &result->judgement);
    add_work(w, object, &result->judgement);
    add_second_opinion(w, object, result);
    json_object *facts = set(object, "facts", json_object_new_object());
    BG_EACH (fact, result->judgement.facts)
        if (!w->for_page || bg_same(fact->name, "peak-bandwidth"))
            set_text(facts, fact->name, fact->value);
    add_history(w, object, result, past);
    return object;
}

/* Prints the value and frees it. A '<' is only ever inside a string. */
static void print(json_object *value, bool for_page, FILE *out) {
    for (const char *at =
             json_object_to_json_string_ext(bg_must(value), JSON_C_TO_STRING_NOSLASHESCAPE);
         *at;) {
        size_t length = strcspn(at, for_page ? "<" : "");
        fwrite(at, 1, length, out);
        if (at[length]) fputs("\\u003c", out);
        at += length + (at[length] != '\0');
    }
    json_object_put(value);
}

static void print_member(const char *key, json_object *value, bool for_page, FILE *out) {
    fprintf(out, "\"%s\":", key);
    print(value, for_page, out);
    fputc(',', out);
}

static json_object *notes_on(bg_arena *arena, const bg_result_set *all) {
    json_object *array = json_object_new_array();
    bg_remarks remarks = bg_remarks_on(arena, all);
    BG_EACH (remark, remarks) {
        json_object *note = append(array, json_object_new_object());
        set_text(note, "text", remark->text);
        set_text(note, "command", remark->command);
    }
    return array;
}

static json_object *finding_object(bg_arena *arena, const bg_finding *finding, bool for_page) {
    json_object *object = json_object_new_object();
    set_text(object, "section", bg_section_titles[finding->section]);
    set_text(object, "text", bg_finding_text(arena, finding));
    set_count(object, "count", finding->members.count);
    if (for_page) return object;
    json_object *causes = set(object, "causes", json_object_new_array()),
                *cases = set(object, "cases", json_object_new_array());
    BG_EACH (cause, finding->causes) {
        json_object *item = append(causes, json_object_new_object());
        set_text(item, "text", cause->text);
        json_object *lines = set(item, "lines", json_object_new_array());
        BG_EACH (clue, cause->clues) {
            json_object *line = append(lines, json_object_new_object());
            set_text(line, "site", clue->site);
            set_text(line, "text", clue->text);
        }
    }
    BG_EACH (member, finding->members) {
        json_object *item = append(cases, json_object_new_object());
        const bg_result *result = member->result;
        set_text(item, result ? "suite" : "baseline", result ? result->suite : member->edit->path);
        set_text(item, "case", result ? result->name : member->edit->name);
        set_text(item, "device", result ? result->judgement.model : NULL);
    }
    return object;
}

/* The page has a table for the cases that stand alone and do not block. */
static void print_findings(bg_arena *arena, const bg_result_set *all, bool for_page, FILE *out) {
    bg_findings findings = bg_findings_of(arena, all);
    size_t count = 0;
    fputs("\"findings\":[", out);
    BG_EACH (finding, findings) {
        bool is_minor = finding->section > BG_QUARANTINED && finding->members.count == 1;
        if (for_page && (is_minor || count == PAGE_FINDINGS)) continue;
        bg_arena scratch = {0};
        fputs(count++ ? ",\n" : "\n", out);
        print(finding_object(&scratch, finding, for_page), for_page, out);
        bg_arena_free(&scratch);
    }
    fputs("],", out);
}

/* The history of a result that counts. `rest` moves on past it, and past what does not count. */
static bg_results take_past(bg_results *rest, const bg_result *result) {
    while (rest->count && !bg_same_case(rest->items, result))
        rest->items++, rest->count--;
    bg_results past = {rest->items, 0};
    for (; rest->count && bg_same_case(rest->items, result); rest->items++, rest->count--)
        past.count++;
    return past;
}

/* One result a line, so that no tree of them all is ever built. */
static void print_report(bg_arena *arena, const bg_result_set *all, bool for_page, FILE *out) {
    static const char *const statuses[] = {
        [BG_JOB_PASSED] = "passed", [BG_JOB_SKIPPED] = "skipped", [BG_JOB_FAILED] = "failed"};
    fprintf(out, "{\"format\":1,\"status\":\"%s\",",
            statuses[bg_job_status_of(&all->current, false)]);
    print_member("summary", json_object_new_string(bg_summary_line(arena, all)), for_page, out);
    print_member("environment_changes",
                 json_object_new_string(bg_environment_text(arena, &all->current)), for_page, out);
    print_member("notes", notes_on(arena, all), for_page, out);
    if (all->since) print_member("since", json_object_new_string(all->since), for_page, out);
    print_findings(arena, all, for_page, out);
    fputs("\"results\":[", out);
    bg_results rest = all->history;
    size_t in_section[BG_SECTION_COUNT] = {0};
    BG_EACH (result, all->current) {
        bg_arena scratch = {0};
        writing w = {&scratch, for_page,
                     for_page && ++in_section[bg_section_of(result)] > PAGE_DETAILS};
        bg_results past = take_past(&rest, result);
        fputs(result == all->current.items ? "\n" : ",\n", out);
        print(result_object(&w, result, &past), for_page, out);
        bg_arena_free(&scratch);
    }
    fputs("\n]}\n", out);
}

void bg_report_json(bg_arena *arena, const bg_result_set *all, FILE *out) {
    print_report(arena, all, false, out);
}

void bg_report_page_data(bg_arena *arena, const bg_result_set *all, FILE *out) {
    print_report(arena, all, true, out);
}
