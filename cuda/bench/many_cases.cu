/* 2,000 small cases for bench/many_cases.py: four sizes of one add, 500 times over. With
 * MANY_CASES_CHANGED set, one case in 100 launches a kernel of other code. */
#include <benchgate/cuda.h>

#include <cstdlib>
#include <numeric>
#include <vector>

namespace {

constexpr unsigned THREADS = 256;
constexpr size_t COPIES = 500;

__global__ void add(float *out, const float *a, const float *b, size_t n) {
    size_t i = size_t{blockIdx.x} * THREADS + threadIdx.x;
    if (i < n) out[i] = a[i] + b[i];
}

__global__ void add_changed(float *__restrict__ out, const float *__restrict__ a,
                            const float *__restrict__ b, size_t n) {
    size_t i = size_t{blockIdx.x} * THREADS + threadIdx.x;
    if (i < n) out[i] = a[i] + b[i];
}

double sum(const double *x) {
    return x[0] + x[1];
}

/* The 25th, 50th... copy has one changed size of its four, and the sizes take turns. */
bool is_changed(bg_case *c) {
    int64_t copy = bg_int(c, "copy");
    return getenv("MANY_CASES_CHANGED") && copy % 25 == 24 &&
           bg_size(c) == size_t{256} << (4 * (copy / 25 % 4));
}

void add_case(bg_case *c) {
    size_t n = bg_size(c);
    const float *a = bg_cuda_random_f32(c, n);
    const float *b = bg_cuda_random_f32(c, n);
    auto *out = static_cast<float *>(bg_cuda_output(c, n * sizeof(float)));
    auto *kernel = is_changed(c) ? add_changed : add;
    auto blocks = static_cast<unsigned>(n / THREADS);
    bg_bytes(c, 3 * n * sizeof(float));
    while (bg_cuda_next(c)) {
        kernel<<<blocks, THREADS, 0, bg_cuda_stream(c)>>>(out, a, b, n);
        if (bg_checking(c)) bg_expect_each(c, BG_F32, out, sum, n, bg_exact());
    }
}

} // namespace

BG_REGISTER(suite) {
    std::vector<int64_t> copies(COPIES);
    std::iota(copies.begin(), copies.end(), 0);
    bg_family *family = bg_cuda_add(suite, "add", add_case, BG_GRAPH);
    bg_ints(family, "copy", copies.data(), copies.size());
    BG_SIZES(family, 1 << 8, 1 << 12, 1 << 16, 1 << 20);
}
