/* The most device memory that a case holds at once, from the start of its function until its check
 * begins. That takes in whole passes, and leaves out the check and the timed passes, whose
 * allocations a watch would slow. */
#include "device.h"

void bg_peak_begin(bg_case *c) {
    c->device->call.watches_memory = !c->device->gpu->untraced;
    if (c->device->call.watches_memory) bg_tracer_watch_memory();
}

void bg_peak_end(bg_case *c) {
    bg_device_call *call = &c->device->call;
    uint64_t bytes = 0;
    bool known = call->watches_memory && bg_tracer_peak_memory(&bytes);
    call->watches_memory = false;
    if (!known) return;
    call->has_no_memory = bytes == 0;
    bg_metric peak = {.name = BG_PEAK_MEMORY, .method = BG_COUNTED, .gated = true, .unit = "bytes"};
    *BG_PUSH(&c->arena, peak.values) = (double)bytes;
    bg_case_add_automatic(c, peak);
}
