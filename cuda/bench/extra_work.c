/* Kernels and host cases for bench/turns.py. */
#include "extra_work.h"
#include "library.h"

#include <benchgate/cuda.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static double sum(const double *x) {
    return x[0] + x[1];
}

static void add(bg_case *c) {
    size_t n = with_extra(bg_size(c), 1);
    const float *a = bg_cuda_random_f32(c, n);
    const float *b = bg_cuda_random_f32(c, n);
    float *out = bg_cuda_output(c, n * sizeof *out);
    while (bg_cuda_next(c)) {
        lib_add(out, a, b, n, bg_cuda_stream(c));
        if (bg_checking(c)) bg_expect_each(c, BG_F32, out, sum, n, bg_exact());
    }
}

static double clamped_log(const double *x) {
    return log(fmax(x[0], 0));
}

static void logarithm(bg_case *c) {
    size_t n = with_extra(bg_size(c), 1);
    const double *x = bg_cuda_random(c, BG_F64, n);
    double *out = bg_cuda_output(c, n * sizeof *out);
    bg_tolerance tolerance = bg_with_infinities(bg_within(1e-300, 1e-15));
    while (bg_cuda_next(c)) {
        lib_log(out, x, n, bg_cuda_stream(c));
        if (bg_checking(c)) bg_expect_each(c, BG_F64, out, clamped_log, n, tolerance);
    }
}

/* A pass of a host case is this many rounds of its work, so that more of it uses no more memory. */
enum { ROUNDS = 10 };

static void pageable_copy(bg_case *c) {
    size_t bytes = bg_size(c), rounds = with_extra(ROUNDS, 1);
    const void *from = bg_random(c, BG_U8, bytes);
    void *to = bg_cuda_output(c, bytes);
    while (bg_cuda_next(c)) {
        for (size_t i = 0; i < rounds; i++)
            BG_CUDA(c, cudaMemcpy(to, from, bytes, cudaMemcpyHostToDevice));
        if (bg_checking(c)) bg_expect_close(c, BG_U8, to, from, bytes, bg_exact());
    }
}

static int by_value(const void *a, const void *b) {
    float x = *(const float *)a, y = *(const float *)b;
    return (x > y) - (x < y);
}

static void sort(bg_case *c) {
    size_t n = bg_size(c), rounds = with_extra(ROUNDS, 1);
    const float *values = bg_random(c, BG_F32, n * ROUNDS);
    float *sorted = bg_alloc(c, n * sizeof *sorted);
    while (bg_next(c)) {
        for (size_t i = 0; i < rounds; i++)
            qsort(memcpy(sorted, values + i % ROUNDS * n, n * sizeof *sorted), n, sizeof *sorted,
                  by_value);
        if (!bg_checking(c)) continue;
        for (size_t i = 1; i < n; i++)
            bg_expect(c, sorted[i - 1] <= sorted[i], "element %zu is out of order", i);
    }
}

static void host_add(bg_case *c) {
    size_t n = bg_size(c), rounds = with_extra(ROUNDS, 1);
    const float *a = bg_random(c, BG_F32, n);
    const float *b = bg_random(c, BG_F32, n);
    float *out = bg_output(c, n * sizeof *out);
    while (bg_next(c)) {
        for (size_t round = 0; round < rounds; round++) {
            for (size_t i = 0; i < n; i++)
                out[i] = a[i] + b[i];
            bg_keep(out);
        }
        if (bg_checking(c)) bg_expect_each(c, BG_F32, out, sum, n, bg_exact());
    }
}

static void allocate(bg_case *c) {
    size_t bytes = bg_size(c), rounds = with_extra((size_t)10 * ROUNDS, 1);
    while (bg_next(c)) {
        bool got_all = true;
        for (size_t i = 0; i < rounds; i++) {
            void *memory = malloc(bytes);
            bg_keep(memory);
            got_all &= memory != NULL;
            free(memory);
        }
        if (bg_checking(c)) bg_expect(c, got_all, "malloc() gave no memory");
    }
}

BG_REGISTER(suite) {
    BG_SIZES(bg_cuda_add(suite, "add", add, BG_GRAPH), 1 << 23, 1 << 25);
    BG_SIZES(bg_cuda_add(suite, "log", logarithm, BG_STREAM), 1 << 23);
    BG_SIZES(bg_cuda_add(suite, "pageable-copy", pageable_copy, BG_WALL), 1 << 20);
    BG_SIZES(bg_add(suite, "host/sort", sort, BG_WALL), 1024);
    BG_SIZES(bg_add(suite, "host/add", host_add, BG_WALL), 1 << 14, 1 << 20);
    BG_SIZES(bg_add(suite, "host/malloc", allocate, BG_WALL), 64);
}
