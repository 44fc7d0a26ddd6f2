#include "report/json_result.h"

#include "base/number.h"
#include "base/text.h"
#include "diff/pairs.h"
#include "report/figures.h"
#include "report/findings.h"
#include "report/words.h"
#include "store/outcome.h"
#include "verdict/trend.h"

#include <math.h>
#include <stdlib.h>

enum { PAGE_KERNELS = 24 };

static json_object *number(double value, int digits) {
    return isfinite(value) ? json_object_new_double_s(value, bg_digits(value, digits).text) : NULL;
}

static json_object *array_of(const bg_numbers *values, int digits) {
    json_object *array = json_object_new_array_ext((int)values->count + 1);
    BG_EACH (value, *values)
        append(array, number(*value, digits));
    return array;
}

/* A value goes under `key`, and a time also under `key`_ns. The page needs it only once. */
static void set_value(const bg_json_form *form, json_object *object, const char *key,
                      const bg_row *row, json_object *value) {
    char timed[32];
    snprintf(timed, sizeof timed, "%s_ns", key);
    set(object, key, value);
    if (bg_row_is_time(row) && !form->for_page) set(object, timed, json_object_get(value));
}

static void add_figure(const bg_json_form *form, json_object *figures,
                       const bg_judged_row *figure) {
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
    set_value(form, object, "measured", row, number(figure->measured, digits));
    set_value(form, object, "runs", row, array_of(&row->values, digits));
    if (!figure->is_judged) return;
    set_text(object, "verdict", bg_verdict_name(figure->verdict));
    set_value(form, object, "baseline", row, number(figure->reference, digits));
    set_value(form, object, "baseline_runs", row, array_of(&figure->baseline_values, digits));
    if (isfinite(bg_row_change(figure)))
        set(object, "change_percent", number(100 * bg_row_change(figure), 7));
    if (!row->gated) return;
    set(object, "limit_percent", number(100 * figure->limit, 7));
    if (!form->for_page) set_text(object, "limit_reason", bg_limit_reason(form->arena, figure));
    if (figure->anchor.value <= 0) return;
    json_object *anchor = set(object, "anchor", json_object_new_object());
    set(anchor, "value", number(figure->anchor.value, digits));
    set_text(anchor, "commit", figure->anchor.commit);
    set_text(anchor, "date", figure->anchor.date);
    set(anchor, "budget_percent", number(100 * figure->budget, 7));
    set(anchor, "crept", json_object_new_boolean(figure->has_crept));
}

static void add_figures(const bg_json_form *form, json_object *object,
                        const bg_judgement *judgement) {
    const bg_judged_row *leading = bg_judgement_leading(judgement);
    json_object *figures =
        set(object, "metrics", json_object_new_array_ext((int)judgement->rows.count + 1));
    BG_EACH (figure, judgement->rows)
        if (!form->is_brief || figure == leading) add_figure(form, figures, figure);
    if (bg_clock_mhz(judgement, false) > 0)
        set(object, "clock_mhz", number(bg_clock_mhz(judgement, false), 4));
    if (leading) set_text(object, "leading_metric", leading->row.name);
    if (!leading || !form->for_page) return;
    bg_figure_texts texts = bg_figure_texts_of(form->arena, leading);
    const char *const cells[] = {texts.baseline, texts.measured, texts.change, texts.limit};
    json_object *array = set(object, "cells", json_object_new_array_ext(BG_COUNT(cells)));
    for (size_t i = 0; i < BG_COUNT(cells); i++)
        append(array, json_object_new_string(cells[i]));
}

