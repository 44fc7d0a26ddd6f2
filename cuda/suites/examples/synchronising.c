/* Calls that wait for the device. */
#include "library.h"

#include <benchgate/cuda.h>

static double sum(const double *x) {
    return x[0] + x[1];
}

/* Mostly device time, so it is timed with events. */
static void add_and_wait(bg_case *c) {
    size_t n = bg_size(c);
    float *a = bg_cuda_random_f32(c, n);
    float *b = bg_cuda_random_f32(c, n);
    float *out = (float *)bg_cuda_output(c, n * sizeof *out);
    bg_bytes(c, 3 * n * sizeof *out);
    bg_cuda_synchronises(c);
    while (bg_cuda_next(c)) {
        lib_add(out, a, b, n, bg_cuda_stream(c));
        BG_CUDA(c, cudaStreamSynchronize(bg_cuda_stream(c)));
        if (bg_checking(c)) bg_expect_each(c, BG_F32, out, sum, n, bg_exact());
    }
}

/* Allocates too. That is mostly host time, which BG_WALL's wider limit allows for. */
static void histogram(bg_case *c) {
    size_t n = bg_size(c), total = 0;
    const uint8_t *x = (const uint8_t *)bg_cuda_random(c, BG_U8, n);
    const uint8_t *host_x = (const uint8_t *)bg_cuda_to_host(c, x, n);
    if (!bg_ok(c)) return;
    uint32_t counts[256] = {0}, want[256] = {0};
    for (size_t i = 0; i < n; i++)
        want[host_x[i]]++;
    bg_items(c, (double)n);
    while (bg_cuda_next(c)) {
        BG_CUDA(c, lib_histogram_to_host(counts, x, n, bg_cuda_stream(c)));
        if (!bg_checking(c)) continue;
        for (size_t i = 0; i < 256; i++)
            total += counts[i];
        bg_expect(c, total == n, "the counts add up to %zu, expected %zu", total, n);
        bg_expect_close(c, BG_U32, counts, want, 256, bg_exact());
    }
}

BG_REGISTER(suite) {
    BG_SIZES(bg_cuda_add(suite, "synchronising/add", add_and_wait, BG_STREAM), 1 << 26);
    BG_SIZES(bg_cuda_add(suite, "synchronising/histogram", histogram, BG_WALL), 1 << 22);
}
