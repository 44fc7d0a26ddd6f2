/* A sample: a batch of passes between two events. */
#include "timer.h"

#include "harness/turns.h"

#include <math.h>

/* Long enough to make the events' own cost small, short enough to stay under the power cap. */
static const double BATCH_NS = 1e6, MAX_WARM_UP_NS = 50e6;

/* Data that stays in L2 is a few percent quicker or slower by which pages it was given. */
static const double MAX_RESIDENT_NS = 25e3, LAYOUT_NS = 1e6;
enum { RESIDENT_LAYOUTS = 6, MIN_LAYOUT_SAMPLES = 3 };

static bool stays_in_l2(const bg_case *c) {
    const bg_device *d = c->device;
    return d->call.estimate_ns < MAX_RESIDENT_NS && d->call.allocated_bytes <= d->gpu->l2_bytes;
}

/* Layouts do nothing for a time that follows the host, and the tracing between them would slow it.
 * So such work is timed in its first layout, and only traced in the others. */
static bool is_timed_once(const bg_case *c) {
    return c->device->synchronises && !c->device->gpu->untraced;
}

size_t bg_sample_batch(const bg_case *c, size_t most) {
    if (c->call.one_pass_a_sample) return 1;
    return (size_t)fmin(ceil(BATCH_NS / c->device->call.estimate_ns), (double)most);
}

void bg_sample_start(bg_case *c) {
    bg_device *d = c->device;
    if (d->timer->before_events) d->timer->before_events(c);
    BG_CUDA(c, cudaEventRecord(d->gpu->start, d->call.stream));
}

double bg_sample_elapsed_ns(bg_case *c) {
    bg_device *d = c->device;
    float ms = 0;
    if (bg_device_worked(c, cudaStreamSynchronize(d->call.stream)))
        BG_CUDA(c, cudaEventElapsedTime(&ms, d->gpu->start, d->gpu->stop));
    return fmax((double)ms * 1e6, 1);
}

void bg_sample_begin(bg_case *c, bool held) {
    if (bg_turns_are_taken() && bg_device_worked(c, cudaDeviceSynchronize()))
        bg_turn_wait(c->call.stage);
    bg_buffers_restore(c);
    c->device->gpu->signals->timed_out = 0;
    if (held && c->device->holds) bg_stream_hold(c, BG_HOLD_LIMIT_S);
    if (held && c->device->call.warm && !bg_waits_for_host(c))
        bg_cycles_begin(c, c->device->call.estimate_ns * (double)c->device->call.batch);
    bg_sample_start(c);
    c->device->call.passes_done = 0;
}

double bg_sample_end(bg_case *c) {
    bg_device *d = c->device;
    BG_CUDA(c, cudaEventRecord(d->gpu->stop, d->call.stream));
    bg_cycles_end(c);
    if (!bg_stream_release(c)) {
        d->holds = false;
        c->run.disturbed = "the host stalled for a second while it queued a sample";
    }
    return bg_sample_elapsed_ns(c) / (double)d->call.batch;
}

/* Behind a hold, a layout's samples differ far less than layouts do, so a few of each are enough.
 */
static bool has_enough(const bg_case *c) {
    const bg_device_call *call = &c->device->call;
    size_t count = call->times_ns.count;
    bool are_steady = c->device->holds && c->layouts_unasked && c->layouts > 1 && !c->sample_count;
    return bg_case_has_enough(c, &call->times_ns, call->batch) ||
           (are_steady && count >= MIN_LAYOUT_SAMPLES &&
            (double)(count * call->batch) * call->estimate_ns >= LAYOUT_NS);
}

bool bg_sample_keep(bg_case *c, double time_ns) {
    bg_device *d = c->device;
    if (d->call.warm) {
        bg_cycles_keep_timed(c, time_ns, d->call.batch);
        *BG_PUSH(&c->arena, d->call.times_ns) = time_ns;
    } else {
        d->call.warm = d->call.warm_up_ns > 0 && time_ns > 0.995 * d->call.estimate_ns;
        d->call.warm_up_ns += time_ns * (double)d->call.batch;
        d->call.warm |= d->call.warm_up_ns > MAX_WARM_UP_NS;
        d->call.estimate_ns = time_ns;
        if (d->call.warm && stays_in_l2(c) && !is_timed_once(c))
            bg_case_suggest_layouts(c, RESIDENT_LAYOUTS);
    }
    if (bg_ok(c) && !has_enough(c)) return false;
    bg_case_report(c, "time", d->call.times_ns);
    bg_case_show(c, "enqueue", BG_WALL, d->call.enqueue_ns);
    bg_cycles_report(c, true);
    bg_pace_check(c);
    if (is_timed_once(c) && stays_in_l2(c) && !c->layouts) {
        d->timed_batch = d->call.batch;
        bg_case_suggest_layouts(c, RESIDENT_LAYOUTS);
    }
    return true;
}
