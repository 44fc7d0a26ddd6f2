/* Opening and closing the device around a case, and turning CUDA's errors into messages. */
#include "device.h"

#include "base/text.h"

#include <pthread.h>
#include <stdlib.h>

bool bg_cuda_check_(bg_case *c, cudaError_t status, const char *call, const char *file, int line) {
    if (status == cudaSuccess || !bg_ok(c)) return bg_ok(c);
    if (c->device) c->device->first_error = status;
    bg_fail(c, "%s:%d: %s: %s: %s", file, line, call, cudaGetErrorName(status),
            cudaGetErrorString(status));
    return false;
}

bool bg_device_launched(bg_case *c) {
    return bg_cuda_check_(c, cudaGetLastError(), "a launch in this case", c->device->loop_file,
                          c->device->loop_line);
}

bg_device *bg_device_of(bg_case *c, const char *function) {
    if (!c->device) bg_fail(c, "%s() needs a case registered with bg_cuda_add()", function);
    return bg_ok(c) ? c->device : NULL;
}

bool bg_cuda_next_(bg_case *c, const char *file, int line) {
    if (c->stage == BG_SETUP && bg_device_of(c, "bg_cuda_next")) {
        c->device->loop_file = file;
        c->device->loop_line = line;
    }
    return bg_next(c);
}

static const char *advice_for(cudaError_t status) {
    if (status >= cudaErrorStreamCaptureUnsupported && status <= cudaErrorStreamCaptureWrongThread)
        return "This work cannot be captured in a graph. Launch it on bg_cuda_stream(c), or "
               "register "
               "the case with the BG_STREAM method; if it synchronises or allocates, also call "
               "bg_cuda_synchronises(c).";
    switch (status) {
    case cudaErrorIllegalAddress:
    case cudaErrorMisalignedAddress:
    case cudaErrorLaunchFailure:
        return "Run the suite with this case's name under compute-sanitizer to find the access.";
    case cudaErrorMemoryAllocation:
        return "The GPU is out of memory. To skip the case on smaller cards, call bg_cuda_needs().";
    case cudaErrorNoKernelImageForDevice:
        return "Add this card to CMAKE_CUDA_ARCHITECTURES.";
    default:
        return NULL;
    }
}

static bool find_device(bg_case *c) {
    int count = 0, driver = 0;
    cudaError_t status = cudaGetDeviceCount(&count);
    cudaDriverGetVersion(&driver);
    /* A driver that is too old gives the same status as none, but that machine has a GPU. */
    if (status == cudaErrorNoDevice || status == cudaErrorStubLibrary ||
        (status == cudaErrorInsufficientDriver && driver == 0))
        bg_case_end(c, BG_RUN_NO_DEVICE, "no CUDA %s",
                    status == cudaErrorNoDevice ? "device is visible" : "driver is installed");
    return bg_cuda_check_(c, status, "cudaGetDeviceCount(&count)", __FILE__, __LINE__);
}

static const char *uuid_text(bg_arena *arena, const cudaUUID_t *uuid) {
    bg_buffer text;
    fputs("GPU", bg_buffer_open(&text));
    for (int i = 0; i < 16; i++)
        fprintf(text.file, "%s%02x", i == 0 || (i >= 4 && i <= 10 && i % 2 == 0) ? "-" : "",
                (unsigned char)uuid->bytes[i]);
    return bg_buffer_close(&text, arena);
}

/* Returns the card's UUID, or NULL. */
static const char *describe_device(bg_case *c) {
    struct cudaDeviceProp properties;
    int driver = 0, runtime = 0, memory_khz = 0;
    if (!BG_CUDA(c, cudaGetDeviceProperties(&properties, 0))) return NULL;
    BG_CUDA(c, cudaDriverGetVersion(&driver));
    BG_CUDA(c, cudaRuntimeGetVersion(&runtime));
    BG_CUDA(c, cudaDeviceGetAttribute(&memory_khz, cudaDevAttrMemoryClockRate, 0));
    const char *uuid = uuid_text(&c->arena, &properties.uuid);
    c->run.model = bg_one_line(&c->arena, properties.name);
    c->run.card = bg_short_hash(&c->arena, uuid);
    c->device->l2_bytes = (size_t)properties.l2CacheSize;
    bg_note(c, "driver", "%d", driver);
    bg_note(c, "runtime", "%d", runtime);
    bg_note(c, "compute-capability", "%d.%d", properties.major, properties.minor);
    bg_note(c, "sm-count", "%d", properties.multiProcessorCount);
    /* Two transfers a clock, eight bits a byte. */
    bg_note(c, "peak-bandwidth", "%lld GB/s",
            (long long)memory_khz * properties.memoryBusWidth / 4000000);
    return uuid;
}

static void *start_nvml(void *unused) {
    bg_nvml_start();
    return unused;
}

