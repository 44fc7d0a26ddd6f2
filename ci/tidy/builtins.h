/* Lets clang-tidy parse the kernels. Clang's own CUDA headers only fit toolkits older than itself,
 * so this declares, in their place, the little that nvcc builds in. It is never compiled. */
#pragma clang system_header
#pragma clang force_cuda_host_device begin

#include <algorithm>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_runtime.h>
#include <math.h>

extern const __attribute__((device)) uint3 threadIdx, blockIdx, blockDim, gridDim;
void __syncthreads();
int __syncthreads_or(int);
void __nanosleep(unsigned);
float __shfl_xor_sync(unsigned, float, int);
__attribute__((device)) float __expf(float);
template <class T> T atomicAdd(T *, T);
extern "C" int __cudaPushCallConfiguration(dim3, dim3, size_t = 0, cudaStream_t = nullptr);
extern "C" int cudaConfigureCall(dim3, dim3, size_t = 0, cudaStream_t = nullptr);

#pragma clang force_cuda_host_device end

#undef __global__
#undef __device__
#undef __shared__
#undef __launch_bounds__
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#define __CUDACC__
#undef __host__
#define __host__ __attribute__((host))
