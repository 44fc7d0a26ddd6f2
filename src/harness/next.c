/* The loop as a case sees it, which hands each step to the case's method. */
#include "harness/loop.h"
#include "harness/turns.h"

static bool time_next(bg_case *c) {
    bg_method method = c->family->method;
    bool more = method == BG_WALL    ? bg_wall_next(c)
                : method == BG_PHASE ? bg_phase_next(c)
                                     : c->family->backend->next(c);
    if (!more && bg_ok(c)) bg_turn_wait(BG_FINISHED);
    return more;
}

static bool trace_next(bg_case *c) {
    const bg_backend *backend = c->family->backend;
    return bg_ok(c) && backend && backend->trace && backend->trace(c);
}

bool bg_next(bg_case *c) {
    if (c->call.passes_left) {
        c->call.passes_left--;
        return true;
    }
    if (c->ended) return false;
    if (c->call.stage == BG_FINISHED)
        bg_fail(c, "a case has one loop: make the second another case");
    bool more = (bg_ok(c) && c->call.stage != BG_TRACING && time_next(c)) || trace_next(c);
    if (more && bg_ok(c)) return true;
    c->call.passes_left = 0;
    c->call.stage = BG_FINISHED;
    if (c->family->backend) c->family->backend->leave(c);
    return false;
}

bool bg_checking(bg_case *c) {
    if (c->call.stage != BG_CHECKING) return false;
    if (c->call.ready_to_check) return bg_ok(c);
    bg_case_settle(c);
    if (c->family->backend && c->family->backend->checked) c->family->backend->checked(c);
    c->call.ready_to_check = true;
    return bg_ok(c);
}
