#include "input_kernels.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

namespace {

constexpr unsigned THREADS = 256, BLOCKS = 2048;

template <class T> __device__ void put(void *data, size_t i, double value) {
    static_cast<T *>(data)[i] = static_cast<T>(value);
}

__global__ void fill_input(bg_recipe recipe, void *data) {
    for (size_t i = blockIdx.x * THREADS + threadIdx.x; i < recipe.count;
         i += size_t{BLOCKS} * THREADS) {
        double value = bg_recipe_value(&recipe, i);
        switch (recipe.type) {
        case BG_F8_E4M3:
            put<__nv_fp8_e4m3>(data, i, value);
            break;
        case BG_F8_E5M2:
            put<__nv_fp8_e5m2>(data, i, value);
            break;
        case BG_F16:
            put<__half>(data, i, value);
            break;
        case BG_BF16:
            put<__nv_bfloat16>(data, i, value);
            break;
        case BG_F32:
        case BG_CF32:
            put<float>(data, i, value);
            break;
        case BG_F64:
        case BG_CF64:
            put<double>(data, i, value);
            break;
        case BG_I8:
            put<int8_t>(data, i, value);
            break;
        case BG_U8:
            put<uint8_t>(data, i, value);
            break;
        case BG_I16:
            put<int16_t>(data, i, value);
            break;
        case BG_U16:
            put<uint16_t>(data, i, value);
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

cudaError_t bg_launch_input(bg_recipe recipe, void *data, cudaStream_t stream) {
    fill_input<<<BLOCKS, THREADS, 0, stream>>>(recipe, data);
    return cudaGetLastError();
}
