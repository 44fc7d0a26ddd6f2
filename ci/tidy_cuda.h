/* Lets clang-tidy parse the kernels. Clang's own CUDA headers only fit toolkits older than itself,
 * so this declares, in their place, the little that nvcc builds in. It is never compiled. */
#pragma clang system_header

#define __CUDACC__
#define __CUDACC_VER_MAJOR__ 12
#define __CUDACC_VER_MINOR__ 0
#include <cmath>
#include <cstdlib>
#include <cuda_runtime_api.h>
