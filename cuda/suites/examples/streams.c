/* Work on streams of its own. Like all the examples, this file compiles as C and as C++. */
#include "library.h"

#include <benchgate/cuda.h>

static double sum(const double *x) {
    return x[0] + x[1];
}

static void destroy_stream(void *stream) {
    cudaStreamDestroy((cudaStream_t)stream);
}

static cudaStream_t new_stream(bg_case *c) {
    cudaStream_t stream = NULL;
    if (BG_CUDA(c, cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking)))
        bg_defer(c, destroy_stream, stream);
    return stream;
}

/* Adds the first half on `first` and the second half on `second`. */
static void add_in_halves(bg_case *c, cudaStream_t first, cudaStream_t second) {
    size_t n = bg_size(c), half = n / 2;
    float *a = bg_cuda_random_f32(c, n);
    float *b = bg_cuda_random_f32(c, n);
    float *out = (float *)bg_cuda_output(c, n * sizeof *out);
    bg_bytes(c, 3 * n * sizeof *out);
    while (bg_cuda_next(c)) {
        lib_add(out, a, b, half, first);
        lib_add(out + half, a + half, b + half, n - half, second);
        if (bg_checking(c)) bg_expect_each(c, BG_F32, out, sum, n, bg_exact());
    }
}

static void own_stream(bg_case *c) {
    cudaStream_t stream = new_stream(c);
    bg_cuda_use_stream(c, stream);
    add_in_halves(c, stream, stream);
}

static void default_stream(bg_case *c) {
    bg_cuda_use_stream(c, NULL);
    add_in_halves(c, NULL, NULL);
}

static void side_stream(bg_case *c) {
    cudaStream_t side = new_stream(c);
    bg_cuda_join(c, side);
    add_in_halves(c, bg_cuda_stream(c), side);
}

BG_REGISTER(suite) {
    BG_SIZES(bg_cuda_add(suite, "streams/own", own_stream, BG_GRAPH), 1 << 24);
    BG_SIZES(bg_cuda_add(suite, "streams/default", default_stream, BG_STREAM), 1 << 24);
    BG_SIZES(bg_cuda_add(suite, "streams/side", side_stream, BG_GRAPH), 1 << 24);
}
