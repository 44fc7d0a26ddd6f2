/* The time for which the device was at work. */
#include "device.h"

#include "profile/derive.h"

bool bg_waits_for_host(const bg_case *c) {
    return !c->device->timer || c->device->synchronises;
}

/* Beside device memory, pinned memory is most likely for copies, which the record shows. */
static bool works_on_host_memory(const bg_watched *memory) {
    return memory->is_known && (memory->has_managed || (memory->has_pinned && !memory->peak_bytes));
}

void bg_busy_report(bg_case *c, const bg_work *work) {
    bg_row busy = bg_busy_row(BG_BUSY, c->family->method,
                              works_on_host_memory(&c->device->watched) ? 1 : bg_bus_share(work));
    bool follows_host = busy.noise == BG_NOISE_HOST;
    /* A host-timed figure has the host's limit already. */
    busy.gated = bg_waits_for_host(c) && (!follows_host || c->device->timer);
    BG_EACH (sample, c->device->call.trace.samples)
        if (sample->busy_ns > 0) *BG_PUSH(&c->arena, busy.values) = sample->busy_ns;
    if (busy.values.count) bg_case_add_automatic(c, busy);
    if (bg_waits_for_host(c)) bg_cycles_report(c, !follows_host);
}
