#include "triad.h"

namespace {

constexpr unsigned THREADS = 512;

__global__ void triad(int *a, const int *b, const int *c, int s, size_t n) {
    size_t i = size_t{blockIdx.x} * THREADS + threadIdx.x;
    if (i < n) a[i] = b[i] + s * c[i];
}

} // namespace

void launch_triad(int *a, const int *b, const int *c, int s, size_t n, cudaStream_t stream) {
    auto blocks = static_cast<unsigned>((n + THREADS - 1) / THREADS);
    if (blocks) triad<<<blocks, THREADS, 0, stream>>>(a, b, c, s, n);
}
