#include "gpu.h"

#include "../trace/tracer.h"
#include "base/text.h"
#include "harness/turns.h"

#include <benchgate/binding.h>
#include <benchgate/cuda.h>
#include <stdlib.h>

static bg_gpu gpu;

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

static void spell_uuid(void) {
    char *end = gpu.uuid + sprintf(gpu.uuid, "GPU");
    for (int i = 0; i < 16; i++)
        end += sprintf(end, "%s%02x", i == 0 || (i >= 4 && i <= 10 && i % 2 == 0) ? "-" : "",
                       (unsigned char)gpu.properties.uuid.bytes[i]);
}

static bool ask_cuda(bg_case *c) {
    return find_device(c) && BG_CUDA(c, cudaGetDeviceProperties(&gpu.properties, 0)) &&
           BG_CUDA(c, cudaDriverGetVersion(&gpu.driver)) &&
           BG_CUDA(c, cudaRuntimeGetVersion(&gpu.runtime)) &&
           BG_CUDA(c, cudaDeviceGetAttribute(&gpu.memory_khz, cudaDevAttrMemoryClockRate, 0));
}

static void start_tracer(void) {
    gpu.untraced =
        bg_same(getenv("BENCHGATE_TRACE"), "0") ? "BENCHGATE_TRACE is 0" : bg_tracer_start();
}

void bg_cuda_attach(void) {
    gpu.is_attached = true;
    start_tracer();
}

static bool describe(bg_case *c) {
    if (c->family->one_queue) setenv("CUDA_DEVICE_MAX_CONNECTIONS", "1", 1);

    /* One after the other: if CUPTI attaches while NVML starts, CUDA's own start never returns. */
    bg_nvml_start();
    start_tracer();
    gpu.described = ask_cuda(c);
    if (!gpu.described) return false;
    spell_uuid();
    gpu.l2_bytes = (size_t)gpu.properties.l2CacheSize;
    gpu.has_card = bg_nvml_find(gpu.uuid, &gpu.card);
    /* Until this process has a context, all work on the card is a stranger's or a partner's. */
    if (gpu.has_card && !gpu.is_attached && !bg_turns_are_taken() && bg_nvml_busy(&gpu.card))
        c->run.disturbed = BG_BUSY_CAUSE;
    return true;
}

static void name_in_run(bg_case *c) {
    c->run.model = bg_one_line(&c->arena, gpu.properties.name);
    c->run.card = bg_short_hash(&c->arena, gpu.uuid);
    c->run.untraced = gpu.untraced;
    bg_note(c, "driver", "%d", gpu.driver);
    bg_note(c, "runtime", "%d", gpu.runtime);
    bg_note(c, "compute-capability", "%d.%d", gpu.properties.major, gpu.properties.minor);
    bg_note(c, "sm-count", "%d", gpu.properties.multiProcessorCount);
    /* Two transfers a clock, eight bits a byte. */
    bg_note(c, "peak-bandwidth", "%lld GB/s",
            (long long)gpu.memory_khz * gpu.properties.memoryBusWidth / 4000000);
}

/* A blocking stream: a launch on the default stream then breaks a capture, and is inside the events
 * otherwise. It can never slip past unmeasured. */
static cudaError_t make_stream(void) {
    /* A cudaDeviceReset() between cases takes everything with it, and so changes this id. */
    unsigned long long context = 0;
    cudaError_t status = cudaStreamGetId(cudaStreamLegacy, &context);
    if (status != cudaSuccess || (gpu.stream && context == gpu.context)) return status;
    gpu.context = context;
    gpu.stream = NULL;
    gpu.signals = NULL;
    gpu.pace.graph = NULL;
    return cudaStreamCreate(&gpu.stream);
}

void *bg_cuda_timed_stream(void) {
    return make_stream() == cudaSuccess ? gpu.stream : NULL;
}

static bool equip(bg_case *c) {
    if (!BG_CUDA(c, make_stream())) return false;
    if (gpu.signals) return true;
    void *signals = NULL;
    if (!BG_CUDA(c, cudaEventCreate(&gpu.start)) || !BG_CUDA(c, cudaEventCreate(&gpu.stop)) ||
        !BG_CUDA(c, cudaEventCreateWithFlags(&gpu.link, cudaEventDisableTiming)) ||
        !BG_CUDA(c, bg_load_service_kernels()) ||
        !BG_CUDA(c, cudaHostAlloc(&signals, sizeof *gpu.signals, cudaHostAllocMapped)))
        return false;
    gpu.signals = signals;
    *gpu.signals = (bg_signals){0};
    return true;
}

bg_gpu *bg_gpu_open(bg_case *c) {
    if (!gpu.described && !describe(c)) return NULL;
    name_in_run(c);
    return equip(c) ? &gpu : NULL;
}
