/* Text from users and suites, made safe for files, reports and shells. */
#ifndef BG_BASE_TEXT_H
#define BG_BASE_TEXT_H

#include "base/arena.h"
#include "base/error.h"

#include <stdint.h>

#define BG_SPACE " \t\r\n"

/* Optional text is NULL when absent. These treat NULL as empty. */
const char *bg_or_empty(const char *text);
int bg_order(const char *a, const char *b);
bool bg_same(const char *a, const char *b);

/* The position of `word` in a table of `count` words, or -1. */
int bg_word_index(const char *word, const char *const *words, size_t count);

/* True if `word` is one of the space-separated `words`. */
bool bg_is_among(const char *word, const char *words);

bool bg_starts_with_any(const char *text, const bg_strings *starts);

/* A copy sorted by bytes, and a search in such a copy. */
bg_strings bg_sorted(bg_arena *arena, const bg_strings *strings);
bool bg_strings_have(const bg_strings *sorted, const char *text);

/* Valid UTF-8 that XML can hold: bad bytes and control characters other than tab and newline
 * become U+FFFD, and carriage returns are dropped. */
char *bg_clean_bytes(bg_arena *arena, const char *text, size_t length);
char *bg_clean(bg_arena *arena, const char *text);

/* Cleans, trims and turns each run of white space into one space. */
char *bg_one_line(bg_arena *arena, const char *text);

/* True for non-empty UTF-8 without control characters. */
bool bg_is_name(const char *text);

/* Lower-case ASCII letters and digits with dashes between them, at most 64 bytes; may be empty. */
char *bg_slug(bg_arena *arena, const char *text);

/* `text` as one word of a POSIX shell command. */
char *bg_shell_word(bg_arena *arena, const char *text);

/* pattern.c: a POSIX extended regular expression, compiled once and freed with the arena; or NULL.
 * It is matched in about linear time. */
typedef struct bg_pattern bg_pattern;
const bg_pattern *bg_pattern_compile(bg_arena *arena, const char *text, bg_error *err);
bool bg_pattern_matches(const bg_pattern *pattern, const char *text);

/* Finds the next match from `end` on. The group is the first parentheses, or else the match. */
typedef struct {
    const char *text;
    size_t length, start, end, group_start, group_end;
} bg_search;
bool bg_pattern_find(const bg_pattern *pattern, bg_search *search);

/* For a pattern that is used once, on short text. One that is not valid matches nothing. */
bool bg_matches(const char *pattern, const char *text);

/* FNV-1a. Stored file and card names depend on it, so it never changes. */
uint64_t bg_hash(const char *text);

/* Eight hex digits of the hash. */
char *bg_short_hash(bg_arena *arena, const char *text);

#endif