static void add_side(const bg_json_form *form, json_object *pair, const char *key,
                     const bg_work_item *item) {
    if (!item) return;
    const bg_kernel *kernel = &item->kernel;
    json_object *object = set(pair, key, json_object_new_object());
    set(object, "time_ns", number(kernel->time_ns, 7));
    if (form->for_page) return;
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

static void add_work(const bg_json_form *form, json_object *object, const bg_judgement *judgement) {
    set_text(object, "work", bg_work_word(judgement));
    if (form->is_brief || (!judgement->work.kernels.count && !judgement->work.transfers.count &&
                           !bg_can_pair_work(judgement)))
        return;
    const bg_work *before = bg_can_pair_work(judgement) ? &judgement->baseline_work : &(bg_work){0};
    bg_work_pairs pairs = bg_work_pairs_of(form->arena, before, &judgement->work);
    if (pairs.count) qsort(pairs.items, pairs.count, sizeof *pairs.items, compare_prominence);
    if (form->for_page && pairs.count > PAGE_KERNELS) {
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
        add_side(form, item, "baseline", pair->before);
        add_side(form, item, "measured", pair->after);
    }
}

static void add_point(const bg_json_form *form, json_object *points, const bg_row *row,
                      bg_past_point at, const char *verdict, bg_numbers *values) {
    json_object *point = append(points, json_object_new_object());
    set_text(point, "commit", at.commit);
    set_text(point, "time", bg_or_empty(at.date));
    set_text(point, "verdict", verdict);
    set_value(form, point, "measured", row, number(at.value, bg_row_digits(row)));
    *BG_PUSH(form->arena, *values) = at.value;
}

/* The leading row's values in `past`, which holds this case's results in order of time. With only
 * one of those, the baseline's values from git come before it. */
static void add_history(const bg_json_form *form, json_object *object, const bg_result *result,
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
        if (measured < 2) add_point(form, points, row, *point, "recorded", &values);
    BG_EACH (each, *past) {
        const bg_judged_row *figure = bg_judgement_row(&each->judgement, row->name);
        if (figure && bg_rows_match(&figure->row, row))
            add_point(form, points, row,
                      (bg_past_point){each->commit, each->time, figure->measured},
                      bg_verdict_name(each->judgement.verdict), &values);
    }
    bool has_zero = false;
    BG_EACH (value, values)
        has_zero |= *value == 0;
    json_object *array = set(object, "shifts", json_object_new_array());
    double tolerance = fmax(bg_default_tolerance(bg_row_noise(row), row->unit), 1e-6);
    bg_shifts shifts = has_zero ? (bg_shifts){0} : bg_find_shifts(form->arena, tolerance, &values);
    BG_EACH (shift, shifts) {
        json_object *item = append(array, json_object_new_object());
        set_text(item, "kind", shift->is_step ? "step" : "creep");
        set_count(item, "first", shift->first);
        set_count(item, "last", shift->last);
        set(item, "change_percent", number(100 * shift->change, 7));
    }
}

static void add_second_opinion(const bg_json_form *form, json_object *object,
                               const bg_result *result) {
    if (!result->second_opinion) return;
    json_object *second = set(object, "second_opinion", json_object_new_object());
    set_text(second, "verdict", bg_verdict_name(result->second_opinion->verdict));
    set(second, "overrules", json_object_new_boolean(bg_is_overruled(result)));
    set_text(second, "message", result->second_opinion->message);
    add_figures(form, second, result->second_opinion);
}

static void add_texts(const bg_json_form *form, json_object *object, const bg_result *result) {
    const bg_judgement *judgement = &result->judgement;
    const char *const texts[][2] = {
        {"suite", result->suite},
        {"variant", result->variant},
        {"case", result->name},
        {"device", judgement->model},
        {"verdict", bg_verdict_name(judgement->verdict)},
        {"outcome", bg_outcome_name(result->outcome)},
        {"type", bg_case_types[judgement->type]},
        {"quarantine", judgement->quarantine},
        {"renamed_from", judgement->renamed_from},
        {"timed_by", result->timed_by},
        {"details", form->is_brief ? NULL : bg_details(form->arena, result)}};
    const char *const for_scripts[][2] = {
        {"card", judgement->card},         {"time", result->time},
        {"commit", result->commit},        {"message", judgement->message},
        {"untraced", judgement->untraced}, {"add_card", result->add_card}};
    for (size_t i = 0; i < BG_COUNT(texts); i++)
        set_text(object, texts[i][0], texts[i][1]);
    for (size_t i = 0; i < BG_COUNT(for_scripts) && !form->for_page; i++)
        set_text(object, for_scripts[i][0], for_scripts[i][1]);
}

json_object *bg_result_json(const bg_json_form *form, const bg_result *result,
                            const bg_results *past) {
    json_object *object = bg_must(json_object_new_object());
    add_texts(form, object, result);
    if (form->for_page) set_count(object, "rank", bg_section_of(result));
    set_text(object, "section", bg_section_titles[bg_section_of(result)]);
    set_count(object, "processes", result->processes);
    set(object, "unchecked", json_object_new_boolean(result->unchecked));
    add_figures(form, object, &result->judgement);
    add_work(form, object, &result->judgement);
    add_second_opinion(form, object, result);
    json_object *facts = set(object, "facts", json_object_new_object());
    BG_EACH (fact, result->judgement.facts)
        if (!form->for_page || bg_same(fact->name, "peak-bandwidth"))
            set_text(facts, fact->name, fact->value);
    add_history(form, object, result, past);
    return object;
}