static void open_device(bg_case *c) {
    bg_device *d = c->device = bg_arena_alloc(&c->arena, 1, sizeof *d);
    *d = (bg_device){.loop_file = c->run.name, .holds = true};
    if (c->family->one_queue) setenv("CUDA_DEVICE_MAX_CONNECTIONS", "1", 1);

    /* Both libraries are slow to start, so they start side by side. */
    pthread_t nvml;
    bool started = pthread_create(&nvml, NULL, start_nvml, NULL) == 0;
    const char *uuid = find_device(c) ? describe_device(c) : NULL;
    if (started) pthread_join(nvml, NULL);
    if (!bg_ok(c)) return;
    d->has_card = bg_nvml_find(uuid, &d->card);
    /* Until this process has a context, all work on the card is someone else's. */
    static bool has_context;
    if (d->has_card && !has_context && bg_nvml_busy(&d->card)) c->run.disturbed = BG_BUSY_CAUSE;
    has_context = true;

    /* A blocking stream: a launch on the default stream then breaks a capture, and is inside the
     * events otherwise. It can never slip past unmeasured. */
    if (!BG_CUDA(c, cudaStreamCreate(&d->own_stream))) return;
    d->stream = d->own_stream;
    BG_CUDA(c, cudaEventCreate(&d->start));
    BG_CUDA(c, cudaEventCreate(&d->stop));
    BG_CUDA(c, cudaEventCreateWithFlags(&d->link, cudaEventDisableTiming));
    BG_CUDA(c, bg_load_service_kernels());
    void *signals = NULL;
    if (!BG_CUDA(c, cudaHostAlloc(&signals, sizeof *d->signals, cudaHostAllocMapped))) return;
    d->signals = signals;
    *d->signals = (bg_signals){0};
    bg_watch_before(c);
}

static void leave_loop(bg_case *c) {
    bg_device *d = c->device;
    if (d->capturing) {
        /* A library may have reported a broken capture in its own words. */
        cudaGraph_t graph = NULL;
        cudaError_t status = cudaStreamEndCapture(d->stream, &graph);
        if (d->first_error == cudaSuccess) d->first_error = status;
        if (graph) cudaGraphDestroy(graph);
    }
    d->capturing = false;
    if (d->signals) bg_stream_release(c);
}

/* The stream stays: launches on a process's second stream can take 0.2 us longer. */
static void renew_device(bg_case *c) {
    bg_device *d = c->device;
    BG_CUDA(c, cudaDeviceSynchronize());
    if (d->graph) BG_CUDA(c, cudaGraphExecDestroy(d->graph));
    *d = (bg_device){.loop_file = c->run.name,
                     .first_error = d->first_error,
                     .stream = d->own_stream,
                     .own_stream = d->own_stream,
                     .start = d->start,
                     .stop = d->stop,
                     .link = d->link,
                     .signals = d->signals,
                     .ticket = d->ticket,
                     .holds = d->holds,
                     .l2_bytes = d->l2_bytes,
                     .has_card = d->has_card,
                     .card = d->card};
}

static void close_device(bg_case *c) {
    bg_device *d = c->device;
    leave_loop(c);
    if (d->signals) {
        BG_CUDA(c, cudaDeviceSynchronize());
        if (bg_ok(c)) bg_watch_after(c);
        BG_CUDA(c, cudaFreeHost(d->signals));
    }
    if (d->graph) BG_CUDA(c, cudaGraphExecDestroy(d->graph));
    cudaEvent_t events[] = {d->start, d->stop, d->link};
    for (size_t i = 0; i < BG_COUNT(events); i++)
        if (events[i]) BG_CUDA(c, cudaEventDestroy(events[i]));
    if (d->own_stream) BG_CUDA(c, cudaStreamDestroy(d->own_stream));
    cudaGetLastError(); /* so that the next case in this process starts clean */

    const char *advice = advice_for(d->first_error);
    if (c->run.status == BG_RUN_WRONG && !d->written.count && c->family->method <= BG_COLD)
        advice = "If the work changes its own input, declare that memory with bg_cuda_in_place().";
    if (advice && !bg_ok(c))
        c->run.message = bg_format(&c->arena, "%s\n%s", c->run.message, advice);
}

static void settle(bg_case *c) {
    bg_method method = c->family->method;
    if (method != BG_WALL && method != BG_PHASE)
        bg_timer_end_checked_pass(c);
    else if (bg_device_launched(c))
        BG_CUDA(c, cudaDeviceSynchronize());
}

static void reset(bg_case *c) {
    bg_buffers_restore(c);
    settle(c);
}

static const char *fetch(void *to, const void *from, size_t bytes) {
    cudaError_t status = cudaMemcpy(to, from, bytes, cudaMemcpyDefault);
    return status == cudaSuccess ? NULL : cudaGetErrorString(status);
}

static const bg_backend backend = {.open = open_device,
                                   .next = bg_timer_next,
                                   .reset = reset,
                                   .settle = settle,
                                   .leave = leave_loop,
                                   .renew = renew_device,
                                   .close = close_device,
                                   .fetch = fetch};

bg_family *bg_cuda_add(bg_suite *suite, const char *name, bg_case_fn run, bg_method method) {
    bg_family *family = bg_add(suite, name, run, method);
    family->backend = &backend;
    return family;
}

bg_case *bg_cuda_measure(bg_case_fn run, bg_method method, size_t size, const void *user) {
    return bg_measure_on(&backend, run, method, size, user);
}

void bg_cuda_one_queue(bg_family *family) {
    family->one_queue = true;
}
