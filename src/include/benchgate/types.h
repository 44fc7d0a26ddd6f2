/* The plain values of benchgate's interface. Enumerators keep their numbers in every release. */
#ifndef BENCHGATE_TYPES_H
#define BENCHGATE_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What is timed. The first three need a CUDA case. */
typedef enum {
    BG_GRAPH,  /* a batch of launches, captured once and replayed */
    BG_STREAM, /* plain launches, for work that cannot be captured */
    BG_COLD,   /* one launch after L2 is cleared */
    BG_PHASE,  /* named spans of one pass, on the host's clock */
    BG_WALL    /* host time per pass */
} bg_method;

typedef enum {
    BG_F16,
    BG_BF16,
    BG_F32,
    BG_F64,
    BG_I8,
    BG_U8,
    BG_I32,
    BG_U32,
    BG_I64,
    BG_U64,
    BG_I16,
    BG_U16,
    BG_F8_E4M3, /* up to 448, with no infinity */
    BG_F8_E5M2,
    BG_CF32, /* complex: the real part, then the imaginary part */
    BG_CF64
} bg_type;

size_t bg_type_bytes(bg_type type);
const char *bg_type_name(bg_type type); /* "f16" */
double bg_epsilon(bg_type type);        /* 0 for integers */

/* The type of a complex number's two parts. Any other type is its own. */
bg_type bg_part_type(bg_type type);

/* Element `index` of a host array, so that C can work with halves. Storing rounds to nearest, and
 * FP8 saturates as in CUDA. A complex element gives its real part, and is stored as a real number:
 * for both parts, use bg_part_type() with 2 * index and 2 * index + 1. */
double bg_load(bg_type type, const void *array, size_t index);
void bg_store(bg_type type, void *array, size_t index, double value);

/* How close a result must be. Make one with the functions below. NaN never passes.
 * For complex numbers, the error and the magnitudes are moduli. */
typedef struct {
    double absolute, relative;
    bool normwise, infinities;
} bg_tolerance;

/* Every element is equal. */
bg_tolerance bg_exact(void);

/* Relative to the larger of the two magnitudes, and absolute where that is below 1. */
bg_tolerance bg_close(double tolerance);

/* |got - want| <= max(absolute, relative * the larger magnitude) */
bg_tolerance bg_within(double absolute, double relative);

/* ||got - want|| <= relative * ||want||, in the Euclidean norm. */
bg_tolerance bg_normwise(double relative);

/* The same tolerance, except that an infinity passes where the reference has the same one. */
bg_tolerance bg_with_infinities(bg_tolerance tolerance);

#ifdef __cplusplus
}
#endif
#endif
