/* A stand-in for a user's library, which the examples suite measures. All arrays are on the
 * device, and every n is at least 1. */
#ifndef BG_KERNELS_LIBRARY_H
#define BG_KERNELS_LIBRARY_H

#include <benchgate/types.h>
#include <cuda_runtime_api.h>

#ifdef __cplusplus
extern "C" {
#endif

/* out = a + b. `out` may be `a`. */
void lib_add(float *out, const float *a, const float *b, size_t n, cudaStream_t stream);

/* Adds the squares of x to *sum with atomics, in no fixed order. */
void lib_sum_squares(float *sum, const float *x, size_t n, cudaStream_t stream);

/* Adds the number of times that each byte value occurs to 256 counts. */
void lib_histogram(uint32_t *counts, const uint8_t *x, size_t n, cudaStream_t stream);

/* The same histogram, returned to the host: allocates, and waits for the device. */
cudaError_t lib_histogram_to_host(uint32_t counts[256], const uint8_t *x, size_t n,
                                  cudaStream_t stream);

/* out = log(max(x, 0)) */
void lib_log(double *out, const double *x, size_t n, cudaStream_t stream);

void lib_softmax(float *out, const float *x, size_t rows, size_t columns, cudaStream_t stream);

/* A slow, plain out = a * b of column-major BG_F16 or BG_F32 matrices, summed in float. */
void lib_gemm_reference(bg_type type, void *out, const void *a, const void *b, size_t m, size_t n,
                        size_t k, cudaStream_t stream);

#ifdef __cplusplus
}
#endif
#endif
