/* Noticing that launches have become slower in this process.
 *
 * Once a few kernels have run on other streams than the timed one, a context leaves about 0.2 us
 * more between any two kernels, and goes on doing so until it is reset (H100 and H200, driver 580).
 * That is a sixth of a short kernel's time. A graph of empty kernels shows it. */
#include "device.h"

#include <math.h>

enum { NODES = 64, REPLAYS = 3 };

/* Half of the step that was seen, and far above the graph's noise. */
static const double SLOWED = 1.08;

/* From this time a launch, the step is under half a percent. */
static const double UNAFFECTED_NS = 60e3;

static const double HOLD_LIMIT_NS = 5e6;

static bool capture(bg_case *c, cudaStream_t stream) {
    cudaGraph_t graph = NULL;
    if (!BG_CUDA(c, cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal))) return false;
    for (int i = 0; i < NODES; i++)
        BG_CUDA(c, bg_launch_empty(stream));
    BG_CUDA(c, cudaStreamEndCapture(stream, &graph));
    if (bg_ok(c)) BG_CUDA(c, cudaGraphInstantiate(&c->device->gpu->pace.graph, graph, 0));
    if (graph) cudaGraphDestroy(graph);
    return bg_ok(c);
}

/* Infinite if the stream could not be held, as under a profiler, which then sees no replay. */
static double replay_ns(bg_case *c, cudaStream_t stream) {
    bg_gpu *gpu = c->device->gpu;
    float ms = 0;
    gpu->signals->timed_out = 0;
    BG_CUDA(c, bg_launch_hold(gpu->signals, ++gpu->ticket, (uint64_t)HOLD_LIMIT_NS, stream));
    if (!bg_ok(c) || gpu->signals->timed_out) return INFINITY;
    BG_CUDA(c, cudaEventRecord(gpu->start, stream));
    BG_CUDA(c, cudaGraphLaunch(gpu->pace.graph, stream));
    BG_CUDA(c, cudaEventRecord(gpu->stop, stream));
    gpu->signals->released = gpu->ticket;
    bool timed = BG_CUDA(c, cudaStreamSynchronize(stream)) && !gpu->signals->timed_out &&
                 BG_CUDA(c, cudaEventElapsedTime(&ms, gpu->start, gpu->stop));
    return timed ? (double)ms * 1e6 : INFINITY;
}

/* Stops at a replay that takes no more than `enough_ns`. */
static double quickest_ns(bg_case *c, cudaStream_t stream, double enough_ns) {
    double least_ns = INFINITY;
    for (int i = 0; i < REPLAYS && least_ns > enough_ns; i++)
        least_ns = fmin(least_ns, replay_ns(c, stream));
    c->device->gpu->signals->timed_out = 0;
    return least_ns;
}

void bg_pace_begin(bg_case *c) {
    bg_gpu *gpu = c->device->gpu;
    c->device->is_first = !gpu->pace.graph;
    if (c->device->is_first && capture(c, gpu->stream))
        gpu->pace.first_ns = quickest_ns(c, gpu->stream, 0);
}

void bg_pace_check(bg_case *c) {
    bg_device *d = c->device;
    double launch_ns = d->call.estimate_ns / fmax((double)d->call.nodes_per_pass, 1);
    /* A single launch leaves no gap between two kernels, and a wait for the host hides it. */
    bool has_gaps = d->holds && (d->call.batch > 1 || d->call.nodes_per_pass > 1);
    if (!bg_ok(c) || d->is_slowed || !has_gaps || launch_ns >= UNAFFECTED_NS) return;
    double limit_ns = SLOWED * d->gpu->pace.first_ns;
    double now_ns = quickest_ns(c, d->call.stream, limit_ns);
    if (isinf(now_ns) || now_ns <= limit_ns) return;
    d->is_slowed = true;
    c->call.is_spoiled = c->layouts_unasked && c->run.rows.count;
    if (c->call.is_spoiled) return;
    c->needs_new_process = !d->is_first;
    bg_facts_set(&c->arena, &c->run.facts, "launch-pace",
                 "slowed by earlier kernels on other streams");
}
