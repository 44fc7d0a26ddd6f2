/* Reading other tools' JSON with json-c. Every getter takes NULL, or a value of the wrong type,
 * and gives an empty answer. The caller frees what the readers return with json_object_put(). */
#ifndef BG_SOURCE_FOREIGN_JSON_H
#define BG_SOURCE_FOREIGN_JSON_H

#include "base/arena.h"
#include "base/error.h"

#include <json-c/json.h>

/* The object or array that fills a file of at most 64 MiB, or NULL. */
json_object *bg_json_read(const char *path, bg_error *err);

/* What a program printed to `file`, with each NUL as a line break; empty if there is nothing. */
const char *bg_printed_text(bg_arena *arena, const char *file);

/* The first object with an array at `key` among whatever else a program printed, or NULL. */
json_object *bg_json_printed(const char *text, const char *key);

json_object *bg_json_get(json_object *object, const char *key);
size_t bg_json_length(json_object *array);
json_object *bg_json_at(json_object *array, size_t index);
const char *bg_json_text(json_object *object, const char *key); /* NULL if absent */
bool bg_json_flag(json_object *object, const char *key);

/* A number, or a string that holds one; otherwise NaN. */
double bg_json_number(json_object *object, const char *key);

#endif
