/* A suite's list of case names. */
#ifndef BG_PROTOCOL_CASES_H
#define BG_PROTOCOL_CASES_H

#include "base/arena.h"
#include "base/error.h"

enum { BG_MAX_CASES = 100000, BG_MAX_NAME_BYTES = 1000 };

/* Fails unless the names are unique, printable UTF-8 and within the limits above. */
bool bg_cases_validate(const bg_strings *names, bg_error *err);

/* `text` if it can be a name; else its start and its hash. */
const char *bg_as_case_name(bg_arena *arena, const char *text);

typedef struct {
    bg_strings names;
    const char *serves, *note;    /* optional; docs/reference.md has what it can serve */
    bg_strings left_out, skipped; /* as in bg_program; only read */
} bg_case_list;

/* Reading appends to the names and does not validate them. */
bool bg_cases_read(bg_arena *arena, const char *path, bg_case_list *list, bg_error *err);
bool bg_cases_write(const bg_case_list *list, const char *path, bg_error *err);

#endif
