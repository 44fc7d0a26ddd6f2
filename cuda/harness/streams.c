/* The case's streams, and the hold that keeps the host's launch delay out of a sample. */
#include "device.h"

static bg_device *device_in_setup(bg_case *c, const char *function) {
    return bg_case_in_setup(c, function) ? bg_device_of(c, function) : NULL;
}

cudaStream_t bg_cuda_stream(bg_case *c) {
    bg_device_of(c, "bg_cuda_stream");
    return c->device ? c->device->call.stream : NULL;
}

cudaStream_t bg_setup_stream(const bg_case *c) {
    /* After the loop, the case may have destroyed its own. */
    return c->call.stage == BG_FINISHED ? c->device->gpu->stream : c->device->call.stream;
}

void bg_cuda_use_stream(bg_case *c, cudaStream_t stream) {
    bg_device *d = device_in_setup(c, "bg_cuda_use_stream");
    if (d) d->call.stream = stream;
    if (c->family->method == BG_GRAPH && (!stream || stream == cudaStreamLegacy))
        bg_fail(c, "the default stream cannot be captured in a graph: register the case with the "
                   "BG_STREAM method.\n" BG_NO_STREAM_ADVICE);
}

void bg_cuda_join(bg_case *c, cudaStream_t side) {
    bg_device *d = device_in_setup(c, "bg_cuda_join");
    if (d) *BG_PUSH(&c->arena, d->call.sides) = side;
}

void bg_cuda_synchronises(bg_case *c) {
    bg_device *d = device_in_setup(c, "bg_cuda_synchronises");
    if (d) {
        d->synchronises = true;
        d->holds = false;
    }
    if (c->family->method == BG_GRAPH)
        bg_fail(c, "work that synchronises cannot be captured in a graph: register the case with "
                   "the BG_STREAM method");
}

static void order(bg_case *c, cudaStream_t first, cudaStream_t second) {
    if (BG_CUDA(c, cudaEventRecord(c->device->gpu->link, first)))
        BG_CUDA(c, cudaStreamWaitEvent(second, c->device->gpu->link, 0));
}

void bg_streams_fork(bg_case *c) {
    BG_EACH (side, c->device->call.sides)
        order(c, c->device->call.stream, *side);
}

void bg_streams_join(bg_case *c) {
    BG_EACH (side, c->device->call.sides)
        order(c, *side, c->device->call.stream);
}

void bg_stream_hold(bg_case *c, double limit_s) {
    bg_device *d = c->device;
    d->gpu->signals->timed_out = 0;
    BG_CUDA(c, bg_launch_hold(d->gpu->signals, ++d->gpu->ticket, (uint64_t)(limit_s * 1e9),
                              d->call.stream));
    if (d->holds && d->gpu->signals->timed_out) {
        /* The launch returned only when the kernel had ended. */
        d->holds = false;
        c->run.disturbed = "launches block, as under a profiler or CUDA_LAUNCH_BLOCKING=1";
    }
}

bool bg_stream_release(bg_case *c) {
    bg_device *d = c->device;
    bool in_time = !d->holds || !d->gpu->signals->timed_out;
    d->gpu->signals->released = d->gpu->ticket;
    return in_time;
}
