#include "saxpy.h"

static __global__ void saxpy(float *out, float a, const float *x, const float *y, size_t n) {
    size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (i < n) out[i] = a * x[i] + y[i];
}

void launch_saxpy(float *out, float a, const float *x, const float *y, size_t n,
                  cudaStream_t stream) {
    saxpy<<<static_cast<unsigned>((n + 255) / 256), 256, 0, stream>>>(out, a, x, y, n);
}
