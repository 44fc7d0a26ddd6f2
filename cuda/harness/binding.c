/* A case whose memory and kernels a framework makes. */
#include "device.h"

#include <benchgate/binding.h>

void bg_cuda_adopt_output(bg_case *c, void *device, size_t bytes) {
    if (c->call.stage > BG_PRIMING)
        bg_fail(c, "bg_cuda_adopt_output() must come before the loop's second pass");
    bg_device *d = bg_device_of(c, "bg_cuda_adopt_output");
    if (!d) return;
    uintptr_t start = (uintptr_t)device;
    /* What is changed in place is restored, and never poisoned. */
    BG_EACH (w, d->call.written)
        if (start < (uintptr_t)w->data + w->bytes && (uintptr_t)w->data < start + bytes) return;
    *BG_PUSH(&c->arena, d->call.written) = (bg_written){.data = device, .bytes = bytes};
}

void bg_cuda_note_launches(bool on) {
    bg_tracer_note_launches(on);
}
