/* The graph method. A few plain passes give the host's time to enqueue one. Then one batch is
 * captured, and replayed without the case. */
#include "timer.h"

#include <math.h>

enum { MAX_ENQUEUE_BATCH = 8, MAX_GRAPH_BATCH = 128 };

static void launch(bg_case *c) {
    BG_CUDA(c, cudaGraphLaunch(c->device->call.graph, c->device->call.stream));
}

/* A graph that allocates reserves far more than it takes, so the plain pass alone gives the peak.
 */
static void begin_check(bg_case *c) {
    bg_peak_end(c);
    bg_capture_begin(c);
}

static void end_check(bg_case *c) {
    if (!bg_capture_end(c, 1) || !BG_CUDA(c, cudaDeviceSynchronize())) return;
    bg_buffers_scan(c);
    bg_sample_start(c);
    launch(c);
}

/* A replay's own cost is shared by its passes, so their number must not follow the host's delays.
 */
static void estimate_behind_hold(bg_case *c) {
    bg_device_call *call = &c->device->call;
    call->batch = 1;
    bg_sample_begin(c, true);
    launch(c);
    call->estimate_ns = fmin(call->estimate_ns, bg_sample_end(c));
}

static void begin_timing(bg_case *c) {
    if (bg_sample_batch(c, MAX_GRAPH_BATCH) > 1) estimate_behind_hold(c);
    c->device->call.batch = bg_sample_batch(c, MAX_ENQUEUE_BATCH);
    bg_sample_begin(c, false);
}

static void replay(bg_case *c) {
    do {
        bg_sample_begin(c, true);
        launch(c);
    } while (!bg_sample_keep(c, bg_sample_end(c)));
}

static bool end_batch(bg_case *c) {
    bg_device_call *call = &c->device->call;
    if (call->capturing) {
        if (bg_capture_end(c, call->batch)) replay(c);
        return false;
    }
    call->estimate_ns = fmin(call->estimate_ns, bg_sample_end(c));
    call->batch = bg_sample_batch(c, MAX_GRAPH_BATCH);
    call->passes_done = 0;
    bg_capture_begin(c);
    return true;
}

const bg_timer bg_graph_timer = {.begin_check = begin_check,
                                 .end_check = end_check,
                                 .begin_timing = begin_timing,
                                 .end_batch = end_batch};
