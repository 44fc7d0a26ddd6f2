/* The most device memory that a case holds at once, from the start of its function until its check
 * begins. That takes in whole passes, and leaves out the check and the timed passes, whose
 * allocations a watch would slow. */
#include "device.h"

#include "profile/quantity.h"

void bg_peak_begin(bg_case *c) {
    bg_device *d = c->device;
    if (d->gpu->untraced || d->memory_watch != BG_UNWATCHED) return;
    d->memory_watch = BG_WATCHING;
    bg_tracer_watch_memory();
}

void bg_peak_end(bg_case *c) {
    bg_device *d = c->device;
    if (d->memory_watch != BG_WATCHING) return;
    d->memory_watch = BG_WATCHED;
    d->watched = bg_tracer_end_watch(&c->arena);
    if (!d->watched.is_known) return;
    bg_row peak = bg_quantity_row(bg_quantity_named(BG_PEAK_MEMORY));
    peak.gated = true;
    *BG_PUSH(&c->arena, peak.values) = (double)d->watched.peak_bytes;
    bg_case_add_automatic(c, peak);
}
