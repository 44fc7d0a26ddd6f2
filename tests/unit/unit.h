/* What the Check tests share. Each file defines add_tests(), and main.c runs them. */
#ifndef BG_TESTS_UNIT_H
#define BG_TESTS_UNIT_H

#include <check.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* False skips the whole file. */
bool add_tests(TCase *tests);

/* A path in a folder that lasts for this file's tests. The text is good until the next call. */
const char *scratch_path(const char *name);
const char *scratch_file(const char *name, const char *text);

/* Seeded, so that a property test fails the same way every time. Uniform in [0, 1). */
double draw(uint64_t *state);

#define assert_has(text, part)                                                                     \
    ck_assert_msg(strstr(text, part) != NULL, "'%s' lacks '%s'", text, part)

#define NUMBERS(...)                                                                               \
    ((bg_numbers){(double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double)})

#endif
