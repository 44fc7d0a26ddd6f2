/* Pseudo-random values as a function of seed and index, so that the device can make a buffer
 * and any host thread can make any part of it again. Compiled as C and as CUDA C++.
 *
 * Both must give the same bits. So this file uses only operations that IEEE 754 rounds exactly,
 * and spells out fma() wherever a compiler could choose to fuse. */
#ifndef BG_HARNESS_RANDOM_H
#define BG_HARNESS_RANDOM_H

#include <benchgate/inputs.h>
#include <math.h>

#ifdef __CUDACC__
#define BG_ANYWHERE __host__ __device__
#else
#define BG_ANYWHERE
#endif

/* All that an input's values depend on. */
typedef struct {
    bg_type type;
    bg_distribution values;
    size_t count, seed;     /* the count is of parts, of which a complex element has two */
    double lowest, highest; /* values of the type, which none lies outside */
    bool whole;             /* they are integers */
} bg_recipe;

BG_ANYWHERE static inline int32_t bg_random_bits(size_t seed, size_t index) {
    /* The finaliser of MurmurHash3, over a sequence that each seed walks with its own stride. */
    uint32_t key = 2 * (uint32_t)seed + 1;
    uint32_t bits = ((uint32_t)index + key) * (key * 0x9E3779B1U) + (uint32_t)(index >> 32);
    bits = (bits ^ (bits >> 16)) * 0x85EBCA6BU;
    bits = (bits ^ (bits >> 13)) * 0xC2B2AE35U;
    return (int32_t)(bits ^ (bits >> 16));
}

/* Floats still have to be rounded to their type. */
BG_ANYWHERE static inline double bg_random_value(bg_type type, size_t seed, size_t index) {
    int32_t bits = bg_random_bits(seed, index);
    switch (type) {
    case BG_I8:
        return bits >> 24;
    case BG_U8:
        return (uint32_t)bits >> 24;
    case BG_I16:
        return bits >> 16;
    case BG_U16:
        return (uint32_t)bits >> 16;
    case BG_I32:
    case BG_I64:
        return bits >> 11;
    case BG_U32:
    case BG_U64:
        return (uint32_t)bits >> 11;
    default:
        return bits / 2147483648.0;
    }
}

/* A further sequence of an input, for values that take more than 32 random bits. */
BG_ANYWHERE static inline uint32_t bg_random_draw(size_t seed, size_t draw, size_t index) {
    return (uint32_t)bg_random_bits(seed + (draw << 16), index);
}

/* In [0, 1), with 53 bits. */
BG_ANYWHERE static inline double bg_random_unit(size_t seed, size_t index) {
    uint64_t high = bg_random_draw(seed, 0, index), low = bg_random_draw(seed, 1, index);
    return (double)(high << 21 | low >> 11) * 0x1p-53;
}

/* The host's log() and the device's differ in the last bit. This sums the series of atanh. */
BG_ANYWHERE static inline double bg_portable_log(double x) {
    int exponent = 0;
    double fraction = frexp(x, &exponent), z = (fraction - 1) / (fraction + 1), sum = 0;
    for (int power = 19; power > 0; power -= 2)
        sum = fma(sum, z * z, 2.0 / power);
    return fma(z, sum, exponent * 0.6931471805599453);
}

/* Marsaglia's polar method. A try succeeds four times in five, so the last is never reached. */
BG_ANYWHERE static inline double bg_random_normal(size_t seed, size_t index) {
    for (size_t draw = 0; draw < 128; draw += 2) {
        double u = (int32_t)bg_random_draw(seed, draw, index) * 0x1p-31;
        double v = (int32_t)bg_random_draw(seed, draw + 1, index) * 0x1p-31;
        double square = fma(u, u, v * v);
        if (square > 0 && square < 1) return u * sqrt(-2 * bg_portable_log(square) / square);
    }
    return 0;
}

/* A Feistel network permutes a power of four; a result past `count` goes through it again. */
BG_ANYWHERE static inline size_t bg_random_place(size_t seed, size_t index, size_t count) {
    unsigned half = 1;
    while ((count - 1) >> half >> half)
        half++;
    size_t mask = ((size_t)1 << half) - 1;
    do {
        for (size_t round = 0; round < 4; round++) {
            size_t left = index >> half, right = index & mask;
            index = right << half | ((left ^ bg_random_draw(seed, round, right)) & mask);
        }
    } while (index >= count);
    return index;
}

/* Part `index` of an input. Floats still have to be rounded to their type. */
BG_ANYWHERE static inline double bg_recipe_value(const bg_recipe *r, size_t index) {
    double width = r->highest - r->lowest, value = 0;
    switch (r->values.kind) {
    case BG_ANY_VALUE_:
        return bg_random_value(r->type, r->seed, index);
    case BG_UNIFORM_:
    case BG_INDICES_:
        value = bg_random_unit(r->seed, index);
        value = r->whole ? r->lowest + floor(value * (width + 1)) : fma(value, width, r->lowest);
        break;
    case BG_NORMAL_:
        value = fma(bg_random_normal(r->seed, index), r->values.second, r->values.first);
        break;
    case BG_SEQUENCE_:
        value = fma((double)index, r->values.second, r->values.first);
        break;
    case BG_SHUFFLED_:
        value = index < r->count ? (double)bg_random_place(r->seed, index, r->count) : 0;
        break;
    }
    value = value < r->lowest ? r->lowest : value > r->highest ? r->highest : value;
    return r->whole ? rint(value) : value;
}

#endif
