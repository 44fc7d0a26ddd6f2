/* JSON for scripts, which is also the data of the HTML page. docs/formats.md lists the fields. */
#include "base/number.h"
#include "base/text.h"
#include "report/report.h"
#include "report/words.h"
#include "verdict/evidence.h"
#include "verdict/trend.h"

#include <json-c/json.h>
#include <math.h>

static json_object *set(json_object *object, const char *key, json_object *value) {
    json_object_object_add_ex(object, key, value, JSON_C_OBJECT_ADD_KEY_IS_NEW);
    return value;
}

static json_object *append(json_object *array, json_object *value) {
    json_object_array_add(array, value);
    return value;
}

static json_object *number(double value) {
    return isfinite(value) ? json_object_new_double_s(value, bg_digits(value, 7).text) : NULL;
}

static void set_text(json_object *object, const char *key, const char *text) {
    if (text) set(object, key, json_object_new_string(text));
}

static void set_times(json_object *object, const char *key, const bg_numbers *times_ns) {
    json_object *array = set(object, key, json_object_new_array_ext((int)times_ns->count + 1));
    BG_EACH (time_ns, *times_ns)
        append(array, number(*time_ns));
}

static void add_figure(bg_arena *arena, json_object *figures, const bg_metric_result *figure) {
    const bg_metric *metric = &figure->metric;
    json_object *object = append(figures, json_object_new_object());
    set_text(object, "name", metric->name);
    set_text(object, "method", bg_method_name(metric->method));
    set(object, "gated", json_object_new_boolean(metric->gated));
    if (metric->bytes) set(object, "bytes", json_object_new_uint64(metric->bytes));
    if (metric->flops > 0) set(object, "flops", number(metric->flops));
    if (metric->items > 0) set(object, "items", number(metric->items));
    set(object, "measured_ns", number(figure->measured));
    set_times(object, "runs_ns", &metric->values);
    if (!figure->is_judged) return;
    set_text(object, "verdict", bg_verdict_name(figure->verdict));
    set(object, "baseline_ns", number(figure->reference));
    set_times(object, "baseline_runs_ns", &figure->baseline_values);
    set(object, "change_percent", number(100 * bg_metric_change(figure)));
    set(object, "limit_percent", number(100 * figure->limit));
    set_text(object, "limit_reason", bg_limit_reason(arena, figure));
}

/* The leading metric's times in `past`, which holds this case's results in order of time. */
static void add_history(bg_arena *arena, json_object *object, const bg_metric_result *leading,
                        const bg_results *past) {
    if (!leading || past->count < 2) return;
    json_object *points = set(object, "history", json_object_new_array());
    bg_numbers times_ns = {0};
    BG_EACH (result, *past) {
        const bg_metric_result *figure = bg_judgement_metric(&result->judgement, leading->metric.name);
        if (!figure || !bg_metrics_match(&figure->metric, &leading->metric)) continue;
        json_object *point = append(points, json_object_new_object());
        set_text(point, "commit", result->commit);
        set_text(point, "time", result->time);
        set_text(point, "verdict", bg_verdict_name(result->judgement.verdict));
        set(point, "measured_ns", number(figure->measured));
        *BG_PUSH(arena, times_ns) = figure->measured;
    }
    json_object *array = set(object, "shifts", json_object_new_array());
    bg_shifts shifts = bg_find_shifts(arena, bg_default_tolerance(bg_metric_noise(&leading->metric), leading->metric.unit), &times_ns);
    BG_EACH (shift, shifts) {
        json_object *item = append(array, json_object_new_object());
        set_text(item, "kind", shift->is_step ? "step" : "creep");
        set(item, "first", json_object_new_uint64(shift->first));
        set(item, "last", json_object_new_uint64(shift->last));
        set(item, "change_percent", number(100 * shift->change));
    }
}

static void print_result(const bg_result *result, const bg_results *past, FILE *out) {
    bg_arena arena = {0};
    json_object *object = bg_must(json_object_new_object());
    const char *const texts[][2] = {{"suite", result->suite},
                                    {"variant", result->variant},
                                    {"case", result->name},
                                    {"device", result->judgement.model},
                                    {"card", result->judgement.card},
                                    {"verdict", bg_verdict_name(result->judgement.verdict)},
                                    {"outcome", bg_outcome_name(result->outcome)},
                                    {"time", result->time},
                                    {"commit", result->commit},
                                    {"quarantine", result->judgement.quarantine},
                                    {"message", result->judgement.message},
                                    {"details", bg_details(&arena, result)}};
    for (size_t i = 0; i < BG_COUNT(texts); i++)
        set_text(object, texts[i][0], texts[i][1]);
    set(object, "processes", json_object_new_uint64(result->processes));
    set(object, "unchecked", json_object_new_boolean(result->unchecked));
    json_object *figures =
        set(object, "metrics", json_object_new_array_ext((int)result->judgement.metrics.count + 1));
    BG_EACH (figure, result->judgement.metrics)
        add_figure(&arena, figures, figure);
    const bg_metric_result *leading = bg_judgement_leading(&result->judgement);
    if (leading) set_text(object, "leading_metric", leading->metric.name);
    json_object *facts = set(object, "facts", json_object_new_object());
    BG_EACH (fact, result->judgement.facts)
        set_text(facts, fact->name, fact->value);
    add_history(&arena, object, leading, past);
    fputs(json_object_to_json_string_ext(object, JSON_C_TO_STRING_NOSLASHESCAPE), out);
    json_object_put(object);
    bg_arena_free(&arena);
}

static void print_member(const char *key, const char *text, FILE *out) {
    json_object *value = bg_must(json_object_new_string(text));
    fprintf(out, "\"%s\":%s,", key, json_object_to_json_string(value));
    json_object_put(value);
}

void bg_report_json(bg_arena *arena, const bg_result_set *all, FILE *out) {
    /* One result a line, so that no tree of ten thousand is ever built. */
    fputs("{\"format\":1,", out);
    print_member("summary", bg_tally_text(arena, &all->current), out);
    print_member("environment_changes", bg_environment_text(arena, &all->current), out);
    fputs("\"results\":[", out);
    size_t next = 0;
    BG_EACH (result, all->current) {
        bg_results past = {all->history.items + next, 0};
        for (; next < all->history.count && bg_same_case(&all->history.items[next], result); next++)
            past.count++;
        fputs(result == all->current.items ? "\n" : ",\n", out);
        print_result(result, &past, out);
    }
    fputs("\n]}\n", out);
}
