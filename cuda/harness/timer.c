/* The loop of the graph, stream and cold methods. Its passes, in order:
 *
 *   priming   one plain pass, so that modules load and libraries allocate
 *   checking  one pass made the way the timed ones are
 *   enqueue   (graph) a few plain passes, for the host's time to enqueue one
 *   capture   (graph) one batch, which is then replayed without the case
 *   sample    (stream, cold) batches between events, first to warm up */
#include "device.h"

#include "base/clock.h"

#include <math.h>

static const double HOLD_LIMIT_S = 1;

/* Long enough to make the events' own cost small, short enough to stay under the power cap. */
static const double BATCH_NS = 1e6, MAX_WARM_UP_NS = 50e6;

/* Plain launches must all fit in the driver's queue while the stream is held. */
enum { MAX_GRAPH_BATCH = 128, MAX_STREAM_BATCH = 32, MAX_ENQUEUE_BATCH = 8 };

/* Data that stays in L2 is a few percent quicker or slower by which pages it was given. */
static const double MAX_RESIDENT_NS = 25e3;
enum { RESIDENT_LAYOUTS = 6 };

static bool stays_in_l2(const bg_case *c) {
    const bg_device *d = c->device;
    return c->family->method != BG_COLD && d->estimate_ns < MAX_RESIDENT_NS &&
           d->allocated_bytes <= d->l2_bytes;
}

static size_t batch_of(const bg_case *c, size_t most) {
    if (c->one_pass_a_sample || c->family->method == BG_COLD) return 1;
    return (size_t)fmin(ceil(BATCH_NS / c->device->estimate_ns), (double)most);
}

static void start_events(bg_case *c) {
    bg_device *d = c->device;
    if (c->family->method == BG_COLD) bg_l2_flush(c);
    BG_CUDA(c, cudaEventRecord(d->start, d->stream));
}

/* Waits for the work and gives the time between the events. */
static double elapsed_ns(bg_case *c) {
    bg_device *d = c->device;
    float ms = 0;
    if (bg_cuda_check_(c, cudaEventSynchronize(d->stop), "the work of this loop", d->loop_file,
                       d->loop_line))
        BG_CUDA(c, cudaEventElapsedTime(&ms, d->start, d->stop));
    return fmax((double)ms * 1e6, 1);
}

static void begin_sample(bg_case *c, bool held) {
    bg_buffers_restore(c);
    c->device->signals->timed_out = 0;
    if (held && c->device->holds) bg_stream_hold(c, HOLD_LIMIT_S);
    start_events(c);
    c->device->passes_done = 0;
}

/* Gives the time of one pass. */
static double end_sample(bg_case *c) {
    bg_device *d = c->device;
    BG_CUDA(c, cudaEventRecord(d->stop, d->stream));
    if (!bg_stream_release(c)) {
        d->holds = false;
        c->run.disturbed = "the host stalled for a second while it queued a sample";
    }
    return elapsed_ns(c) / (double)d->batch;
}

/* Keeps a sample once the clocks have stopped rising. True when there are enough. */
static bool keep_sample(bg_case *c, double time_ns) {
    bg_device *d = c->device;
    if (d->warm) {
        *BG_PUSH(&c->arena, d->times_ns) = time_ns;
    } else {
        d->warm = d->warm_up_ns > 0 && time_ns > 0.995 * d->estimate_ns;
        d->warm_up_ns += time_ns * (double)d->batch;
        d->warm |= d->warm_up_ns > MAX_WARM_UP_NS;
        d->estimate_ns = time_ns;
        if (d->warm && stays_in_l2(c)) bg_case_suggest_layouts(c, RESIDENT_LAYOUTS);
    }
    if (bg_ok(c) && !bg_case_has_enough(c, &d->times_ns, d->batch)) return false;
    bg_case_report(c, "time", d->times_ns);
    bg_case_show(c, "enqueue", BG_WALL, d->enqueue_ns);
    return true;
}

static bool begin_pass(bg_case *c) {
    bg_streams_fork(c);
    c->device->pass_start_ns = bg_now_ns();
    return bg_ok(c);
}

/* Gives the host's time for the pass. */
static double end_pass(bg_case *c) {
    double host_ns = fmax(bg_now_ns() - c->device->pass_start_ns, 1);
    if (bg_device_launched(c)) bg_streams_join(c);
    return host_ns;
}

