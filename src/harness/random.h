/* Pseudo-random values as a function of seed and index, so that the device can make a buffer
 * and any host thread can make any part of it again. Compiled as C and as CUDA C++. */
#ifndef BG_HARNESS_RANDOM_H
#define BG_HARNESS_RANDOM_H

#include <benchgate/types.h>

#ifdef __CUDACC__
#define BG_ANYWHERE __host__ __device__
#else
#define BG_ANYWHERE
#endif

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

#endif
