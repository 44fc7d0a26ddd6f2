/* A case's device memory. */
#include "device.h"

static void free_device(void *memory) {
    cudaFree(memory); /* fails only after an error that the case has reported */
}

static void *allocate(bg_case *c, const char *function, size_t bytes) {
    void *memory = NULL;
    if (!bg_case_untimed(c, function) || !bg_device_of(c, function) ||
        !BG_CUDA(c, cudaMalloc(&memory, bytes ? bytes : 1)))
        return NULL;
    bg_defer(c, free_device, memory);
    c->device->allocated_bytes += bytes;
    return memory;
}

/* A buffer is handed over complete, since the case may use it on any stream. */
static void *when_ready(bg_case *c, void *memory) {
    return bg_ok(c) && BG_CUDA(c, cudaDeviceSynchronize()) ? memory : NULL;
}

static void *filled(bg_case *c, const char *function, size_t bytes, int byte) {
    void *memory = allocate(c, function, bytes);
    if (memory) BG_CUDA(c, cudaMemset(memory, byte, bytes));
    return when_ready(c, memory);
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
    if (memory && c->stage == BG_SETUP)
        *BG_PUSH(&c->arena, c->device->written) = (bg_written){.data = memory, .bytes = bytes};
    return memory;
}

void *bg_cuda_random(bg_case *c, bg_type type, size_t count) {
    size_t seed = c->inputs.count;
    void *memory = allocate(c, "bg_cuda_random", bg_case_add_input(c, type, count));
    if (memory) BG_CUDA(c, bg_launch_random(type, memory, count, seed, c->device->own_stream));
    return when_ready(c, memory);
}

float *bg_cuda_random_f32(bg_case *c, size_t count) {
    return bg_cuda_random(c, BG_F32, count);
}

void *bg_cuda_to_device(bg_case *c, const void *host, size_t bytes) {
    void *memory = allocate(c, "bg_cuda_to_device", bytes);
    if (memory) BG_CUDA(c, cudaMemcpy(memory, host, bytes, cudaMemcpyDefault));
    return when_ready(c, memory);
}

void *bg_cuda_to_host(bg_case *c, const void *device, size_t bytes) {
    if (!bg_case_untimed(c, "bg_cuda_to_host") || !bg_device_of(c, "bg_cuda_to_host")) return NULL;
    void *memory = when_ready(c, bg_alloc(c, bytes));
    return memory && BG_CUDA(c, cudaMemcpy(memory, device, bytes, cudaMemcpyDefault)) ? memory
                                                                                      : NULL;
}

void bg_cuda_in_place(bg_case *c, void *device, size_t bytes) {
    if (!bg_case_in_setup(c, "bg_cuda_in_place")) return;
    void *saved = allocate(c, "bg_cuda_in_place", bytes);
    if (!saved) return;
    /* An output that is also changed in place is restored, and no longer poisoned. */
    BG_EACH (w, c->device->written)
        if (!w->saved && (uintptr_t)device - (uintptr_t)w->data < w->bytes) w->bytes = 0;
    *BG_PUSH(&c->arena, c->device->written) = (bg_written){device, saved, bytes};
    c->one_pass_a_sample = true;
}

bool bg_cuda_expect_close_f32(bg_case *c, const float *got, const float *want, size_t count,
                              double tolerance) {
    return bg_expect_close(c, BG_F32, got, want, count, bg_close(tolerance));
}

void bg_buffers_restore(bg_case *c) {
    bg_device *d = c->device;
    /* The first call copies the other way, after whatever the case did to prepare the memory. */
    if (!d->saved) BG_CUDA(c, cudaDeviceSynchronize());
    BG_EACH (w, d->written)
        if (w->saved)
            BG_CUDA(c, cudaMemcpyAsync(d->saved ? w->data : w->saved, d->saved ? w->saved : w->data,
                                       w->bytes, cudaMemcpyDefault, d->stream));
    d->saved = true;
}

void bg_buffers_poison(bg_case *c) {
    BG_EACH (w, c->device->written)
        if (!w->saved) BG_CUDA(c, cudaMemsetAsync(w->data, 0xFF, w->bytes, c->device->stream));
}

void bg_buffers_scan(bg_case *c) {
    bg_device *d = c->device;
    BG_EACH (w, d->written)
        BG_CUDA(c, bg_launch_scan(d->signals, w->data, w->saved, w->bytes, d->stream));
}

void bg_l2_prepare(bg_case *c) {
    c->device->flush_buffer = filled(c, "the cold method", c->device->l2_bytes, 0);
}

void bg_l2_flush(bg_case *c) {
    bg_device *d = c->device;
    BG_CUDA(c, cudaMemsetAsync(d->flush_buffer, 0, d->l2_bytes, d->stream));
}
