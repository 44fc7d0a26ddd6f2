/* Elementwise kernels. Each is right for any n and for arrays at any element offset. */
#ifndef BG_KERNELS_ELEMENTWISE_H
#define BG_KERNELS_ELEMENTWISE_H

#include <benchgate/types.h>
#include <cuda_runtime_api.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { EW_ADD, EW_MUL_ADD, EW_EXP } ew_expression; /* a + b, a * b + c, exp(a) */

typedef struct {
    ew_expression expression;
    bg_type type; /* BG_F32, BG_F16 or BG_BF16 */
    void *out;
    const void *in[3];
    size_t n;
    cudaStream_t stream;
} ew_call;

/* One element at a time, several in flight per thread. */
void ew_scalar(const ew_call *call);

/* 16-byte loads and stores. Arrays that are not aligned for them go to ew_scalar(). */
void ew_vector(const ew_call *call);

/* The add of floats as it is usually first written: float4 in a grid-stride loop. */
void ew_grid_stride(const ew_call *call);

#ifdef __cplusplus
}
#endif
#endif
