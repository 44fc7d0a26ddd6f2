/* What the device adds to the harness: the hooks around a case and its calls. */
#include "timer.h"

#include "harness/measure.h"

static const bg_timer *const timers[BG_WALL + 1] = {
    [BG_GRAPH] = &bg_graph_timer, [BG_STREAM] = &bg_stream_timer, [BG_COLD] = &bg_cold_timer};

bool bg_cuda_next_(bg_case *c, const char *file, int line) {
    if (c->call.stage == BG_SETUP && bg_device_of(c, "bg_cuda_next")) {
        c->device->call.loop_file = file;
        c->device->call.loop_line = line;
    }
    return bg_next(c);
}

static void begin_call(bg_case *c) {
    c->device->call = (bg_device_call){.loop_file = c->run.name, .stream = c->device->gpu->stream};
    if (c->device->timer) bg_placement_shift(c);
    bg_peak_begin(c);
}

/* Leaves the device idle, so that the call's memory can be freed. */
static void end_call(bg_case *c) {
    BG_CUDA(c, cudaDeviceSynchronize());
    bg_record_span(c, false);
    bg_peak_end(c);
    if (c->device->call.graph) BG_CUDA(c, cudaGraphExecDestroy(c->device->call.graph));
    c->device->call.graph = NULL;
}

static void open_device(bg_case *c) {
    bg_device *d = c->device = bg_arena_alloc(&c->arena, 1, sizeof *d);
    d->timer = timers[c->family->method];
    d->holds = true;
    d->gpu = bg_gpu_open(c);
    if (!d->gpu) return;
    bg_watch_before(c);
    bg_pace_begin(c);
}

static void leave_loop(bg_case *c) {
    bg_device *d = c->device;
    if (d->call.capturing) {
        /* A library may have reported a broken capture in its own words. */
        cudaGraph_t graph = NULL;
        cudaError_t status = cudaStreamEndCapture(d->call.stream, &graph);
        if (d->first_error == cudaSuccess) d->first_error = status;
        if (graph) cudaGraphDestroy(graph);
    }
    d->call.capturing = false;
    bg_stream_release(c);
}

static void close_device(bg_case *c) {
    if (c->device->gpu) {
        leave_loop(c);
        end_call(c);
        if (bg_ok(c)) bg_watch_after(c);
    }
    cudaGetLastError(); /* so that the next case in this process starts clean */
    bg_device_advise(c);
}

static void settle(bg_case *c) {
    bg_tracer_own_calls(true);
    if (c->device->timer)
        bg_timer_end_checked_pass(c);
    else if (bg_device_launched(c))
        BG_CUDA(c, cudaDeviceSynchronize());
    bg_tracer_own_calls(false);
}

/* The tracer slows the host's calls, which matters where the host is in the timed span. */
static void begin_timing(bg_case *c) {
    if (bg_waits_for_host(c) && !c->device->timed_batch && BG_CUDA(c, cudaDeviceSynchronize()))
        bg_tracer_rest();
}

static void reset(bg_case *c) {
    bg_buffers_restore(c);
    if (c->call.stage == BG_CHECKING) bg_buffers_poison(c);
    settle(c);
}

static const char *fetch(void *to, const void *from, size_t bytes) {
    cudaError_t status = cudaMemcpy(to, from, bytes, cudaMemcpyDefault);
    return status == cudaSuccess ? NULL : cudaGetErrorString(status);
}

static const bg_backend backend = {.open = open_device,
                                   .begin = begin_call,
                                   .next = bg_timer_next,
                                   .reset = reset,
                                   .settle = settle,
                                   .checked = bg_peak_end,
                                   .timing = begin_timing,
                                   .trace = bg_record_next,
                                   .span = bg_record_span,
                                   .leave = leave_loop,
                                   .renew = end_call,
                                   .close = close_device,
                                   .fetch = fetch};

bg_family *bg_cuda_add(bg_suite *suite, const char *name, bg_case_fn run, bg_method method) {
    bg_family *family = bg_add(suite, name, run, method);
    family->backend = &backend;
    return family;
}

bg_case *bg_cuda_measure_(void (*call)(bg_case *, bg_case_fn), bg_case_fn run, bg_method method,
                          size_t size, const void *user) {
    return bg_measure_on(&backend, call, run, method, size, user);
}

bg_case *bg_cuda_measure(bg_case_fn run, bg_method method, size_t size, const void *user) {
    return bg_cuda_measure_(bg_call_, run, method, size, user);
}

void bg_cuda_one_queue(bg_family *family) {
    family->one_queue = true;
}
