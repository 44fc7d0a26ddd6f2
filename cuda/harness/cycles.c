/* A pass's time in cycles of an SM. Dense work draws so much current that the card lowers its clock
 * within microseconds, by an amount that depends on the chip and its heat, and that NVML does not
 * show. Such work takes a steady number of cycles, and an unsteady time. */
#include "device.h"

#include "base/median.h"

/* A shorter sample is not stamped: the timer's steps are too coarse for it. Cycles are gated only
 * well above that, so that work which gets a little quicker still reports them. */
static const double MIN_STAMPED_NS = 100e3, MIN_GATED_NS = 150e3;

/* Of the clock without a load. Work that is bound by memory stays within 1% of that. */
static const double LOWERED = 0.95;

static void stamp(bg_case *c, size_t side) {
    bg_device *d = c->device;
    BG_CUDA(c, bg_launch_stamp(d->gpu->signals->stamps[side],
                               (unsigned)d->gpu->properties.multiProcessorCount, d->call.stream));
}

static double sample_ns(const bg_device_call *call) {
    return call->estimate_ns * (double)call->batch;
}

void bg_cycles_begin(bg_case *c) {
    bg_device *d = c->device;
    /* With no hold, a stamp would hide a part of the launch delay, so only the warm-up has any. */
    d->call.stamped = sample_ns(&d->call) >= MIN_STAMPED_NS && (d->holds || !d->call.warm);
    if (!d->call.stamped) return;
    for (size_t sm = 0; sm < BG_MAX_SMS; sm++)
        d->gpu->signals->stamps[0][sm].ns = d->gpu->signals->stamps[1][sm].ns = 0;
    stamp(c, 0);
}

void bg_cycles_end(bg_case *c) {
    if (c->device->call.stamped) stamp(c, 1);
}

/* The mean over the SMs that took both stamps, or 0. */
static double clock_ghz(const bg_signals *signals) {
    double ns = 0, cycles = 0;
    for (size_t sm = 0; sm < BG_MAX_SMS; sm++) {
        const bg_stamp *first = &signals->stamps[0][sm], *second = &signals->stamps[1][sm];
        if (!first->ns || second->ns <= first->ns || second->cycles <= first->cycles) continue;
        ns += (double)(second->ns - first->ns);
        cycles += (double)(second->cycles - first->cycles);
    }
    return ns > 0 ? cycles / ns : 0;
}

void bg_cycles_keep(bg_case *c, double time_ns) {
    bg_device_call *call = &c->device->call;
    double ghz = call->stamped ? clock_ghz(c->device->gpu->signals) : 0;
    call->stamped = false;
    if (ghz == 0 || (c->device->holds && !call->warm)) return;
    *BG_PUSH(&c->arena, call->clocks_ghz) = ghz;
    *BG_PUSH(&c->arena, call->cycles) = ghz * time_ns;
}

void bg_cycles_report(bg_case *c) {
    bg_device *d = c->device;
    if (!d->call.cycles.count) return;
    d->clock_ghz = bg_median(d->call.clocks_ghz.items, d->call.clocks_ghz.count);
    bool lowered = d->clock_ghz < LOWERED * d->gpu->unloaded_ghz;
    bg_case_add_automatic(
        c, (bg_metric){.name = BG_CYCLES,
                       .method = c->family->method,
                       .unit = BG_CYCLES,
                       .gated = lowered && !d->synchronises && sample_ns(&d->call) >= MIN_GATED_NS,
                       .values = d->call.cycles});
}
