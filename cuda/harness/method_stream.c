/* The stream method: batches of plain launches, queued while the stream is held. */
#include "timer.h"

#include "base/clock.h"

/* They must all fit in the driver's queue. */
enum { MAX_BATCH = 32 };

void bg_plain_begin_check(bg_case *c) {
    /* Work that synchronises cannot release a hold, so it gets one that soon ends by itself. */
    bg_stream_hold(c, c->device->holds ? BG_HOLD_LIMIT_S : 0.005);
    bg_buffers_scan(c);
    bg_sample_start(c);
}

void bg_plain_end_check(bg_case *c) {
    if (bg_ok(c)) bg_sleep_s(0.001); /* time for stray work to start */
}

void bg_plain_begin_timing(bg_case *c) {
    c->device->call.batch = bg_sample_batch(c, MAX_BATCH);
    bg_sample_begin(c, true);
}

bool bg_plain_end_batch(bg_case *c) {
    bg_device_call *call = &c->device->call;
    if (bg_sample_keep(c, bg_sample_end(c))) return false;
    if (!call->times_ns.count) call->batch = bg_sample_batch(c, MAX_BATCH);
    bg_sample_begin(c, true);
    return true;
}

const bg_timer bg_stream_timer = {.begin_check = bg_plain_begin_check,
                                  .end_check = bg_plain_end_check,
                                  .begin_timing = bg_plain_begin_timing,
                                  .end_batch = bg_plain_end_batch};
