/* Numbers as text, the same in every locale. */
#ifndef BG_BASE_NUMBER_H
#define BG_BASE_NUMBER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Returned by value, so that `bg_time_text(ns).text` can be an argument of printf. */
typedef struct {
    char text[48];
} bg_number_text;

/* Parse a finite decimal number that fills all of the text. */
bool bg_parse_span(const char *text, size_t length, double *value);
bool bg_parse_number(const char *text, double *value);
bool bg_parse_count(const char *text, uint64_t *value);

/* Parses "2.5" or "2.5%", from 0 to 10,000, into a fraction. */
bool bg_parse_percent(const char *text, double *fraction);

/* With BG_EXACT_DIGITS, the text parses to the very same value. Infinity, which would not parse at
 * all, is written as 1e+308. */
enum { BG_EXACT_DIGITS = 0 };
bg_number_text bg_digits(double value, int significant);

bg_number_text bg_time_text(double ns);                      /* 70.11 us */
bg_number_text bg_rate_text(double per_s, const char *unit); /* 2.871 TB/s */
bg_number_text bg_size_text(size_t size);                    /* 64Ki, 1000 */

#endif
