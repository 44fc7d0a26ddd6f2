/* Work that changes its own input, and the cold cache. */
#include "library.h"

#include <benchgate/cuda.h>

static double sum(const double *x) {
    return x[0] + x[1];
}

static void accumulate(bg_case *c) {
    size_t n = bg_size(c);
    float *x = bg_cuda_random_f32(c, n);
    float *y = bg_cuda_random_f32(c, n);
    bg_cuda_in_place(c, x, n * sizeof *x);
    bg_bytes(c, 3 * n * sizeof *x);
    while (bg_cuda_next(c)) {
        lib_add(x, x, y, n, bg_cuda_stream(c));
        if (bg_checking(c)) bg_expect_each(c, BG_F32, x, sum, n, bg_exact());
    }
}

/* Atomics add in another order each time, so the last bits differ. */
static void atomic_sum(bg_case *c) {
    size_t n = bg_size(c);
    float *x = bg_cuda_random_f32(c, n), *total = (float *)bg_cuda_alloc(c, sizeof *total);
    const float *host_x = (const float *)bg_cuda_to_host(c, x, n * sizeof *x);
    bg_cuda_in_place(c, total, sizeof *total);
    if (!bg_ok(c)) return;
    double exact = 0;
    for (size_t i = 0; i < n; i++)
        exact += (double)host_x[i] * host_x[i];
    float want = (float)exact;
    bg_items(c, (double)n);
    while (bg_cuda_next(c)) {
        lib_sum_squares(total, x, n, bg_cuda_stream(c));
        if (bg_checking(c)) bg_expect_close(c, BG_F32, total, &want, 1, bg_within(0, 1e-4));
    }
}

BG_REGISTER(suite) {
    BG_SIZES(bg_cuda_add(suite, "in-place/add", accumulate, BG_GRAPH), 1 << 24);
    BG_SIZES(bg_cuda_add(suite, "in-place/add/cold", accumulate, BG_COLD), 1 << 22);
    BG_SIZES(bg_cuda_add(suite, "in-place/atomic-sum", atomic_sum, BG_GRAPH), 1 << 22);
}
