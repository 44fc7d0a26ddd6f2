/* The card, and what a process keeps on it for all of its cases. They share one stream, since
 * kernels on several would slow every later launch: see launch_pace.c. */
#ifndef BG_CUDA_GPU_H
#define BG_CUDA_GPU_H

#include "card/nvml.h"
#include "harness/case.h"
#include "service_kernels.h"

typedef struct {
    bool is_attached; /* the program may have used the card before its first case */
    bool described;
    struct cudaDeviceProp properties;
    int driver, runtime, memory_khz;
    char uuid[48];
    size_t l2_bytes;
    bool has_card; /* NVML knows it */
    bg_card card;
    const char *untraced; /* why nothing can be traced, or NULL */

    unsigned long long context; /* in which the rest was made */
    cudaStream_t stream;
    cudaEvent_t start, stop, link;
    bg_signals *signals; /* pinned host memory; NULL until the rest is there */
    unsigned ticket;     /* of the latest hold */
    struct {
        cudaGraphExec_t graph; /* of empty kernels, or NULL */
        double first_ns;
    } pace;

    double unloaded_ghz; /* the highest clock that a watch has seen */
    double quiet_at_s;   /* when the latest watch ended, if it saw nobody else */
} bg_gpu;

/* Starts CUDA for the process's first case, and names the card in the run. NULL if it ended the
 * case. */
bg_gpu *bg_gpu_open(bg_case *c);

#endif
