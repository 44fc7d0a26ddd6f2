#include "source/foreign/json.h"

#include "base/file.h"
#include "base/number.h"
#include "base/text.h"

#include <math.h>
#include <string.h>

enum { ROW_DEPTH = 3, MAX_BRACES_TRIED = 1000 };

/* Google Benchmark writes a user's counters after its own fields, in the same object, so one that
 * is named "real_time" repeats that key. json-c would keep the counter; this renames it instead. */
static void rename_counters(char *text) {
    static const char *const fields[] = {"name",
                                         "run_name",
                                         "run_type",
                                         "family_index",
                                         "per_family_instance_index",
                                         "repetitions",
                                         "threads",
                                         "aggregate_name",
                                         "error_occurred",
                                         "error_message",
                                         "skipped",
                                         "skip_message",
                                         "iterations",
                                         "real_time",
                                         "cpu_time",
                                         "time_unit"};
    unsigned seen = 0;
    long depth = 0;
    for (char *at = text; *(at += strcspn(at, "\"{}[]")); at++) {
        if (*at != '"') {
            depth += *at == '{' || *at == '[' ? 1 : -1;
            if (depth < ROW_DEPTH) seen = 0;
            continue;
        }
        char *word = ++at;
        for (; *at && *at != '"'; at++)
            at += *at == '\\' && at[1];
        if (!*at) return;
        if (depth != ROW_DEPTH || at[1] != ':') continue;
        *at = '\0';
        int field = bg_word_index(word, fields, BG_COUNT(fields));
        *at = '"';
        if (field >= 0 && seen >> field & 1) *word = '_';
        if (field >= 0) seen |= 1U << field;
    }
}

json_object *bg_json_read(const char *path, bg_error *err) {
    bg_arena arena = {0};
    size_t length = 0;
    char *text = bg_file_read(&arena, path, 64 * BG_MIB, &length, err);
    json_object *root = NULL;
    if (text) {
        rename_counters(text);
        size_t mark = strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
        json_tokener *parser = bg_must(json_tokener_new());
        json_tokener_set_flags(parser, JSON_TOKENER_STRICT);
        root = json_tokener_parse_ex(parser, text + mark, (int)(length - mark));
        enum json_tokener_error status = json_tokener_get_error(parser);
        size_t line = 1;
        for (size_t i = 0; !root && i < json_tokener_get_parse_end(parser); i++)
            line += text[mark + i] == '\n';
        json_tokener_free(parser);
        if (!root)
            bg_error_set(err, "%s:%zu: not JSON in UTF-8: %s", path, line,
                         status == json_tokener_continue  ? "the file is cut off"
                         : status == json_tokener_success ? "it holds only null"
                                                          : json_tokener_error_desc(status));
    }
    bg_arena_free(&arena);
    return root;
}

const char *bg_printed_text(bg_arena *arena, const char *file) {
    size_t length = 0;
    bg_error unused;
    char *text = bg_file_read(arena, file, 1024 * BG_MIB, &length, &unused);
    for (size_t i = 0; text && i < length; i++)
        if (!text[i]) text[i] = '\n';
    return bg_or_empty(text);
}

json_object *bg_json_printed(const char *text, const char *key) {
    bg_arena arena = {0};
    char *copy = bg_copy(&arena, text), *end = copy + strlen(copy);
    json_tokener *parser = bg_must(json_tokener_new());
    json_object *found = NULL;
    char *at = copy;
    for (int tried = 0; !found && tried < MAX_BRACES_TRIED && (at = strchr(at, '{')); tried++) {
        json_tokener_reset(parser);
        json_object *value = json_tokener_parse_ex(parser, at, (int)(end - at));
        size_t parsed = json_tokener_get_parse_end(parser);
        if (json_object_is_type(bg_json_get(value, key), json_type_array)) {
            rename_counters(at);
            json_tokener_reset(parser);
            found = json_tokener_parse_ex(parser, at, (int)(end - at));
        }
        at += value ? parsed : 1;
        json_object_put(value);
    }
    json_tokener_free(parser);
    bg_arena_free(&arena);
    return found;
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
