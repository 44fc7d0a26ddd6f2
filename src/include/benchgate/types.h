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
    BG_U64
} bg_type;

size_t bg_type_bytes(bg_type type);
const char *bg_type_name(bg_type type); /* "f16" */
double bg_epsilon(bg_type type);        /* 0 for integers */

/* Element `index` of a host array, so that C can work with halves. Storing rounds to nearest. */
double bg_load(bg_type type, const void *array, size_t index);
void bg_store(bg_type type, void *array, size_t index, double value);

/* How close a result must be. Make one with the functions below. NaN never passes. */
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
