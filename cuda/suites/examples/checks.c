/* Results that need another check than "each element is close". */
#include "library.h"

#include <benchgate/cuda.h>
#include <float.h>
#include <math.h>

/* Every element is tiny, so all zeros would be within any usual absolute tolerance. */
static void softmax(bg_case *c) {
    size_t rows = (size_t)bg_int(c, "rows"), columns = (size_t)bg_int(c, "columns"),
           n = rows * columns;
    float *x = bg_cuda_random_f32(c, n), *out = (float *)bg_cuda_output(c, n * sizeof *out);
    float *want = (float *)bg_cuda_to_host(c, x, n * sizeof *x);
    if (!bg_ok(c)) return;
    for (float *row = want; row < want + n; row += columns) {
        double sum = 0;
        for (size_t i = 0; i < columns; i++)
            sum += row[i] = expf(row[i]);
        for (size_t i = 0; i < columns; i++)
            row[i] /= (float)sum;
    }
    bg_bytes(c, 2 * n * sizeof *out);
    while (bg_cuda_next(c)) {
        lib_softmax(out, x, rows, columns, bg_cuda_stream(c));
        if (bg_checking(c)) bg_expect_close(c, BG_F32, out, want, n, bg_normwise(1e-5));
    }
}

static double clamped_log(const double *x) {
    return log(fmax(x[0], 0));
}

/* Doubles, half of them minus infinity. The larger size fits no card, and is unsupported. */
static void logarithm(bg_case *c) {
    size_t n = bg_size(c), bytes = n * sizeof(double);
    if (!bg_cuda_needs(c, 2 * bytes)) return;
    const double *x = (const double *)bg_cuda_random(c, BG_F64, n);
    double *out = (double *)bg_cuda_output(c, bytes);
    bg_bytes(c, 2 * bytes);
    bg_tolerance tolerance = bg_with_infinities(bg_within(DBL_MIN, 4 * DBL_EPSILON));
    while (bg_cuda_next(c)) {
        lib_log(out, x, n, bg_cuda_stream(c));
        if (bg_checking(c)) bg_expect_each(c, BG_F64, out, clamped_log, n, tolerance);
    }
}

BG_REGISTER(suite) {
    bg_family *family = bg_cuda_add(suite, "checks/softmax", softmax, BG_GRAPH);
    BG_INTS(family, "rows", 4096);
    BG_INTS(family, "columns", 1024);
    BG_SIZES(bg_cuda_add(suite, "checks/log", logarithm, BG_GRAPH), 1 << 24, (size_t)1 << 38);
}
