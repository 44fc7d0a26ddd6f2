/* The elementwise suite: memory-bound kernels, from launch-bound sizes to ones far past L2. */
#include "elementwise_case.h"

static const struct {
    const char *name;
    bg_method method;
    ew_variant variant;
} kernels[] = {
    {"add/f32/vector", BG_GRAPH, {EW_ADD, BG_F32, ew_vector}},
    {"add/f16/vector", BG_GRAPH, {EW_ADD, BG_F16, ew_vector}},
    {"add/f32/scalar", BG_GRAPH, {EW_ADD, BG_F32, ew_scalar}},
    {"add/f16/scalar", BG_GRAPH, {EW_ADD, BG_F16, ew_scalar}},
    {"add/bf16/scalar", BG_GRAPH, {EW_ADD, BG_BF16, ew_scalar}},
    {"add/f32/grid-stride", BG_GRAPH, {EW_ADD, BG_F32, ew_grid_stride}},
    {"mul_add/f32/vector", BG_GRAPH, {EW_MUL_ADD, BG_F32, ew_vector}},
    {"mul_add/f16/vector", BG_GRAPH, {EW_MUL_ADD, BG_F16, ew_vector}},
    {"mul_add/f32/scalar", BG_GRAPH, {EW_MUL_ADD, BG_F32, ew_scalar}},
    {"mul_add/f16/scalar", BG_GRAPH, {EW_MUL_ADD, BG_F16, ew_scalar}},
    {"mul_add/bf16/scalar", BG_GRAPH, {EW_MUL_ADD, BG_BF16, ew_scalar}},
    {"exp/f32/vector", BG_GRAPH, {EW_EXP, BG_F32, ew_vector}},
    {"exp/f16/vector", BG_GRAPH, {EW_EXP, BG_F16, ew_vector}},
    {"exp/f32/scalar", BG_GRAPH, {EW_EXP, BG_F32, ew_scalar}},
    {"exp/f16/scalar", BG_GRAPH, {EW_EXP, BG_F16, ew_scalar}},
    {"exp/bf16/scalar", BG_GRAPH, {EW_EXP, BG_BF16, ew_scalar}},
    {"add/f32/vector/cold", BG_COLD, {EW_ADD, BG_F32, ew_vector}},
    {"mul_add/f32/vector/cold", BG_COLD, {EW_MUL_ADD, BG_F32, ew_vector}},
    {"exp/f32/vector/cold", BG_COLD, {EW_EXP, BG_F32, ew_vector}},
};

static bg_family *add(bg_suite *suite, const char *name, bg_case_fn run, bg_method method) {
    bg_family *family = bg_cuda_add(suite, name, run, method);
    bg_cuda_one_queue(family);
    if (method == BG_COLD)
        BG_SIZES(family, 1 << 20, 1 << 24);
    else
        BG_SIZES(family, 1 << 16, 1 << 20, 1 << 24, 1 << 26);
    return family;
}

BG_REGISTER(suite) {
    for (size_t i = 0; i < sizeof kernels / sizeof *kernels; i++)
        bg_with(add(suite, kernels[i].name, ew_case, kernels[i].method), &kernels[i].variant);
    add(suite, "copy/f32/memcpy", ew_copy_case, BG_GRAPH);
}
