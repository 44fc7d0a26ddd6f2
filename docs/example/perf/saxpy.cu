/* A case for the project's own kernel. */
#include "saxpy.h"

#include <benchgate/cuda.h>

static double want(const double *in) {
    return 2 * in[0] + in[1];
}

static void saxpy(bg_case *c) {
    size_t n = bg_size(c);
    float *x = bg_cuda_random_f32(c, n);
    float *y = bg_cuda_random_f32(c, n);
    float *out = (float *)bg_cuda_output(c, n * sizeof *out);
    bg_bytes(c, 3 * n * sizeof *out);
    while (bg_cuda_next(c)) {
        launch_saxpy(out, 2, x, y, n, bg_cuda_stream(c));
        if (bg_checking(c)) bg_expect_each(c, BG_F32, out, want, n, bg_close(1e-6));
    }
}

BG_REGISTER(suite) {
    BG_SIZES(bg_cuda_add(suite, "saxpy", saxpy, BG_GRAPH), 1 << 20, 1 << 24);
}
