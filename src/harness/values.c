#include "harness/values.h"

#include "harness/random.h"

#include <float.h>
#include <math.h>

static const struct {
    const char *name;
    size_t bytes;
    double epsilon;
} types[] = {[BG_F16] = {"f16", 2, 0x1p-10},
             [BG_BF16] = {"bf16", 2, 0x1p-7},
             [BG_F32] = {"f32", 4, FLT_EPSILON},
             [BG_F64] = {"f64", 8, DBL_EPSILON},
             [BG_I8] = {"i8", 1, 0},
             [BG_U8] = {"u8", 1, 0},
             [BG_I32] = {"i32", 4, 0},
             [BG_U32] = {"u32", 4, 0},
             [BG_I64] = {"i64", 8, 0},
             [BG_U64] = {"u64", 8, 0}};

size_t bg_type_bytes(bg_type type) {
    return types[type].bytes;
}

const char *bg_type_name(bg_type type) {
    return types[type].name;
}

double bg_epsilon(bg_type type) {
    return types[type].epsilon;
}

typedef union {
    float value;
    uint32_t bits;
} float_bits;

typedef union {
    double value;
    uint64_t bits;
} double_bits;

/* A half is a float with a shorter exponent: move its bits, then undo the difference in bias. */
static float from_f16(uint32_t bits) {
    float_bits f = {.bits = (bits & 0x7FFF) << 13};
    f.value *= 0x1p112F;
    f.bits |= ((bits & 0x7C00) == 0x7C00 ? 0x7F800000 : 0) | (bits & 0x8000) << 16;
    return f.value;
}

static uint16_t to_f16(float rounded) {
    float_bits f = {.value = rounded * 0x1p-112F};
    return (uint16_t)((f.bits >> 16 & 0x8000) | (f.bits >> 13 & 0x7FFF));
}

static float from_bf16(uint32_t bits) {
    return (float_bits){.bits = bits << 16}.value;
}

#define LOAD_AS(type, convert)                                                                     \
    for (size_t i = 0; i < count; i++)                                                             \
        values[i] = (double)convert(((const type *)array)[i]);                                     \
    break

BG_VECTORISED void bg_load_block(bg_type type, const void *array, double *values, size_t count) {
    switch (type) {
    case BG_F16:
        LOAD_AS(uint16_t, from_f16);
    case BG_BF16:
        LOAD_AS(uint16_t, from_bf16);
    case BG_F32:
        LOAD_AS(float, +);
    case BG_F64:
        LOAD_AS(double, +);
    case BG_I8:
        LOAD_AS(int8_t, +);
    case BG_U8:
        LOAD_AS(uint8_t, +);
    case BG_I32:
        LOAD_AS(int32_t, +);
    case BG_U32:
        LOAD_AS(uint32_t, +);
    case BG_I64:
        LOAD_AS(int64_t, +);
    case BG_U64:
        LOAD_AS(uint64_t, +);
    }
}

/* Adding a large power of two pushes the unwanted bits out of a double, which rounds them. */
BG_VECTORISED static void round_to_format(double *values, size_t count, double epsilon,
                                          double smallest_normal, double largest) {
    for (size_t i = 0; i < count; i++) {
        double_bits power = {.value = values[i]};
        power.bits &= 0x7FF0000000000000U;
        double scale = power.value > smallest_normal ? power.value : smallest_normal;
        double shift = (scale < largest ? scale : largest) * epsilon * 0x1.8p52;
        double rounded = values[i] + shift - shift;
        values[i] = rounded * (fabs(rounded) > largest ? HUGE_VAL : 1);
    }
}

BG_VECTORISED void bg_round_block(bg_type type, double *values, size_t count) {
    if (type == BG_F16) round_to_format(values, count, bg_epsilon(type), 0x1p-14, 65504);
    if (type == BG_BF16) round_to_format(values, count, bg_epsilon(type), 0x1p-126, 0x1.FEp127);
    if (type == BG_F32)
        for (size_t i = 0; i < count; i++)
            values[i] = (float)values[i];
    if (bg_epsilon(type) == 0)
        for (size_t i = 0; i < count; i++)
            values[i] = nearbyint(values[i]);
}

BG_VECTORISED void bg_random_block(bg_type type, size_t seed, size_t first, double *values,
                                   size_t count) {
    if (bg_epsilon(type) == 0) {
        for (size_t i = 0; i < count; i++)
            values[i] = bg_random_value(type, seed, first + i);
        return;
    }
    for (size_t i = 0; i < count; i++)
        values[i] = bg_random_value(BG_F64, seed, first + i);
    bg_round_block(type, values, count);
}

double bg_load(bg_type type, const void *array, size_t index) {
    double value = 0;
    bg_load_block(type, (const char *)array + index * bg_type_bytes(type), &value, 1);
    return value;
}

#define STORE_AS(type, converted)                                                                  \
    ((type *)array)[index] = (type)(converted);                                                    \
    break

void bg_store(bg_type type, void *array, size_t index, double value) {
    bg_round_block(type, &value, 1);
    switch (type) {
    case BG_F16:
        STORE_AS(uint16_t, to_f16((float)value));
    case BG_BF16:
        STORE_AS(uint16_t, (float_bits){.value = (float)value}.bits >> 16);
    case BG_F32:
        STORE_AS(float, value);
    case BG_F64:
        STORE_AS(double, value);
    case BG_I8:
        STORE_AS(int8_t, value);
    case BG_U8:
        STORE_AS(uint8_t, value);
    case BG_I32:
        STORE_AS(int32_t, value);
    case BG_U32:
        STORE_AS(uint32_t, value);
    case BG_I64:
        STORE_AS(int64_t, value);
    case BG_U64:
        STORE_AS(uint64_t, value);
    }
}
