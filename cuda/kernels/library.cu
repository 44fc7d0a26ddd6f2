#include "library.h"

#include <cuda_fp16.h>

namespace {

constexpr unsigned THREADS = 256, WARP = 32, ALL_LANES = ~0U, REDUCTION_BLOCKS = 512;

unsigned blocks_for(size_t n) {
    return static_cast<unsigned>((n + THREADS - 1) / THREADS);
}

__device__ size_t thread_index() {
    return size_t{blockIdx.x} * THREADS + threadIdx.x;
}

__device__ float warp_sum(float value) {
    for (int step = WARP / 2; step; step /= 2)
        value += __shfl_xor_sync(ALL_LANES, value, step);
    return value;
}

__global__ void add(float *out, const float *a, const float *b, size_t n) {
    size_t i = thread_index();
    if (i < n) out[i] = a[i] + b[i];
}

__global__ void sum_squares(float *sum, const float *x, size_t n) {
    float part = 0;
    for (size_t i = thread_index(); i < n; i += size_t{gridDim.x} * THREADS)
        part += x[i] * x[i];
    part = warp_sum(part);
    if (threadIdx.x % WARP == 0) atomicAdd(sum, part);
}

__global__ void histogram(uint32_t *counts, const uint8_t *x, size_t n) {
    __shared__ uint32_t local[THREADS];
    local[threadIdx.x] = 0;
    __syncthreads();
    for (size_t i = thread_index(); i < n; i += size_t{gridDim.x} * THREADS)
        atomicAdd(&local[x[i]], 1U);
    __syncthreads();
    atomicAdd(&counts[threadIdx.x], local[threadIdx.x]);
}

__global__ void clamped_log(double *out, const double *x, size_t n) {
    size_t i = thread_index();
    if (i < n) out[i] = log(fmax(x[i], 0.0));
}

/* One warp a row. */
__global__ void softmax(float *out, const float *x, size_t rows, size_t columns) {
    size_t row = thread_index() / WARP, begin = row * columns + threadIdx.x % WARP;
    size_t end = row < rows ? (row + 1) * columns : 0;
    float top = -INFINITY, sum = 0;
    for (size_t i = begin; i < end; i += WARP)
        top = fmaxf(top, x[i]);
    for (int step = WARP / 2; step; step /= 2)
        top = fmaxf(top, __shfl_xor_sync(ALL_LANES, top, step));
    for (size_t i = begin; i < end; i += WARP)
        sum += expf(x[i] - top);
    sum = warp_sum(sum);
    for (size_t i = begin; i < end; i += WARP)
        out[i] = expf(x[i] - top) / sum;
}

template <class T>
__global__ void gemm(void *out, const void *a, const void *b, size_t m, size_t n, size_t k) {
    size_t i = thread_index(), row = i % m, column = i / m;
    if (column >= n) return;
    float sum = 0;
    for (size_t j = 0; j < k; j++)
        sum += float(static_cast<const T *>(a)[j * m + row]) *
               float(static_cast<const T *>(b)[column * k + j]);
    static_cast<T *>(out)[i] = T(sum);
}

} // namespace

void lib_add(float *out, const float *a, const float *b, size_t n, cudaStream_t stream) {
    add<<<blocks_for(n), THREADS, 0, stream>>>(out, a, b, n);
}

void lib_sum_squares(float *sum, const float *x, size_t n, cudaStream_t stream) {
    sum_squares<<<REDUCTION_BLOCKS, THREADS, 0, stream>>>(sum, x, n);
}

void lib_histogram(uint32_t *counts, const uint8_t *x, size_t n, cudaStream_t stream) {
    histogram<<<REDUCTION_BLOCKS, THREADS, 0, stream>>>(counts, x, n);
}

cudaError_t lib_histogram_to_host(uint32_t counts[256], const uint8_t *x, size_t n,
                                  cudaStream_t stream) {
    constexpr size_t BYTES = 256 * sizeof *counts;
    uint32_t *scratch = nullptr;
    cudaError_t status = cudaMalloc(&scratch, BYTES);
    if (status != cudaSuccess) return status;
    status = cudaMemsetAsync(scratch, 0, BYTES, stream);
    if (status == cudaSuccess) {
        lib_histogram(scratch, x, n, stream);
        status = cudaMemcpyAsync(counts, scratch, BYTES, cudaMemcpyDeviceToHost, stream);
    }
    if (status == cudaSuccess) status = cudaStreamSynchronize(stream);
    cudaError_t freed = cudaFree(scratch);
    return status == cudaSuccess ? freed : status;
}

void lib_log(double *out, const double *x, size_t n, cudaStream_t stream) {
    clamped_log<<<blocks_for(n), THREADS, 0, stream>>>(out, x, n);
}

void lib_softmax(float *out, const float *x, size_t rows, size_t columns, cudaStream_t stream) {
    softmax<<<blocks_for(rows * WARP), THREADS, 0, stream>>>(out, x, rows, columns);
}

void lib_gemm_reference(bg_type type, void *out, const void *a, const void *b, size_t m, size_t n,
                        size_t k, cudaStream_t stream) {
    auto *kernel = type == BG_F16 ? gemm<__half> : gemm<float>;
    kernel<<<blocks_for(m * n), THREADS, 0, stream>>>(out, a, b, m, n, k);
}
