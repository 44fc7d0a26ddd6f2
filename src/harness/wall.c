/* The wall method: batches of passes between two readings of the host's clock. */
#include "base/clock.h"
#include "harness/loop.h"

#include <math.h>

static const double BATCH_NS = 1e6;

static void end_batch(bg_case *c) {
    bg_case_settle(c);
    double elapsed_ns = fmax(bg_now_ns() - c->call.wall.start_ns, 1);
    if (c->call.wall.calibrated) {
        *BG_PUSH(&c->arena, c->call.wall.times_ns) = elapsed_ns / (double)c->call.wall.batch;
        return;
    }
    /* A slow first pass, or one interruption, must not leave the batch far too small: it is
     * accepted only after it was long enough twice running. */
    bool long_enough = elapsed_ns >= BATCH_NS / 2 || c->call.one_pass_a_sample;
    c->call.wall.calibrated = long_enough && c->call.wall.was_long_enough;
    c->call.wall.was_long_enough = long_enough;
    if (!long_enough)
        c->call.wall.batch =
            (size_t)ceil((double)c->call.wall.batch * fmin(BATCH_NS / elapsed_ns, 10));
}

bool bg_wall_next(bg_case *c) {
    if (c->call.stage == BG_SETUP) {
        c->call.stage = BG_CHECKING;
        c->call.wall.batch = 1;
    } else if (c->call.stage == BG_CHECKING) {
        if (!bg_case_start_timing(c)) return false;
    } else {
        end_batch(c);
    }
    if (bg_case_has_enough(c, &c->call.wall.times_ns, c->call.wall.batch)) {
        bg_case_report(c, "time", c->call.wall.times_ns);
        return false;
    }
    bg_case_reset(c);
    c->call.passes_left = c->call.wall.batch - 1;
    c->call.wall.start_ns = bg_now_ns();
    return true;
}
