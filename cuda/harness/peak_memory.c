/* The most device memory that a case holds at once, from the start of its function until its check
 * begins. That takes in whole passes, and leaves out the check and the timed passes, whose
 * allocations a watch would slow. */
#include "device.h"

void bg_peak_begin(bg_case *c) {
    bg_device *d = c->device;
    if (d->gpu->untraced || d->memory_watch != BG_UNWATCHED) return;
    d->memory_watch = BG_WATCHING;
    bg_tracer_watch_memory();
}

void bg_peak_end(bg_case *c) {
    bg_device *d = c->device;
    uint64_t bytes = 0;
    if (d->memory_watch != BG_WATCHING) return;
    d->memory_watch = BG_WATCHED;
    if (!bg_tracer_peak_memory(&bytes)) return;
    /* Beside device memory, pinned memory is most likely for copies, which the record shows. */
    bg_host_memory host = bg_tracer_host_memory();
    d->works_on_host_memory = host.managed || (host.pinned && bytes == 0);
    bg_row peak = {.name = BG_PEAK_MEMORY, .method = BG_COUNTED, .gated = true, .unit = "bytes"};
    *BG_PUSH(&c->arena, peak.values) = (double)bytes;
    bg_case_add_automatic(c, peak);
}
