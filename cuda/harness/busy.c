/* The time for which the device was at work. Unlike elapsed time it leaves out the host's delays,
 * so it is the figure to gate where the work waits for the host. */
#include "device.h"

#include "base/text.h"

/* A larger copy runs at the speed of the bus and the host's memory, which vary by a tenth or more.
 * A smaller one takes a microsecond or two, nearly all of it on the card. */
enum { LARGE_COPY_BYTES = 64 << 10 };
static const double MAX_LARGE_SHARE = 0.1, MAX_SHARE = 0.5;

bool bg_waits_for_host(const bg_case *c) {
    return !c->device->timer || c->device->synchronises;
}

static bool depends_on_host(const bg_case *c, const bg_work *work) {
    double all_ns = 0, crossing_ns = 0, large_ns = 0;
    BG_EACH (kernel, work->kernels)
        all_ns += kernel->time_ns;
    BG_EACH (copy, work->transfers) {
        all_ns += copy->time_ns;
        if (bg_same(copy->kind, "memset") || bg_same(copy->kind, "device-to-device")) continue;
        crossing_ns += copy->time_ns;
        if (copy->bytes >= LARGE_COPY_BYTES) large_ns += copy->time_ns;
    }
    return c->device->works_on_host_memory || large_ns > MAX_LARGE_SHARE * all_ns ||
           crossing_ns > MAX_SHARE * all_ns;
}

void bg_busy_report(bg_case *c, const bg_work *work) {
    bg_row busy = {.name = BG_BUSY, .method = c->family->method, .gated = bg_waits_for_host(c)};
    BG_EACH (sample, c->device->call.trace.samples)
        if (sample->busy_ns > 0) *BG_PUSH(&c->arena, busy.values) = sample->busy_ns;
    bool follows_host = depends_on_host(c, work);
    if (follows_host) {
        busy.noise = BG_NOISE_HOST;
        busy.gated &= c->device->timer != NULL; /* a host-timed figure has that limit already */
    }
    if (busy.values.count) bg_case_add_automatic(c, busy);
    if (bg_waits_for_host(c)) bg_cycles_report(c, !follows_host);
}
