/* The harness's own kernels. Each launcher returns the launch's status. */
#ifndef BG_CUDA_SERVICE_KERNELS_H
#define BG_CUDA_SERVICE_KERNELS_H

#include <benchgate/types.h>
#include <cuda_runtime_api.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { BG_MAX_SMS = 256 };

/* One SM's two clocks at one moment. Each SM counts cycles from a start of its own. */
typedef struct {
    volatile uint64_t ns, cycles;
} bg_stamp;

/* How the kernels and the host talk while both run. */
typedef struct {
    volatile unsigned released; /* the host's latest ticket */
    volatile unsigned timed_out, changed;
    volatile uint64_t lost_ns;
    bg_stamp watched; /* how far the clocks went during the watch */
    bg_stamp stamps[2][BG_MAX_SMS];
} bg_signals;

/* Loads the kernels that are launched behind a hold, where loading would wait for the hold. */
cudaError_t bg_load_service_kernels(void);

/* Waits until `ticket` is released; after `limit_ns` sets timed_out and ends. */
cudaError_t bg_launch_hold(bg_signals *signals, unsigned ticket, uint64_t limit_ns,
                           cudaStream_t stream);

/* Watches the device's clock for `span_ns`, and stores the time for which it was not running. */
cudaError_t bg_launch_watch(bg_signals *signals, uint64_t span_ns, cudaStream_t stream);

/* Each SM that gets one of `sms` blocks writes its place in `stamps`. The tracer knows that kernel
 * by this name. */
#define BG_STAMP_KERNEL "benchgate_stamp"
cudaError_t bg_launch_stamp(bg_stamp *stamps, unsigned sms, cudaStream_t stream);

cudaError_t bg_launch_empty(cudaStream_t stream);

/* Sets `changed` if a byte differs from `saved`, or, where that is NULL, is not 0xFF. */
cudaError_t bg_launch_scan(bg_signals *signals, const void *data, const void *saved, size_t bytes,
                           cudaStream_t stream);

#ifdef __cplusplus
}
#endif
#endif
