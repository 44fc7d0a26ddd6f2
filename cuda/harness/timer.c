#include "timer.h"

#include "base/clock.h"

#include <math.h>

enum { MAX_ENQUEUE_SAMPLES = 100 };

static bool begin_pass(bg_case *c) {
    bg_streams_fork(c);
    c->device->call.pass_start_ns = bg_now_ns();
    return bg_ok(c);
}

/* Gives the host's time for the pass. */
static double end_pass(bg_case *c) {
    double host_ns = fmax(bg_now_ns() - c->device->call.pass_start_ns, 1);
    if (bg_device_launched(c)) bg_streams_join(c);
    return host_ns;
}

/* Work that the case queued elsewhere does not wait for our stream. Each method scans on our stream
 * just before the pass's work, so whatever that finds written was written by such work. */
static void begin_checked_pass(bg_case *c) {
    bg_device_worked(c, cudaDeviceSynchronize());
    bg_buffers_restore(c);
    bg_buffers_poison(c);
    if (!BG_CUDA(c, cudaDeviceSynchronize())) return;
    c->call.stage = BG_CHECKING;
    c->device->gpu->signals->changed = 0;
    c->device->timer->begin_check(c);
}

void bg_timer_end_checked_pass(bg_case *c) {
    bg_device *d = c->device;
    end_pass(c);
    d->timer->end_check(c);
    if (!bg_ok(c)) return;
    BG_CUDA(c, cudaEventRecord(d->gpu->stop, d->call.stream));
    if (!bg_stream_release(c))
        bg_fail(c, "the pass blocked while its stream was held, so it waits for the device, "
                   "allocates or overfills the launch queue: call bg_cuda_synchronises(c) before "
                   "the loop");
    d->call.estimate_ns = bg_sample_elapsed_ns(c);
    if (BG_CUDA(c, cudaDeviceSynchronize()) && d->gpu->signals->changed)
        bg_fail(
            c, "work on another stream wrote the result, and would not be timed: launch on "
               "bg_cuda_stream(c), or name the stream with bg_cuda_use_stream() or bg_cuda_join()");
}

/* After a timed pass. False when the loop is over. */
static bool advance(bg_case *c) {
    bg_device_call *call = &c->device->call;
    double host_ns = end_pass(c);
    if (!call->capturing && call->enqueue_ns.count < MAX_ENQUEUE_SAMPLES)
        *BG_PUSH(&c->arena, call->enqueue_ns) = host_ns;
    return ++call->passes_done < call->batch || c->device->timer->end_batch(c);
}

bool bg_timer_next(bg_case *c) {
    const bg_timer *timer = c->device->timer;
    if (c->call.stage == BG_SETUP) {
        bg_device_launched(c);
        c->device->gpu->signals->timed_out = 0;
        if (timer->prepare) timer->prepare(c);
        bg_buffers_restore(c);
        c->call.stage = BG_PRIMING;
    } else if (c->call.stage == BG_PRIMING) {
        end_pass(c);
        begin_checked_pass(c);
    } else if (c->call.stage == BG_CHECKING) {
        if (!bg_case_start_timing(c) || !bg_device_launched(c)) return false;
        c->call.is_untimed = c->device->timed_batch != 0;
        c->device->call.batch = c->device->timed_batch;
        if (c->call.is_untimed) return false;
        timer->begin_timing(c);
    } else if (!advance(c)) {
        return false;
    }
    return bg_ok(c) && begin_pass(c);
}
