/* Elements of any type as doubles, a block at a time so that the loops vectorise. */
#ifndef BG_HARNESS_VALUES_H
#define BG_HARNESS_VALUES_H

#include <benchgate/types.h>

/* Also builds a function for AVX2, and picks at load time. It halves the time of a large check. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define BG_VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define BG_VECTORISED
#endif

void bg_load_block(bg_type type, const void *array, double *values, size_t count);

/* Rounds each value to the nearest that `type` holds, ties to even. */
void bg_round_block(bg_type type, double *values, size_t count);

/* Elements `first` onwards of the random buffer with this seed. */
void bg_random_block(bg_type type, size_t seed, size_t first, double *values, size_t count);

#endif
