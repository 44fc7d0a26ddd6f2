/* A pass's time in cycles of an SM. Dense work draws so much current that the card lowers its clock
 * within microseconds, by an amount that depends on the chip and its heat, and that NVML does not
 * show. Such work takes a steady number of cycles, and an unsteady time. */
#include "device.h"

#include "base/median.h"

/* A shorter sample is not stamped: the timer's steps are too coarse for it. Cycles are gated only
 * well above that, so that work which gets a little quicker still reports them. */
static const double MIN_STAMPED_NS = 100e3, MIN_GATED_NS = 150e3;

/* The same two bounds on the share of a traced sample for which the device was busy. Idle time
 * counts at the unloaded clock, to which the card returns only gradually: the more of it, the less
 * exact. */
static const double MIN_BUSY_SHARE = 0.5, MIN_GATED_BUSY_SHARE = 0.85;

/* Of the clock without a load. Work that is bound by memory stays within 1% of that. */
static const double LOWERED = 0.95;

static void stamp(bg_case *c, size_t side) {
    bg_device *d = c->device;
    BG_CUDA(c, bg_launch_stamp(d->gpu->signals->stamps[side],
                               (unsigned)d->gpu->properties.multiProcessorCount, d->call.stream));
}

void bg_cycles_begin(bg_case *c, double sample_ns) {
    bg_device *d = c->device;
    d->call.clock.stamped = sample_ns >= MIN_STAMPED_NS;
    if (!d->call.clock.stamped) return;
    for (size_t sm = 0; sm < BG_MAX_SMS; sm++)
        d->gpu->signals->stamps[0][sm].ns = d->gpu->signals->stamps[1][sm].ns = 0;
    stamp(c, 0);
}

void bg_cycles_end(bg_case *c) {
    if (c->device->call.clock.stamped) stamp(c, 1);
}

typedef struct {
    double ns, cycles;
} interval;

/* The mean over the SMs that took both stamps, or zeros. */
static interval take_stamps(bg_device *d) {
    interval sum = {0};
    double sms = 0;
    for (size_t sm = 0; d->call.clock.stamped && sm < BG_MAX_SMS; sm++) {
        const bg_stamp *first = &d->gpu->signals->stamps[0][sm],
                       *second = &d->gpu->signals->stamps[1][sm];
        if (!first->ns || second->ns <= first->ns || second->cycles <= first->cycles) continue;
        sum.ns += (double)(second->ns - first->ns);
        sum.cycles += (double)(second->cycles - first->cycles);
        sms++;
    }
    d->call.clock.stamped = false;
    return sms > 0 ? (interval){sum.ns / sms, sum.cycles / sms} : sum;
}

static void keep(bg_case *c, double ghz, double time_ns, bool is_precise) {
    bg_device_call *call = &c->device->call;
    *BG_PUSH(&c->arena, call->clock.ghz) = ghz;
    *BG_PUSH(&c->arena, call->clock.cycles) = ghz * time_ns;
    call->clock.precise_samples += is_precise;
}

void bg_cycles_keep_timed(bg_case *c, double time_ns, size_t batch) {
    interval seen = take_stamps(c->device);
    if (seen.ns > 0)
        keep(c, seen.cycles / seen.ns, time_ns, time_ns * (double)batch >= MIN_GATED_NS);
}

void bg_cycles_keep_traced(bg_case *c, double busy_ns, size_t batch) {
    interval seen = take_stamps(c->device);
    double all_ns = busy_ns * (double)batch;
    double cycles = seen.cycles - (seen.ns - all_ns) * c->device->gpu->unloaded_ghz;
    if (seen.ns > 0 && cycles > 0 && all_ns >= MIN_STAMPED_NS && all_ns >= MIN_BUSY_SHARE * seen.ns)
        keep(c, cycles / all_ns, busy_ns,
             all_ns >= MIN_GATED_NS && all_ns >= MIN_GATED_BUSY_SHARE * seen.ns);
}

void bg_cycles_report(bg_case *c, bool may_gate) {
    bg_device *d = c->device;
    bg_numbers cycles = d->call.clock.cycles;
    if (!cycles.count) return;
    d->clock_ghz = bg_median(d->call.clock.ghz.items, cycles.count);
    bool is_lowered = d->clock_ghz < LOWERED * d->gpu->unloaded_ghz;
    bool is_precise = 2 * d->call.clock.precise_samples > cycles.count;
    bg_case_add_automatic(c, (bg_row){.name = BG_CYCLES,
                                      .method = c->family->method,
                                      .unit = BG_CYCLES,
                                      .gated = may_gate && is_lowered && is_precise,
                                      .values = cycles});
}
