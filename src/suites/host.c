/* The host suite, so that the gate has something to do on a machine with no GPU. */
#include <benchgate/benchgate.h>
#include <float.h>
#include <stdlib.h>
#include <string.h>

static const float SCALAR = 3;

static double triad_of(const double *x) {
    return x[0] + SCALAR * x[1];
}

static void triad(bg_case *c) {
    size_t n = bg_size(c);
    const float *x = bg_random(c, BG_F32, n);
    const float *y = bg_random(c, BG_F32, n);
    float *out = bg_output(c, n * sizeof *out);
    bg_bytes(c, 3 * n * sizeof *out);
    while (bg_next(c)) {
        for (size_t i = 0; i < n; i++)
            out[i] = x[i] + SCALAR * y[i];
        bg_keep(out);
        if (bg_checking(c)) bg_expect_each(c, BG_F32, out, triad_of, n, bg_close(4 * FLT_EPSILON));
    }
}

static void expect_usable(bg_case *c, unsigned char *memory, size_t bytes) {
    if (!memory) {
        bg_fail(c, "malloc(%zu) returned NULL", bytes);
        return;
    }
    const void *pattern = bg_random(c, BG_U8, bytes);
    if (pattern)
        bg_expect_close(c, BG_U8, memcpy(memory, pattern, bytes), pattern, bytes, bg_exact());
}

static void malloc_free(bg_case *c) {
    size_t bytes = bg_size(c);
    while (bg_next(c)) {
        void *memory = malloc(bytes);
        bg_keep(memory);
        if (bg_checking(c)) expect_usable(c, memory, bytes);
        free(memory);
    }
}

BG_REGISTER(suite) {
    BG_SIZES(bg_add(suite, "triad", triad, BG_WALL), 1 << 14, 1 << 20);
    BG_SIZES(bg_add(suite, "malloc", malloc_free, BG_WALL), 64, 1 << 16);
}
