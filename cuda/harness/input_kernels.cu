#include "input_kernels.h"

#include "harness/random.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

namespace {

constexpr unsigned THREADS = 256, BLOCKS = 2048;

template <class T> __device__ void put(void *data, size_t i, double value) {
    static_cast<T *>(data)[i] = static_cast<T>(value);
}

__global__ void fill_random(bg_type type, void *data, size_t count, size_t seed) {
    for (size_t i = blockIdx.x * THREADS + threadIdx.x; i < count; i += size_t{BLOCKS} * THREADS) {
        double value = bg_random_value(type, seed, i);
        switch (type) {
        case BG_F16:
            put<__half>(data, i, value);
            break;
        case BG_BF16:
            put<__nv_bfloat16>(data, i, value);
            break;
        case BG_F32:
            put<float>(data, i, value);
            break;
        case BG_F64:
            put<double>(data, i, value);
            break;
        case BG_I8:
            put<int8_t>(data, i, value);
            break;
        case BG_U8:
            put<uint8_t>(data, i, value);
            break;
        case BG_I32:
            put<int32_t>(data, i, value);
            break;
        case BG_U32:
            put<uint32_t>(data, i, value);
            break;
        case BG_I64:
            put<int64_t>(data, i, value);
            break;
        case BG_U64:
            put<uint64_t>(data, i, value);
            break;
        }
    }
}

} // namespace

cudaError_t bg_launch_random(bg_type type, void *data, size_t count, size_t seed,
                             cudaStream_t stream) {
    fill_random<<<BLOCKS, THREADS, 0, stream>>>(type, data, count, seed);
    return cudaGetLastError();
}
