/* Elements of any type as doubles, a block at a time so that the loops vectorise.
 * Counts and positions here are of parts, of which a complex element has two. */
#ifndef BG_HARNESS_VALUES_H
#define BG_HARNESS_VALUES_H

#include "harness/random.h"

/* Also builds a function for AVX2, and picks at load time. It halves the time of a large check. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define BG_VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define BG_VECTORISED
#endif

bool bg_type_is_known(bg_type type);
size_t bg_type_parts(bg_type type);

/* The ends of the type's finite range, or of the integers in it that a double holds exactly. */
double bg_type_lowest(bg_type type);
double bg_type_highest(bg_type type);

void bg_load_block(bg_type type, const void *array, double *values, size_t count);

/* Rounds each value to the nearest that `type` holds, ties to even. */
void bg_round_block(bg_type type, double *values, size_t count);

/* Stores a value that has been rounded. */
void bg_store_part(bg_type type, void *array, size_t index, double value);

/* An input's values from `first` onwards, rounded to its type. */
void bg_input_block(const bg_recipe *recipe, size_t first, double *values, size_t count);

#endif
