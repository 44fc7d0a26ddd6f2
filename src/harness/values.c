#include "harness/values.h"

#include "base/arena.h"

#include <float.h>
#include <math.h>

static const struct {
    const char *name;
    size_t bytes;
    double epsilon, lowest, highest;
} types[] = {[BG_F16] = {"f16", 2, 0x1p-10, -65504, 65504},
             [BG_BF16] = {"bf16", 2, 0x1p-7, -0x1.FEp127, 0x1.FEp127},
             [BG_F32] = {"f32", 4, FLT_EPSILON, -FLT_MAX, FLT_MAX},
             [BG_F64] = {"f64", 8, DBL_EPSILON, -DBL_MAX, DBL_MAX},
             [BG_I8] = {"i8", 1, 0, INT8_MIN, INT8_MAX},
             [BG_U8] = {"u8", 1, 0, 0, UINT8_MAX},
             [BG_I32] = {"i32", 4, 0, INT32_MIN, INT32_MAX},
             [BG_U32] = {"u32", 4, 0, 0, UINT32_MAX},
             [BG_I64] = {"i64", 8, 0, -0x1p53, 0x1p53},
             [BG_U64] = {"u64", 8, 0, 0, 0x1p53},
             [BG_I16] = {"i16", 2, 0, INT16_MIN, INT16_MAX},
             [BG_U16] = {"u16", 2, 0, 0, UINT16_MAX},
             [BG_F8_E4M3] = {"e4m3", 1, 0x1p-3, -448, 448},
             [BG_F8_E5M2] = {"e5m2", 1, 0x1p-2, -57344, 57344},
             [BG_CF32] = {"cf32", 8, FLT_EPSILON, -FLT_MAX, FLT_MAX},
             [BG_CF64] = {"cf64", 16, DBL_EPSILON, -DBL_MAX, DBL_MAX}};

bool bg_type_is_known(bg_type type) {
    return (size_t)type < BG_COUNT(types);
}

double bg_type_lowest(bg_type type) {
    return types[type].lowest;
}

double bg_type_highest(bg_type type) {
    return types[type].highest;
}

bg_type bg_part_type(bg_type type) {
    return type == BG_CF32 ? BG_F32 : type == BG_CF64 ? BG_F64 : type;
}

size_t bg_type_parts(bg_type type) {
    return bg_part_type(type) == type ? 1 : 2;
}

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

/* E5M2 is the upper byte of a half. */
static float from_e5m2(uint32_t bits) {
    return from_f16(bits << 8);
}

static float from_e4m3(uint32_t bits) {
    float_bits f = {.bits = (bits & 0x7F) << 20 | (bits & 0x80) << 24};
    return (bits & 0x7F) == 0x7F ? NAN : f.value * 0x1p120F;
}

static uint8_t to_e4m3(float rounded) {
    float_bits f = {.value = rounded * 0x1p-120F};
    return (uint8_t)(isnan(rounded) ? 0x7F : (f.bits >> 24 & 0x80) | (f.bits >> 20 & 0x7F));
}

#define LOAD_AS(type, convert)                                                                     \
    for (size_t i = 0; i < count; i++)                                                             \
        values[i] = (double)convert(((const type *)array)[i]);                                     \
    break

BG_VECTORISED void bg_load_block(bg_type type, const void *array, double *values, size_t count) {
    switch (type) {
    case BG_F8_E4M3:
        LOAD_AS(uint8_t, from_e4m3);
    case BG_F8_E5M2:
        LOAD_AS(uint8_t, from_e5m2);
    case BG_F16:
        LOAD_AS(uint16_t, from_f16);
    case BG_BF16:
        LOAD_AS(uint16_t, from_bf16);
    case BG_F32:
    case BG_CF32:
        LOAD_AS(float, +);
    case BG_F64:
    case BG_CF64:
        LOAD_AS(double, +);
    case BG_I8:
        LOAD_AS(int8_t, +);
    case BG_U8:
        LOAD_AS(uint8_t, +);
    case BG_I16:
        LOAD_AS(int16_t, +);
    case BG_U16:
        LOAD_AS(uint16_t, +);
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
        values[i] = copysign(rounded, values[i]) * (fabs(rounded) > largest ? HUGE_VAL : 1);
    }
}

static void saturate(bg_type type, double *values, size_t count) {
    double largest = types[type].highest;
    for (size_t i = 0; i < count; i++)
        if (fabs(values[i]) > largest && (type == BG_F8_E4M3 || !isinf(values[i])))
            values[i] = copysign(largest, values[i]);
}

BG_VECTORISED void bg_round_block(bg_type type, double *values, size_t count) {
    double epsilon = types[type].epsilon, largest = types[type].highest;
    if (type == BG_F8_E4M3 || type == BG_F8_E5M2) saturate(type, values, count);
    if (type == BG_F8_E4M3) round_to_format(values, count, epsilon, 0x1p-6, largest);
    if (type == BG_F16 || type == BG_F8_E5M2)
        round_to_format(values, count, epsilon, 0x1p-14, largest);
    if (type == BG_BF16) round_to_format(values, count, epsilon, 0x1p-126, largest);
    if (bg_part_type(type) == BG_F32)
        for (size_t i = 0; i < count; i++)
            values[i] = (float)values[i];
    if (epsilon == 0)
        for (size_t i = 0; i < count; i++)
            values[i] = nearbyint(values[i]);
}

BG_VECTORISED void bg_input_block(const bg_recipe *recipe, size_t first, double *values,
                                  size_t count) {
    size_t seed = recipe->seed;
    if (recipe->values.kind == BG_ANY_VALUE_ && bg_epsilon(recipe->type) > 0)
        for (size_t i = 0; i < count; i++) /* the usual input, in a loop that vectorises */
            values[i] = bg_random_value(BG_F64, seed, first + i);
    else
        for (size_t i = 0; i < count; i++)
            values[i] = bg_recipe_value(recipe, first + i);
    bg_round_block(recipe->type, values, count);
}

double bg_load(bg_type type, const void *array, size_t index) {
    double value = 0;
    bg_load_block(type, (const char *)array + index * bg_type_bytes(type), &value, 1);
    return value;
}

#define STORE_AS(type, converted)                                                                  \
    ((type *)array)[index] = (type)(converted);                                                    \
    break

void bg_store_part(bg_type type, void *array, size_t index, double value) {
    switch (type) {
    case BG_F8_E4M3:
        STORE_AS(uint8_t, to_e4m3((float)value));
    case BG_F8_E5M2:
        STORE_AS(uint8_t, to_f16((float)value) >> 8);
    case BG_F16:
        STORE_AS(uint16_t, to_f16((float)value));
    case BG_BF16:
        STORE_AS(uint16_t, (float_bits){.value = (float)value}.bits >> 16);
    case BG_F32:
    case BG_CF32:
        STORE_AS(float, value);
    case BG_F64:
    case BG_CF64:
        STORE_AS(double, value);
    case BG_I8:
        STORE_AS(int8_t, value);
    case BG_U8:
        STORE_AS(uint8_t, value);
    case BG_I16:
        STORE_AS(int16_t, value);
    case BG_U16:
        STORE_AS(uint16_t, value);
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

void bg_store(bg_type type, void *array, size_t index, double value) {
    size_t parts = bg_type_parts(type);
    bg_round_block(type, &value, 1);
    bg_store_part(type, array, index * parts, value);
    if (parts == 2) bg_store_part(type, array, index * parts + 1, 0);
}
