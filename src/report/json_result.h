/* One result as JSON, and the few words in which the JSON reports are built. */
#ifndef BG_REPORT_JSON_RESULT_H
#define BG_REPORT_JSON_RESULT_H

#include "store/result.h"

#include <json-c/json.h>

typedef struct {
    bg_arena *arena;
    bool for_page; /* only what the HTML page draws, and the texts that it shows */
    bool is_brief; /* only its row there */
} bg_json_form;

/* `past` holds the case's results in order of time. The caller frees the object. */
json_object *bg_result_json(const bg_json_form *form, const bg_result *result,
                            const bg_results *past);

static inline json_object *set(json_object *object, const char *key, json_object *value) {
    json_object_object_add_ex(object, key, value, JSON_C_OBJECT_ADD_KEY_IS_NEW);
    return value;
}

static inline json_object *append(json_object *array, json_object *value) {
    json_object_array_add(array, value);
    return value;
}

static inline void set_text(json_object *object, const char *key, const char *text) {
    if (text) set(object, key, json_object_new_string(text));
}

static inline void set_count(json_object *object, const char *key, uint64_t count) {
    set(object, key, json_object_new_uint64(count));
}

#endif
