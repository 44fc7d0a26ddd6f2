#include "harness/loop.h"

#include "harness/turns.h"

void bg_before_pass(bg_case *c, void (*restore)(void *), void *state) {
    if (c->family->method != BG_WALL && c->family->method != BG_PHASE)
        bg_fail(c, "bg_before_pass() is for BG_WALL and BG_PHASE: under the other methods, declare "
                   "the memory with bg_cuda_in_place()");
    if (!bg_case_in_setup(c, "bg_before_pass")) return;
    c->call.before_pass.restore = restore;
    c->call.before_pass.state = state;
    c->call.one_pass_a_sample = true;
}

void bg_case_restore(bg_case *c) {
    if (c->call.before_pass.restore && bg_ok(c))
        c->call.before_pass.restore(c->call.before_pass.state);
}

void bg_case_reset(bg_case *c) {
    if (bg_turns_are_taken()) bg_case_settle(c);
    if (bg_ok(c)) bg_turn_wait(c->call.stage);
    bg_case_restore(c);
    if (c->family->backend && bg_ok(c)) c->family->backend->reset(c);
}

void bg_case_settle(bg_case *c) {
    if (c->family->backend && bg_ok(c)) c->family->backend->settle(c);
}

bool bg_case_start_timing(bg_case *c) {
    if (!c->call.checks)
        bg_fail(
            c, "the case checks nothing: after the work, add `if (bg_checking(c))` with "
               "bg_expect_close() or bg_expect(), or with GoogleTest assertions and bg_checked(c)");
    c->call.stage = BG_TIMING;
    const bg_backend *backend = c->family->backend;
    if (bg_ok(c) && backend && backend->timing) backend->timing(c);
    return bg_ok(c);
}

bool bg_case_has_enough(const bg_case *c, const bg_numbers *times_ns, size_t batch) {
    if (c->sample_count) return times_ns->count >= c->sample_count;
    /* Times move far more between processes than within one, so more samples would buy nothing.
     * Short samples get more, because the timer's steps are a larger part of them. */
    double spent_ms = 0;
    BG_EACH (time_ns, *times_ns)
        spent_ms += *time_ns * (double)batch / 1e6;
    if (c->layouts) spent_ms *= (double)c->layouts; /* they share the time */
    return times_ns->count >= 101 || (times_ns->count >= 5 && spent_ms >= 12);
}

void bg_case_report(bg_case *c, const char *name, bg_numbers times_ns) {
    bg_row *row = BG_PUSH(&c->arena, c->call.rows);
    *row = c->call.amounts;
    row->name = name;
    row->method = c->family->method;
    row->gated = true;
    row->values = times_ns;
}

void bg_case_show(bg_case *c, const char *name, bg_method method, bg_numbers times_ns) {
    *BG_PUSH(&c->arena, c->call.rows) =
        (bg_row){.name = name, .method = method, .values = times_ns};
}

void bg_case_add_automatic(bg_case *c, bg_row row) {
    row.automatic = true;
    *BG_PUSH(&c->arena, c->call.automatic) = row;
}

void bg_case_suggest_layouts(bg_case *c, size_t count) {
    if (c->layouts) return;
    c->layouts = count;
    c->layouts_unasked = true;
}
