/* What the elementwise kernels and the timers are measured against. */
#ifndef BG_KERNELS_YARDSTICKS_H
#define BG_KERNELS_YARDSTICKS_H

#include "elementwise.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The same call through cub::DeviceTransform. A failure stays as CUDA's last error. */
void ew_cub(const ew_call *call);

void launch_empty(cudaStream_t stream);

#ifdef __cplusplus
}
#endif
#endif
