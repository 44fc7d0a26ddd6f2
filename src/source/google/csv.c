#include "source/google/csv.h"

#include "base/text.h"
#include "source/foreign/foreign.h"
#include "source/foreign/json.h"

#include <string.h>

/* The user's counters follow these columns. */
static const char HEADING[] = "name,iterations,real_time,cpu_time,time_unit,bytes_per_second,"
                              "items_per_second,label,error_occurred,error_message";
enum { NAME, ITERATIONS, REAL_TIME, CPU_TIME, UNIT, HAS_FAILED = 8, MESSAGE, COLUMNS };

/* Reads the row at `*text`, and moves on to the next. A quoted field may hold line ends. */
static bg_strings read_row(bg_arena *arena, char **text) {
    bg_strings fields = {0};
    char *at = *text;
    for (char ending = ','; ending == ',';) {
        char *end = at;
        *BG_PUSH(arena, fields) = end;
        for (bool is_quoted = false; *at && (is_quoted || !strchr(",\n", *at)); at++)
            if (*at != '"')
                *end++ = *at;
            else if (is_quoted && at[1] == '"')
                *end++ = *at++;
            else
                is_quoted = !is_quoted;
        ending = *at;
        at += ending != '\0';
        *end = '\0';
    }
    *text = at;
    while (fields.count < COLUMNS)
        *BG_PUSH(arena, fields) = "";
    return fields;
}

static void set_text(json_object *row, const char *key, const char *text) {
    json_object_object_add(row, key, json_object_new_string(text));
}

static json_object *row_of(const char *const *fields, const char *name, int twin) {
    json_object *row = bg_must(json_object_new_object());
    set_text(row, "run_name", name);
    if (!bg_same(fields[NAME], name))
        set_text(row, "aggregate_name", fields[NAME] + strlen(name) + 1);
    json_object_object_add(row, "family_index", json_object_new_int(twin));
    set_text(row, "iterations", fields[ITERATIONS]);
    set_text(row, "real_time", fields[REAL_TIME]);
    set_text(row, "cpu_time", fields[CPU_TIME]);
    set_text(row, "time_unit", fields[UNIT]);
    if (*fields[HAS_FAILED]) { /* it says false for a skip */
        bool is_error = bg_same(fields[HAS_FAILED], "true");
        json_object_object_add(row, is_error ? "error_occurred" : "skipped",
                               json_object_new_boolean(1));
        set_text(row, is_error ? "error_message" : "skip_message", fields[MESSAGE]);
    }
    return row;
}

bool bg_google_csv_to_json(bg_arena *arena, const char *file, const char *name) {
    char *text = strstr(bg_copy(arena, bg_printed_text(arena, file)), HEADING);
    if (!text) return false;
    json_object *root = bg_must(json_object_new_object()), *rows = bg_must(json_object_new_array());
    json_object_object_add(root, "benchmarks", rows);
    const char *aggregate = bg_format(arena, "%s_", name);
    int twin = 0;
    text += strcspn(text, "\n"); /* the counters' names may hold any quotes */
    for (bool follows_aggregate = false; *text;) {
        bg_strings fields = read_row(arena, &text);
        bool is_aggregate = strncmp(fields.items[NAME], aggregate, strlen(aggregate)) == 0;
        if (!is_aggregate && !bg_same(fields.items[NAME], name)) continue;
        /* A benchmark's aggregates follow its repetitions, so what follows them is a twin. */
        twin += follows_aggregate && !is_aggregate;
        follows_aggregate = is_aggregate;
        json_object_array_add(rows, row_of(fields.items, name, twin));
    }
    bool ok = bg_json_length(rows) && json_object_to_file(file, root) == 0;
    json_object_put(root);
    return ok;
}
