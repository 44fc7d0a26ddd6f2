/* A case's inputs. They have the same values in every run, on the host and on the device, and
 * each input of a case has others. <benchgate/benchgate.h> includes this. */
#ifndef BENCHGATE_INPUTS_H
#define BENCHGATE_INPUTS_H

#include <benchgate/suite.h>
#include <benchgate/types.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    BG_ANY_VALUE_,
    BG_UNIFORM_,
    BG_NORMAL_,
    BG_INDICES_,
    BG_SHUFFLED_,
    BG_SEQUENCE_
} bg_distribution_kind_;

/* Which values an input takes. Make one with the functions below. Values are rounded to the
 * input's type, and each part of a complex number takes one. A range that the type cannot hold
 * fails the case; 64-bit integers go up to 2^53. */
typedef struct {
    bg_distribution_kind_ kind;
    double first, second;
} bg_distribution;

/* Floats lie in [-1, 1]; 8- and 16-bit integers take any value; wider ones take 2^21 values,
 * centred on 0 if signed. */
bg_distribution bg_any_value(void);

/* From `low` to `high`, both included. Rounding never takes a value outside them. */
bg_distribution bg_uniform(double low, double high);

/* Cut off at the ends of the type's finite range. */
bg_distribution bg_normal(double mean, double deviation);

/* Positions in an array of `limit` elements: integers from 0 to limit - 1, which may repeat. */
bg_distribution bg_indices(size_t limit);

/* Every position in the input itself, once, in a random order. */
bg_distribution bg_shuffled(void);

/* Element i is first + i * step. */
bg_distribution bg_sequence(double first, double step);

/* Host memory with such values, aligned to 64 bytes and freed with the case. */
void *bg_input(bg_case *c, bg_type type, size_t count, bg_distribution values);

/* bg_input() with bg_any_value(). */
void *bg_random(bg_case *c, bg_type type, size_t count);

#ifdef __cplusplus
}
#endif
#endif