/* Work that the case queued elsewhere does not wait for our stream. The scan runs on our stream
 * just before the pass's work, so whatever it finds written was written by such work. */
static void begin_checked_pass(bg_case *c) {
    bg_device *d = c->device;
    bg_cuda_check_(c, cudaDeviceSynchronize(), "the work of this loop", d->loop_file, d->loop_line);
    bg_buffers_restore(c);
    bg_buffers_poison(c);
    if (!BG_CUDA(c, cudaDeviceSynchronize())) return;
    c->stage = BG_CHECKING;
    if (c->family->method == BG_GRAPH) {
        bg_capture_begin(c);
        return;
    }
    /* Work that synchronises cannot release a hold, so it gets one that soon ends by itself. */
    bg_stream_hold(c, d->holds ? HOLD_LIMIT_S : 0.005);
    bg_buffers_scan(c);
    start_events(c);
}

void bg_timer_end_checked_pass(bg_case *c) {
    bg_device *d = c->device;
    end_pass(c);
    if (c->family->method == BG_GRAPH) {
        if (!bg_capture_end(c, 1) || !BG_CUDA(c, cudaDeviceSynchronize())) return;
        bg_buffers_scan(c);
        start_events(c);
        BG_CUDA(c, cudaGraphLaunch(d->graph, d->stream));
    } else {
        bg_sleep_s(0.001); /* time for stray work to start */
    }
    BG_CUDA(c, cudaEventRecord(d->stop, d->stream));
    if (!bg_stream_release(c))
        bg_fail(c, "the pass blocked while its stream was held, so it waits for the device, "
                   "allocates or overfills the launch queue: call bg_cuda_synchronises(c) before "
                   "the loop");
    d->estimate_ns = elapsed_ns(c);
    if (BG_CUDA(c, cudaDeviceSynchronize()) && d->signals->changed)
        bg_fail(
            c, "work on another stream wrote the result, and would not be timed: launch on "
               "bg_cuda_stream(c), or name the stream with bg_cuda_use_stream() or bg_cuda_join()");
}

static void replay(bg_case *c) {
    do {
        begin_sample(c, true);
        BG_CUDA(c, cudaGraphLaunch(c->device->graph, c->device->stream));
    } while (!keep_sample(c, end_sample(c)));
}

/* After a timed pass. False when the loop is over. */
static bool advance(bg_case *c) {
    bg_device *d = c->device;
    double host_ns = end_pass(c);
    if (d->step != BG_STEP_CAPTURE && d->enqueue_ns.count < 100)
        *BG_PUSH(&c->arena, d->enqueue_ns) = host_ns;
    if (++d->passes_done < d->batch) return true;

    switch (d->step) {
    case BG_STEP_ENQUEUE:
        d->estimate_ns = fmin(d->estimate_ns, end_sample(c));
        d->step = BG_STEP_CAPTURE;
        d->batch = batch_of(c, MAX_GRAPH_BATCH);
        d->passes_done = 0;
        bg_capture_begin(c);
        return true;
    case BG_STEP_CAPTURE:
        if (bg_capture_end(c, d->batch)) replay(c);
        return false;
    default:
        if (keep_sample(c, end_sample(c))) return false;
        if (!d->times_ns.count) d->batch = batch_of(c, MAX_STREAM_BATCH);
        begin_sample(c, true);
        return true;
    }
}

bool bg_timer_next(bg_case *c) {
    bg_device *d = c->device;
    bool graph = c->family->method == BG_GRAPH;
    if (c->stage == BG_SETUP) {
        bg_device_launched(c);
        if (c->family->method == BG_COLD) bg_l2_prepare(c);
        bg_buffers_restore(c);
        c->stage = BG_PRIMING;
    } else if (c->stage == BG_PRIMING) {
        end_pass(c);
        begin_checked_pass(c);
    } else if (c->stage == BG_CHECKING) {
        if (!bg_case_start_timing(c) || !bg_device_launched(c)) return false;
        d->step = graph ? BG_STEP_ENQUEUE : BG_STEP_SAMPLE;
        d->batch = batch_of(c, graph ? MAX_ENQUEUE_BATCH : MAX_STREAM_BATCH);
        begin_sample(c, !graph);
    } else if (!advance(c)) {
        return false;
    }
    return bg_ok(c) && begin_pass(c);
}
