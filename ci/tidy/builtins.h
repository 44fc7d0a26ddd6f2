/* Lets clang-tidy read a kernel file as plain C++, since clang's CUDA mode only fits toolkits older
 * than itself. It declares the little that nvcc builds in, and is never compiled. */
#pragma clang system_header

#include <cuda_runtime.h>
#include <math.h>

#define __launch_bounds__(...)
#define __noinline__

extern const uint3 threadIdx, blockIdx, blockDim, gridDim;
void __syncthreads();
int __syncthreads_or(int);
long long clock64();
void __nanosleep(unsigned);
float __shfl_xor_sync(unsigned, float, int);
template <class Kernel> cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *, Kernel *);
template <class T, class Value> T atomicAdd(T *, Value);
template <class T> T __ldcg(const T *);
template <class T> T __ldg(const T *);

/* tidy.py spells kernel<<<shape>>>(arguments) as kernel * Launch(shape) * Launch(arguments). */
struct Launch {
    template <class... Values> explicit Launch(Values...) {}
};
template <class Kernel> Launch operator*(Kernel, Launch launch) {
    return launch;
}
