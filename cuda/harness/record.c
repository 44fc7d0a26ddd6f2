/* Recording the work: a few more samples after the timed ones, under the tracer, which would slow
 * those. The device is idle before and after each, so that the harness's own copies stay out. */
#include "timer.h"

#include "base/clock.h"
#include "base/text.h"
#include "protocol/trace_read.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_WALL_BATCH = 32 };

/* One sample names the work. More are taken only for a busy time that may be gated. */
enum { MAX_SAMPLES = 7 };
static const double SAMPLING_NS = 10e6;

void bg_record_span(bg_case *c, bool open) {
    bg_device_call *call = &c->device->call;
    if (open == call->trace.recording) return;
    call->trace.recording = open;
    if (open) {
        bg_tracer_begin(BG_STAMP_KERNEL);
        /* What one span allocates, another may free. */
        if (bg_waits_for_host(c) && c->family->method != BG_PHASE) bg_tracer_follow_leaks();
        return;
    }
    bg_traced *sum = &call->trace.sample, span = bg_tracer_end(&c->arena, call->trace.batch);
    BG_EACH (kernel, span.work.kernels)
        *BG_PUSH(&c->arena, sum->work.kernels) = *kernel;
    BG_EACH (copy, span.work.transfers)
        *BG_PUSH(&c->arena, sum->work.transfers) = *copy;
    BG_EACH (made, span.work.calls)
        *BG_PUSH(&c->arena, sum->work.calls) = *made;
    sum->work.overlap_ns += span.work.overlap_ns;
    sum->busy_ns += span.busy_ns;
    if (span.work.trace != BG_TRACE_COMPLETE) sum->work.trace = BG_TRACE_INCOMPLETE;
}

static void begin_sample(bg_case *c) {
    bg_device *d = c->device;
    bg_case_restore(c);
    bg_buffers_restore(c);
    if (d->timer && d->timer->before_events) d->timer->before_events(c);
    d->call.trace.sample = (bg_traced){.work = {.trace = BG_TRACE_COMPLETE, .has_calls = true}};
    d->call.trace.passes_done = 0;
    /* Under the phase method only spans are timed, so only they are the work. */
    if (!bg_device_worked(c, cudaDeviceSynchronize()) || c->family->method == BG_PHASE) return;
    bg_record_span(c, true);
    if (bg_waits_for_host(c)) bg_cycles_begin(c, INFINITY);
}

/* True if another sample is wanted. */
static bool end_sample(bg_case *c) {
    bg_device_call *call = &c->device->call;
    bg_device_worked(c, cudaDeviceSynchronize());
    bg_cycles_end(c);
    BG_CUDA(c, cudaDeviceSynchronize());
    bg_record_span(c, false);
    bg_traced *sample = &call->trace.sample;
    BG_EACH (holder, c->device->watched.holders)
        *BG_PUSH(&c->arena, sample->work.calls) = *holder;
    bg_trace_close_work(&sample->work);
    if (sample->work.trace != BG_TRACE_COMPLETE) sample->busy_ns = 0;
    *BG_PUSH(&c->arena, call->trace.samples) = *sample;
    bg_cycles_keep_traced(c, sample->busy_ns, call->trace.batch);
    return bg_waits_for_host(c) && sample->busy_ns > 0 && call->trace.samples.count < MAX_SAMPLES &&
           bg_now_ns() < call->trace.deadline_ns;
}

static int by_busy_time(const void *a, const void *b) {
    double x = ((const bg_traced *)a)->busy_ns, y = ((const bg_traced *)b)->busy_ns;
    return (x > y) - (x < y);
}

/* The latest launch of its name was in the pass, and not in the case's set-up. */
static void add_captured_sites(const bg_watched *watched, bg_work *work) {
    BG_EACH (kernel, work->kernels)
        BG_EACH (launch, watched->launched)
            if (bg_same(launch->name, kernel->name)) kernel->site = launch->site;
}

/* The case's work is that of the first call's middle sample. */
static void report(bg_case *c) {
    bg_device_call *call = &c->device->call;
    size_t count = call->trace.samples.count;
    bg_traced sorted[MAX_SAMPLES];
    for (size_t i = 0; i < count; i++)
        sorted[i] = call->trace.samples.items[i];
    qsort(sorted, count, sizeof *sorted, by_busy_time);
    if (c->run.work.trace == BG_UNTRACED) c->run.work = sorted[count / 2].work;
    if (call->graph) add_captured_sites(&c->device->watched, &c->run.work);
    bg_busy_report(c, &c->run.work);
}

static size_t batch_of(const bg_case *c) {
    if (c->device->timer) return c->device->call.batch;
    if (c->family->method == BG_PHASE) return 1;
    return c->call.wall.batch < MAX_WALL_BATCH ? c->call.wall.batch : MAX_WALL_BATCH;
}

/* True if the case's own passes are needed. */
static bool start(bg_case *c) {
    bg_device *d = c->device;
    if (d->gpu->untraced || (c->run.work.trace != BG_UNTRACED && !bg_waits_for_host(c)))
        return false;
    c->call.stage = BG_TRACING;
    d->call.trace.batch = batch_of(c);
    begin_sample(c);
    d->call.trace.deadline_ns = bg_now_ns() + SAMPLING_NS;
    if (!d->call.graph) return true;
    BG_CUDA(c, cudaGraphLaunch(d->call.graph, d->call.stream));
    end_sample(c);
    report(c);
    return false;
}

/* After one of those passes. False when the loop is over. */
static bool advance(bg_case *c) {
    bg_device *d = c->device;
    if (bg_device_launched(c) && d->timer) bg_streams_join(c);
    if (++d->call.trace.passes_done < d->call.trace.batch) return true;
    if (!end_sample(c)) {
        report(c);
        return false;
    }
    begin_sample(c);
    return true;
}

bool bg_record_next(bg_case *c) {
    bg_tracer_own_calls(true);
    bool goes_on = c->call.stage == BG_TRACING ? advance(c) : start(c);
    if (goes_on && c->device->timer) bg_streams_fork(c);
    bg_tracer_own_calls(false);
    return goes_on;
}
