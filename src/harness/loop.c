/* What the loops of all methods share: their stages, and the calls that each stage allows. */
#include "harness/case.h"

bool bg_next(bg_case *c) {
    if (c->passes_left) {
        c->passes_left--;
        return true;
    }
    if (c->stage == BG_FINISHED) bg_fail(c, "a case has one loop: make the second another case");
    bg_method method = c->family->method;
    bool more = bg_ok(c) && (method == BG_WALL    ? bg_wall_next(c)
                             : method == BG_PHASE ? bg_phase_next(c)
                                                  : c->family->backend->next(c));
    if (more && bg_ok(c)) return true;
    c->passes_left = 0;
    c->stage = BG_FINISHED;
    if (c->family->backend) c->family->backend->leave(c);
    return false;
}

bool bg_checking(bg_case *c) {
    if (c->stage != BG_CHECKING) return false;
    if (!c->ready_to_check) bg_case_settle(c);
    c->ready_to_check = true;
    return bg_ok(c);
}

void bg_case_reset(bg_case *c) {
    if (c->family->backend && bg_ok(c)) c->family->backend->reset(c);
}

void bg_case_settle(bg_case *c) {
    if (c->family->backend && bg_ok(c)) c->family->backend->settle(c);
}

bool bg_case_in_setup(bg_case *c, const char *function) {
    if (c->stage != BG_SETUP) bg_fail(c, "%s() must come before the loop", function);
    return bg_ok(c);
}

static bool in_measured_pass(const bg_case *c) {
    if (c->stage == BG_CHECKING) return !c->ready_to_check;
    return c->stage == BG_PRIMING || c->stage == BG_TIMING;
}

bool bg_case_untimed(bg_case *c, const char *function) {
    if (in_measured_pass(c))
        bg_fail(c,
                "%s() was called in a timed pass: move it before the loop, or inside "
                "`if (bg_checking(c))`",
                function);
    return bg_ok(c);
}

bool bg_case_may_check(bg_case *c, const char *function) {
    if (in_measured_pass(c))
        bg_fail(c, "%s() was called in a timed pass: put it inside `if (bg_checking(c))`",
                function);
    if (c->stage == BG_CHECKING) c->checks++;
    return bg_ok(c);
}

bool bg_case_start_timing(bg_case *c) {
    if (!c->checks)
        bg_fail(c, "the case checks nothing: after the work, add `if (bg_checking(c))` with "
                   "bg_expect_close() or bg_expect()");
    c->stage = BG_TIMING;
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
    bg_metric *metric = BG_PUSH(&c->arena, c->run.metrics);
    *metric = c->work;
    metric->name = name;
    metric->method = c->family->method;
    metric->gated = true;
    metric->values = times_ns;
}

void bg_case_show(bg_case *c, const char *name, bg_method method, bg_numbers times_ns) {
    *BG_PUSH(&c->arena, c->run.metrics) =
        (bg_metric){.name = name, .method = method, .values = times_ns};
}
