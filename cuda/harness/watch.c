/* Noticing that something else slows the card.
 *
 * NVML tells whether the card was at work before the case started, but its figure lags too much to
 * tell our work from another's after that. So a small kernel watches the device's clock: the card
 * takes turns between working contexts, and the other's turn shows as a gap. An idle context takes
 * no turns. */
#include "device.h"

#include "base/clock.h"

#include <math.h>

/* A turn lasts about 2 ms, so this span holds one of the other's. */
static const double WATCH_NS = 4e6;

/* The watch after one case also serves a case that starts this soon. */
static const double RECENT_S = 0.1;

static void look_for_turns(bg_case *c) {
    bg_gpu *gpu = c->device->gpu;
    const bg_signals *seen = gpu->signals;
    gpu->quiet_at_s = 0;
    if (!BG_CUDA(c, bg_launch_watch(gpu->signals, (uint64_t)WATCH_NS, gpu->stream)) ||
        !BG_CUDA(c, cudaStreamSynchronize(gpu->stream)))
        return;
    if ((double)seen->lost_ns > WATCH_NS / 10) c->run.disturbed = BG_BUSY_CAUSE;
    if (seen->lost_ns) return;
    gpu->quiet_at_s = bg_now_s();
    gpu->unloaded_ghz =
        fmax(gpu->unloaded_ghz, (double)seen->watched.cycles / (double)seen->watched.ns);
}

void bg_watch_before(bg_case *c) {
    double quiet_at_s = c->device->gpu->quiet_at_s;
    if (quiet_at_s == 0 || bg_now_s() - quiet_at_s > RECENT_S) look_for_turns(c);
}

void bg_watch_after(bg_case *c) {
    bg_device *d = c->device;
    if (d->gpu->has_card) {
        /* First, while the clocks are still those of the samples. */
        const char *slowdown = bg_nvml_slowdown(&d->gpu->card);
        if (slowdown) c->run.disturbed = slowdown;
        bg_nvml_facts(&c->arena, &d->gpu->card, &c->run.facts);
    }
    /* In steps of 5 MHz, so that a steady clock is not listed as a fact that changed. */
    if (d->clock_ghz > 0) bg_note(c, "sm-clock", "%.0f MHz", 5 * round(d->clock_ghz * 200));
    /* A neighbour only slows a case, and a hurried look stands only if it passes. */
    if (!c->is_hurried) look_for_turns(c);
}
