/* A case's state on the device, shared by the files of libbenchgate_cuda. */
#ifndef BG_CUDA_DEVICE_H
#define BG_CUDA_DEVICE_H

#include "harness/case.h"
#include "nvml/nvml.h"
#include "service_kernels.h"

#include <benchgate/cuda.h>

/* Memory that the work writes: an output, or in-place memory and the copy that restores it. */
typedef struct {
    void *data, *saved;
    size_t bytes;
} bg_written;

typedef enum { BG_STEP_ENQUEUE, BG_STEP_CAPTURE, BG_STEP_SAMPLE } bg_step;

typedef struct bg_device {
    const char *loop_file;
    int loop_line;
    cudaError_t first_error;

    cudaStream_t stream, own_stream;
    BG_LIST(cudaStream_t) sides;
    cudaEvent_t start, stop, link;
    bg_signals *signals; /* pinned host memory */
    unsigned ticket;     /* of the latest hold */
    bool holds;
    BG_LIST(bg_written) written;
    bool saved; /* in-place memory has been copied */
    void *flush_buffer;
    size_t l2_bytes, allocated_bytes;

    bool capturing;
    cudaGraphExec_t graph;
    size_t nodes_per_pass;

    bg_step step;
    size_t batch, passes_done;
    double pass_start_ns, estimate_ns;
    bool warm;
    double warm_up_ns; /* spent so far */
    bg_numbers times_ns, enqueue_ns;

    bool has_card;
    bg_card card;
} bg_device;

/* device.c: the state of a CUDA case that is still ok, else NULL. Fails a host case. */
bg_device *bg_device_of(bg_case *c, const char *function);

/* device.c: fails the case if a launch since the last call has failed. Returns bg_ok(). */
bool bg_device_launched(bg_case *c);

/* streams.c: the side streams start after what the case's stream holds, and it waits for them. */
void bg_streams_fork(bg_case *c);
void bg_streams_join(bg_case *c);

/* streams.c: blocks the stream until the release, or at most `limit_s`. Release is false if the
 * limit came first. */
void bg_stream_hold(bg_case *c, double limit_s);
bool bg_stream_release(bg_case *c);

/* buffers.c: each queues work on the case's stream. The scan sets signals->changed if an output
 * has lost its poison or in-place memory differs from its copy. */
void bg_buffers_restore(bg_case *c);
void bg_buffers_poison(bg_case *c);
void bg_buffers_scan(bg_case *c);

/* buffers.c: the flush overwrites L2 with a buffer of its size, prepared before the loop. */
void bg_l2_prepare(bg_case *c);
void bg_l2_flush(bg_case *c);

/* graph.c: ending a capture leaves it in `graph`, ready to launch, and returns bg_ok(). */
void bg_capture_begin(bg_case *c);
bool bg_capture_end(bg_case *c, size_t passes);

/* kernel_facts.c: notes the launches of one captured pass. */
void bg_note_kernels(bg_case *c, const cudaGraphNode_t *nodes, size_t count);

/* watch.c: marks the run as disturbed if the card is not ours alone, before and after sampling. */
void bg_watch_before(bg_case *c);
void bg_watch_after(bg_case *c);

/* timer.c: the loop of the device-timed methods, and the end of their checked pass. */
bool bg_timer_next(bg_case *c);
void bg_timer_end_checked_pass(bg_case *c);

#endif
