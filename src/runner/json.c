#include "runner/json.h"

#include "base/file.h"
#include "base/number.h"

#include <math.h>
#include <string.h>

json_object *bg_json_read(const char *path, bg_error *err) {
    bg_arena arena = {0};
    size_t length = 0;
    const char *text = bg_file_read(&arena, path, 64 * BG_MIB, &length, err);
    json_object *root = NULL;
    if (text) {
        size_t mark = strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
        json_tokener *parser = bg_must(json_tokener_new());
        json_tokener_set_flags(parser, JSON_TOKENER_STRICT);
        root = json_tokener_parse_ex(parser, text + mark, (int)(length - mark));
        enum json_tokener_error status = json_tokener_get_error(parser);
        size_t line = 1;
        for (size_t i = 0; !root && i < json_tokener_get_parse_end(parser); i++)
            line += text[mark + i] == '\n';
        json_tokener_free(parser);
        if (status != json_tokener_success)
            bg_error_set(err, "%s:%zu: not JSON in UTF-8: %s", path, line,
                         status == json_tokener_continue ? "the file is cut off"
                                                         : json_tokener_error_desc(status));
        else if (!json_object_is_type(bg_json_get(root, "benchmarks"), json_type_array))
            bg_error_set(err, "%s: has no \"benchmarks\" array", path);
    }
    bg_arena_free(&arena);
    if (json_object_is_type(bg_json_get(root, "benchmarks"), json_type_array)) return root;
    json_object_put(root);
    return NULL;
}

const bg_adapter *bg_json_kind(const char *path, bg_error *err) {
    json_object *root = bg_json_read(path, err);
    if (!root) return NULL;
    const bg_adapter *adapter =
        bg_json_get(root, "devices") ? &bg_nvbench_adapter : &bg_google_benchmark_adapter;
    json_object_put(root);
    return adapter;
}

json_object *bg_json_get(json_object *object, const char *key) {
    return json_object_object_get(object, key);
}

size_t bg_json_length(json_object *array) {
    return json_object_is_type(array, json_type_array) ? json_object_array_length(array) : 0;
}

json_object *bg_json_at(json_object *array, size_t index) {
    return index < bg_json_length(array) ? json_object_array_get_idx(array, index) : NULL;
}

const char *bg_json_text(json_object *object, const char *key) {
    json_object *value = bg_json_get(object, key);
    return json_object_is_type(value, json_type_string) ? json_object_get_string(value) : NULL;
}

bool bg_json_flag(json_object *object, const char *key) {
    /* Not just any true value: a user's counter may be called "skipped". */
    json_object *value = bg_json_get(object, key);
    return json_object_is_type(value, json_type_boolean) && json_object_get_boolean(value);
}

double bg_json_number(json_object *object, const char *key) {
    json_object *value = bg_json_get(object, key);
    if (json_object_is_type(value, json_type_double) || json_object_is_type(value, json_type_int))
        return json_object_get_double(value);
    const char *text = bg_json_text(object, key);
    double number = NAN;
    return text && bg_parse_number(text, &number) ? number : NAN;
}

void bg_json_fact(bg_arena *arena, bg_run *run, const char *fact, json_object *object,
                  const char *key) {
    bg_facts_set(arena, &run->facts, fact, json_object_get_string(bg_json_get(object, key)));
}

void bg_run_add_time(bg_arena *arena, bg_run *run, bg_metric like, double time_ns) {
    if (isfinite(time_ns) && time_ns > 0) {
        bg_metric *metric = bg_metrics_find(&run->metrics, like.name);
        if (!metric) *(metric = BG_PUSH(arena, run->metrics)) = like;
        *BG_PUSH(arena, metric->values) = time_ns;
    } else if (like.gated && run->status == BG_RUN_OK) {
        run->status = BG_RUN_ERROR;
        run->message =
            bg_format(arena, "'%s' is %g ns, expected a positive, finite time in a known unit",
                      like.name, time_ns);
    }
}

uint64_t bg_whole_bytes(double per_s, double time_ns) {
    double bytes = per_s * time_ns / 1e9, whole = round(bytes);
    return whole >= 1 && whole < 1e15 && fabs(bytes - whole) <= 1e-6 + whole * 1e-13
               ? (uint64_t)whole
               : 0;
}
