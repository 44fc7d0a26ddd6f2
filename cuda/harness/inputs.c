/* A case's inputs, made on the device. */
#include "harness/inputs.h"

#include "device.h"
#include "input_kernels.h"

static void *make(bg_case *c, const char *function, bg_type type, size_t count,
                  bg_distribution values) {
    bg_recipe recipe;
    if (!bg_case_add_input(c, function, type, count, values, &recipe)) return NULL;
    void *memory = bg_device_allocate(c, function, count * bg_type_bytes(type));
    if (memory) BG_CUDA(c, bg_launch_input(recipe, memory, bg_setup_stream(c)));
    return bg_device_when_ready(c, memory);
}

void *bg_cuda_input(bg_case *c, bg_type type, size_t count, bg_distribution values) {
    return make(c, "bg_cuda_input", type, count, values);
}

void *bg_cuda_random(bg_case *c, bg_type type, size_t count) {
    return make(c, "bg_cuda_random", type, count, bg_any_value());
}

float *bg_cuda_random_f32(bg_case *c, size_t count) {
    return bg_cuda_random(c, BG_F32, count);
}

bool bg_cuda_expect_close_f32_at_(const char *site, bg_case *c, const float *got, const float *want,
                                  size_t count, double tolerance) {
    return bg_expect_close_at_(site, c, BG_F32, got, want, count, bg_close(tolerance));
}

bool(bg_cuda_expect_close_f32)(bg_case *c, const float *got, const float *want, size_t count,
                               double tolerance) {
    return bg_cuda_expect_close_f32_at_(NULL, c, got, want, count, tolerance);
}
