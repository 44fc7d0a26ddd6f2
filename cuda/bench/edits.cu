/* Twenty harmless edits: five kinds, each of a kernel at four sizes, and each beside a long kernel
 * that stays as it is. Record edits_before, and check edits_after with `--name edits_before`. Every
 * failure is a false alarm. */
#include <benchgate/cuda.h>

namespace {

constexpr unsigned THREADS = 256;
constexpr size_t LONG_COUNT = size_t{1} << 25;

enum Edit { CONSTANT, READ_ONLY, WIDE_INDEX, ASSOCIATION, GUARD };

#ifndef EDITED
#define EDITED 0
#endif

template <Edit edit> __global__ void scale(float *out, const float *a, const float *b, unsigned n) {
    auto is = [](Edit other) { return EDITED != 0 && edit == other; };
    unsigned narrow = blockIdx.x * THREADS + threadIdx.x;
    size_t i = is(WIDE_INDEX) ? size_t{blockIdx.x} * THREADS + threadIdx.x : narrow;
    if (i >= n || (is(GUARD) && !out)) return;
    float x = is(READ_ONLY) ? __ldg(a + i) : a[i], y = b[i];
    out[i] = is(ASSOCIATION) ? 0.5F * x + 0.5F * y : (is(CONSTANT) ? 0.50000006F : 0.5F) * (x + y);
}

__global__ void negate(float *out, const float *in) {
    size_t i = size_t{blockIdx.x} * THREADS + threadIdx.x;
    out[i] = -in[i];
}

double mean(const double *x) {
    return (x[0] + x[1]) / 2;
}

template <Edit edit> void scale_case(bg_case *c) {
    size_t n = bg_size(c);
    const float *a = bg_cuda_random_f32(c, n);
    const float *b = bg_cuda_random_f32(c, n);
    auto *out = static_cast<float *>(bg_cuda_output(c, n * sizeof(float)));
    auto *other = static_cast<float *>(bg_cuda_alloc(c, 2 * LONG_COUNT * sizeof(float)));
    auto count = static_cast<unsigned>(n);
    while (bg_cuda_next(c)) {
        negate<<<LONG_COUNT / THREADS, THREADS, 0, bg_cuda_stream(c)>>>(other, other + LONG_COUNT);
        scale<edit><<<count / THREADS, THREADS, 0, bg_cuda_stream(c)>>>(out, a, b, count);
        if (bg_checking(c)) bg_expect_each(c, BG_F32, out, mean, n, bg_within(1e-6, 1e-6));
    }
}

template <Edit edit> void add(bg_suite *suite, const char *name) {
    bg_family *family = bg_cuda_add(suite, name, scale_case<edit>, BG_GRAPH);
    BG_SIZES(family, 1 << 8, 1 << 16, 1 << 20, 1 << 23);
}

} // namespace

BG_REGISTER(suite) {
    add<CONSTANT>(suite, "constant");
    add<READ_ONLY>(suite, "read-only");
    add<WIDE_INDEX>(suite, "wide-index");
    add<ASSOCIATION>(suite, "association");
    add<GUARD>(suite, "guard");
}
