/* Reading other tools' JSON with json-c. Every getter takes NULL, or a value of the wrong type,
 * and gives an empty answer. */
#ifndef BG_RUNNER_JSON_H
#define BG_RUNNER_JSON_H

#include "runner/program.h"

#include <json-c/json.h>

/* A file of at most 64 MiB that holds an object with a "benchmarks" array, or NULL. The caller
 * frees it with json_object_put(). */
json_object *bg_json_read(const char *path, bg_error *err);

/* The kind of program that wrote such a file, or NULL. */
const bg_adapter *bg_json_kind(const char *path, bg_error *err);

json_object *bg_json_get(json_object *object, const char *key);
size_t bg_json_length(json_object *array);
json_object *bg_json_at(json_object *array, size_t index);
const char *bg_json_text(json_object *object, const char *key); /* NULL if absent */
bool bg_json_flag(json_object *object, const char *key);

/* A number, or a string that holds one; otherwise NaN. */
double bg_json_number(json_object *object, const char *key);

/* Records the value at `key`, of any type, as a fact. */
void bg_json_fact(bg_arena *arena, bg_run *run, const char *fact, json_object *object,
                  const char *key);

/* Adds a time to the run's metric of `like`'s name, which it creates. A gated time that is not
 * positive and finite makes the run an error; one that is only shown is passed over. */
void bg_run_add_time(bg_arena *arena, bg_run *run, bg_metric like, double time_ns);

/* The bytes of one call, from a rate and the call's time: 0 unless that gives a whole number.
 * Anything else would differ from run to run, and read as other work. */
uint64_t bg_whole_bytes(double per_s, double time_ns);

#endif
