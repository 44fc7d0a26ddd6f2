/* The kernels that make a case's inputs. Each launcher returns the launch's status. */
#ifndef BG_CUDA_INPUT_KERNELS_H
#define BG_CUDA_INPUT_KERNELS_H

#include "harness/random.h"

#include <cuda_runtime_api.h>

#ifdef __cplusplus
extern "C" {
#endif

cudaError_t bg_launch_input(bg_recipe recipe, void *data, cudaStream_t stream);

#ifdef __cplusplus
}
#endif
#endif
