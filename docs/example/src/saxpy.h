#ifndef EXAMPLE_SAXPY_H
#define EXAMPLE_SAXPY_H

#include <cuda_runtime_api.h>

/* out = a * x + y */
void launch_saxpy(float *out, float a, const float *x, const float *y, size_t n,
                  cudaStream_t stream);

#endif
