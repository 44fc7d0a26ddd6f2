/* The cold method: one plain launch a sample, after a buffer of L2's size has been written. */
#include "timer.h"

static void flush(bg_case *c) {
    bg_device *d = c->device;
    BG_CUDA(c, cudaMemsetAsync(d->call.flush_buffer, 0, d->gpu->l2_bytes, d->call.stream));
}

static void prepare(bg_case *c) {
    c->device->call.flush_buffer =
        bg_device_allocate_own(c, "the cold method", c->device->gpu->l2_bytes);
    c->call.one_pass_a_sample = true;
    bg_case_suggest_layouts(c, 1); /* nothing stays in L2 */
}

const bg_timer bg_cold_timer = {.prepare = prepare,
                                .before_events = flush,
                                .begin_check = bg_plain_begin_check,
                                .end_check = bg_plain_end_check,
                                .begin_timing = bg_plain_begin_timing,
                                .end_batch = bg_plain_end_batch};
