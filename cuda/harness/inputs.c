/* A case's inputs, made on the device. */
#include "device.h"
#include "input_kernels.h"

void *bg_cuda_random(bg_case *c, bg_type type, size_t count) {
    size_t seed = c->call.inputs.count;
    void *memory = bg_device_allocate(c, "bg_cuda_random", bg_case_add_input(c, type, count));
    if (memory) BG_CUDA(c, bg_launch_random(type, memory, count, seed, c->device->gpu->stream));
    return bg_device_when_ready(c, memory);
}

float *bg_cuda_random_f32(bg_case *c, size_t count) {
    return bg_cuda_random(c, BG_F32, count);
}

bool bg_cuda_expect_close_f32(bg_case *c, const float *got, const float *want, size_t count,
                              double tolerance) {
    return bg_expect_close(c, BG_F32, got, want, count, bg_close(tolerance));
}
