/* A case's state on the device, shared by the files of libbenchgate_cuda. */
#ifndef BG_CUDA_DEVICE_H
#define BG_CUDA_DEVICE_H

#include "../trace/tracer.h"
#include "gpu.h"
#include "harness/loop.h"

#include <benchgate/cuda.h>

/* Memory that the work writes: an output, or in-place memory and the copy that restores it. */
typedef struct {
    void *data, *saved;
    size_t bytes;
} bg_written;

/* The state of one call of the case's function. Each layout starts it afresh. */
typedef struct {
    const char *loop_file;
    int loop_line;

    cudaStream_t stream;
    BG_LIST(cudaStream_t) sides;
    BG_LIST(bg_written) written;
    bool saved; /* in-place memory has been copied */
    size_t allocated_bytes;
    void *flush_buffer;

    bool capturing;
    cudaGraphExec_t graph;
    size_t nodes_per_pass;

    size_t batch, passes_done;
    double pass_start_ns, estimate_ns;
    bool warm;
    double warm_up_ns; /* spent so far */
    bg_numbers times_ns, enqueue_ns;

    struct {
        bool stamped; /* the sample in hand */
        bg_numbers ghz, cycles;
        size_t precise_samples; /* of those, how many are good enough to gate */
    } clock;

    struct {
        bool recording;
        size_t batch, passes_done;
        double deadline_ns;
        bg_traced sample;
        BG_LIST(bg_traced) samples;
    } trace;
} bg_device_call;

typedef struct bg_device {
    bg_gpu *gpu;                  /* NULL if it could not be opened */
    const struct bg_timer *timer; /* NULL for a host-timed method */
    cudaError_t first_error;
    bool synchronises; /* as the case has declared */
    double clock_ghz;  /* of the samples, or 0 */
    bool holds;        /* the stream can be held while work is queued */
    enum { BG_UNWATCHED, BG_WATCHING, BG_WATCHED } memory_watch;
    bg_watched watched;
    bool is_first;      /* of the cases in this context */
    bool is_slowed;     /* launches are slower than they were at its start */
    size_t timed_batch; /* the first call's, if later ones are only traced; else 0 */
    bg_device_call call;
} bg_device;

#define BG_NO_STREAM_ADVICE                                                                        \
    "If the launcher takes no stream, compile it with --default-stream per-thread and call "       \
    "bg_cuda_use_stream(c, cudaStreamPerThread)."

/* errors.c: the state of a CUDA case that is still ok, else NULL. Fails a host case. */
bg_device *bg_device_of(bg_case *c, const char *function);

/* errors.c: fails the case if a launch since the last call has failed. Returns bg_ok(). */
bool bg_device_launched(bg_case *c);

/* errors.c: checks the status of a wait for the loop's work. Returns bg_ok(). */
bool bg_device_worked(bg_case *c, cudaError_t status);

/* errors.c: adds to the message of a case that failed what its author can do about it. */
void bg_device_advise(bg_case *c);

/* streams.c: where the harness fills the case's buffers: on the stream that will be timed. */
cudaStream_t bg_setup_stream(const bg_case *c);

/* streams.c: the side streams start after what the case's stream holds, and it waits for them. */
void bg_streams_fork(bg_case *c);
void bg_streams_join(bg_case *c);

/* streams.c: blocks the stream until the release, or at most `limit_s`. Release is false if the
 * limit came first. */
enum { BG_HOLD_LIMIT_S = 1 };
void bg_stream_hold(bg_case *c, double limit_s);
bool bg_stream_release(bg_case *c);

/* buffers.c: device memory that is freed after this call of the case's function, or NULL. Its
 * contents are unset. `function` is named if it is too late to allocate. */
void *bg_device_allocate(bg_case *c, const char *function, size_t bytes);

/* buffers.c: the same for a buffer of the harness's own, which is not the case's memory. */
void *bg_device_allocate_own(bg_case *c, const char *function, size_t bytes);

/* placement.c: takes a random amount of memory, so that what follows lies elsewhere in each call.
 */
void bg_placement_shift(bg_case *c);

/* buffers.c: gives `memory` once the device is idle, since the case may use it on any stream. */
void *bg_device_when_ready(bg_case *c, void *memory);

/* buffers.c: each queues work on the case's stream. The scan sets signals->changed if an output
 * has lost its poison or in-place memory differs from its copy. */
void bg_buffers_restore(bg_case *c);
void bg_buffers_poison(bg_case *c);
void bg_buffers_scan(bg_case *c);

/* capture.c: ending a capture leaves it in `graph`, ready to launch, and returns bg_ok(). */
void bg_capture_begin(bg_case *c);
bool bg_capture_end(bg_case *c, size_t passes);

/* cycles.c: the stamps go around a sample of about `sample_ns`, and tell its clock. */
void bg_cycles_begin(bg_case *c, double sample_ns);
void bg_cycles_end(bg_case *c);

/* cycles.c: each keeps the finished sample of `batch` passes. Work that waits for the host is
 * stamped while it is traced, since only then is its idle time known. */
void bg_cycles_keep_timed(bg_case *c, double time_ns, size_t batch);
void bg_cycles_keep_traced(bg_case *c, double busy_ns, size_t batch);
void bg_cycles_report(bg_case *c, bool may_gate);

/* peak_memory.c: watches from the start of a case's first call. The first end reports the peak. */
void bg_peak_begin(bg_case *c);
void bg_peak_end(bg_case *c);

/* record.c: the backend's hooks `trace` and `span`. Closing a span also ends a recording that a
 * failure cut short. */
bool bg_record_next(bg_case *c);
void bg_record_span(bg_case *c, bool open);

/* busy.c: reports the traced samples' busy time, and their cycles if they were stamped. */
void bg_busy_report(bg_case *c, const bg_work *work);

/* busy.c: true if the device may stand idle in the timed span while the host is at work. */
bool bg_waits_for_host(const bg_case *c);

/* launch_pace.c: notes the pace of launches in a new context, and checks it after a call's samples.
 * If they have slowed, a later layout is spoiled, and a later case needs a new process. */
void bg_pace_begin(bg_case *c);
void bg_pace_check(bg_case *c);

/* watch.c: marks the run as disturbed if the card is not ours alone, before and after sampling. */
void bg_watch_before(bg_case *c);
void bg_watch_after(bg_case *c);

#endif
