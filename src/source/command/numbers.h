/* The numbers that --higher-is-better and --lower-is-better pick from a command's output. */
#ifndef BG_SOURCE_COMMAND_NUMBERS_H
#define BG_SOURCE_COMMAND_NUMBERS_H

#include "source/program.h"

enum { BG_MAX_NUMBER_PATTERNS = 32 };

typedef struct bg_number_patterns bg_number_patterns;

/* The program's patterns, compiled; or NULL if one is not valid. */
bg_number_patterns *bg_number_patterns_of(bg_arena *arena, const bg_program *program,
                                          bg_error *err);

/* Appends a gated row for each pattern, with a sample for each of its matches. Fails if a
 * pattern matches nothing, or anything but a positive number. */
bool bg_add_printed_numbers(bg_arena *arena, const bg_number_patterns *patterns, const char *output,
                            bg_rows *rows, bg_error *err);

#endif
