#ifndef BG_KERNELS_TRIAD_H
#define BG_KERNELS_TRIAD_H

#include <cuda_runtime_api.h>

#ifdef __cplusplus
extern "C" {
#endif

/* a[i] = b[i] + s * c[i], on any memory that the device can reach. */
void launch_triad(int *a, const int *b, const int *c, int s, size_t n, cudaStream_t stream);

#ifdef __cplusplus
}
#endif
#endif
