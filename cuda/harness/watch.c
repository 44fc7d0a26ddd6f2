/* Noticing that something else slows the card.
 *
 * NVML tells whether the card was at work before the case started, but its figure lags too much to
 * tell our work from another's after that. So a small kernel watches the device's clock: the card
 * takes turns between working contexts, and the other's turn shows as a gap. An idle context takes
 * no turns. */
#include "device.h"

/* A turn lasts about 2 ms, so this span holds one of the other's. */
static const double WATCH_NS = 4e6;

static void look_for_turns(bg_case *c) {
    bg_device *d = c->device;
    if (BG_CUDA(c, bg_launch_watch(d->gpu->signals, (uint64_t)WATCH_NS, d->gpu->stream)) &&
        BG_CUDA(c, cudaStreamSynchronize(d->gpu->stream)) &&
        (double)d->gpu->signals->lost_ns > WATCH_NS / 10)
        c->run.disturbed = BG_BUSY_CAUSE;
}

void bg_watch_before(bg_case *c) {
    look_for_turns(c);
}

void bg_watch_after(bg_case *c) {
    bg_device *d = c->device;
    if (d->gpu->has_card) {
        /* First, while the clocks are still those of the samples. */
        const char *slowdown = bg_nvml_slowdown(&d->gpu->card);
        if (slowdown) c->run.disturbed = slowdown;
        bg_nvml_facts(&c->arena, &d->gpu->card, &c->run.facts);
    }
    look_for_turns(c);
}
