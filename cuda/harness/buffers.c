/* A case's device memory. */
#include "device.h"

static void free_device(void *memory) {
    cudaFree(memory); /* fails only after an error that the case has reported */
}

void *bg_device_allocate(bg_case *c, const char *function, size_t bytes) {
    void *memory = NULL;
    if (!bg_case_untimed(c, function) || !bg_device_of(c, function) ||
        !BG_CUDA(c, cudaMalloc(&memory, bytes ? bytes : 1)))
        return NULL;
    bg_defer(c, free_device, memory);
    c->device->call.allocated_bytes += bytes;
    return memory;
}

void *bg_device_allocate_own(bg_case *c, const char *function, size_t bytes) {
    bg_tracer_ignore_memory(true);
    void *memory = bg_device_allocate(c, function, bytes);
    bg_tracer_ignore_memory(false);
    return memory;
}

void *bg_device_when_ready(bg_case *c, void *memory) {
    return bg_ok(c) && BG_CUDA(c, cudaDeviceSynchronize()) ? memory : NULL;
}

static void *filled(bg_case *c, const char *function, size_t bytes, int byte) {
    void *memory = bg_device_allocate(c, function, bytes);
    if (memory) BG_CUDA(c, cudaMemsetAsync(memory, byte, bytes, bg_setup_stream(c)));
    return bg_device_when_ready(c, memory);
}

bool bg_cuda_needs(bg_case *c, size_t bytes) {
    size_t free_bytes = 0, total_bytes = 0;
    if (bg_device_of(c, "bg_cuda_needs") && BG_CUDA(c, cudaMemGetInfo(&free_bytes, &total_bytes)) &&
        bytes > total_bytes)
        bg_unsupported(c, "needs %zu MiB of device memory, and the card has %zu MiB", bytes >> 20,
                       total_bytes >> 20);
    return bg_ok(c);
}

void *bg_cuda_alloc(bg_case *c, size_t bytes) {
    return filled(c, "bg_cuda_alloc", bytes, 0);
}

void *bg_cuda_output(bg_case *c, size_t bytes) {
    void *memory = filled(c, "bg_cuda_output", bytes, 0xFF);
    if (memory && c->call.stage == BG_SETUP)
        *BG_PUSH(&c->arena, c->device->call.written) = (bg_written){.data = memory, .bytes = bytes};
    return memory;
}

void *bg_cuda_to_device(bg_case *c, const void *host, size_t bytes) {
    void *memory = bg_device_allocate(c, "bg_cuda_to_device", bytes);
    if (memory) BG_CUDA(c, cudaMemcpy(memory, host, bytes, cudaMemcpyDefault));
    return bg_device_when_ready(c, memory);
}

void *bg_cuda_to_host(bg_case *c, const void *device, size_t bytes) {
    if (!bg_case_untimed(c, "bg_cuda_to_host") || !bg_device_of(c, "bg_cuda_to_host")) return NULL;
    void *memory = bg_device_when_ready(c, bg_alloc(c, bytes));
    return memory && BG_CUDA(c, cudaMemcpy(memory, device, bytes, cudaMemcpyDefault)) ? memory
                                                                                      : NULL;
}

void bg_cuda_in_place(bg_case *c, void *device, size_t bytes) {
    if (!bg_case_in_setup(c, "bg_cuda_in_place")) return;
    void *saved = bg_device_allocate_own(c, "bg_cuda_in_place", bytes);
    if (!saved) return;
    /* An output that is also changed in place is restored, and no longer poisoned. */
    BG_EACH (w, c->device->call.written)
        if (!w->saved && (uintptr_t)device - (uintptr_t)w->data < w->bytes) w->bytes = 0;
    *BG_PUSH(&c->arena, c->device->call.written) = (bg_written){device, saved, bytes};
    c->call.one_pass_a_sample = true;
}

void bg_buffers_restore(bg_case *c) {
    bg_device *d = c->device;
    /* The first call copies the other way, after whatever the case did to prepare the memory. */
    if (!d->call.saved) BG_CUDA(c, cudaDeviceSynchronize());
    BG_EACH (w, d->call.written)
        if (w->saved)
            BG_CUDA(c, cudaMemcpyAsync(d->call.saved ? w->data : w->saved,
                                       d->call.saved ? w->saved : w->data, w->bytes,
                                       cudaMemcpyDefault, d->call.stream));
    d->call.saved = true;
}

void bg_buffers_poison(bg_case *c) {
    BG_EACH (w, c->device->call.written)
        if (!w->saved) BG_CUDA(c, cudaMemsetAsync(w->data, 0xFF, w->bytes, c->device->call.stream));
}

void bg_buffers_scan(bg_case *c) {
    bg_device *d = c->device;
    BG_EACH (w, d->call.written)
        BG_CUDA(c, bg_launch_scan(d->gpu->signals, w->data, w->saved, w->bytes, d->call.stream));
}
