#include "elementwise_case.h"

#include <math.h>

static double add(const double *x) {
    return x[0] + x[1];
}

static double mul_add(const double *x) {
    return x[0] * x[1] + x[2];
}

/* Within an epsilon of the true value, and quicker than exp(). */
static double exponential(const double *x) {
    return expf((float)x[0]);
}

static double identity(const double *x) {
    return x[0];
}

const ew_reference ew_references[3] = {[EW_ADD] = {"add", 2, add, 0},
                                       [EW_MUL_ADD] = {"mul_add", 3, mul_add, 4},
                                       [EW_EXP] = {"exp", 1, exponential, 8}};

void ew_case(bg_case *c) {
    const ew_variant *variant = bg_user(c);
    const ew_reference *reference = &ew_references[variant->expression];
    bg_type type = variant->type;
    size_t n = bg_size(c), bytes = n * bg_type_bytes(type);
    ew_call call = {
        .expression = variant->expression, .type = type, .n = n, .stream = bg_cuda_stream(c)};
    for (size_t k = 0; k < reference->inputs; k++)
        call.in[k] = bg_cuda_random(c, type, n);
    call.out = bg_cuda_output(c, bytes);
    bg_bytes(c, (reference->inputs + 1) * bytes);
    while (bg_cuda_next(c)) {
        variant->launch(&call);
        if (bg_checking(c))
            bg_expect_each(c, type, call.out, reference->formula, n,
                           bg_close(reference->epsilons * bg_epsilon(type)));
    }
}

void ew_copy_case(bg_case *c) {
    size_t n = bg_size(c), bytes = n * sizeof(float);
    const float *in = bg_cuda_random_f32(c, n);
    float *out = bg_cuda_output(c, bytes);
    bg_bytes(c, 2 * bytes);
    while (bg_cuda_next(c)) {
        BG_CUDA(c, cudaMemcpyAsync(out, in, bytes, cudaMemcpyDeviceToDevice, bg_cuda_stream(c)));
        if (bg_checking(c)) bg_expect_each(c, BG_F32, out, identity, n, bg_exact());
    }
}
