/* Calling a case's function once for each layout of its memory, and averaging the samples. */
#include "harness/measure.h"
#include "harness/turns.h"

enum { MAX_LAYOUTS = 100 };

/* A case whose set-up is slow gets fewer of the layouts that it did not ask for. */
static const double UNASKED_LIMIT_S = 1;

void bg_layouts(bg_case *c, size_t count) {
    if (count < 1 || count > MAX_LAYOUTS)
        bg_fail(c, "bg_layouts() takes 1 to %d, not %zu", MAX_LAYOUTS, count);
    if (bg_case_in_setup(c, "bg_layouts")) c->layouts = count;
}

static void call(bg_case *c, bg_caller caller) {
    caller(c, c->family->run);
    if (c->call.stage == BG_SETUP)
        bg_fail(c, "the case timed nothing: put the work in `while (bg_next(c))`, or say why it "
                   "cannot run with bg_unsupported() or bg_fail()");
    if (c->call.stage != BG_FINISHED)
        bg_fail(c, "the case left its loop early: remove the break or return, or call bg_fail() "
                   "before it");
}

/* Frees what the last call took. Later calls take as many samples as the first. */
static void renew(bg_case *c) {
    if (c->family->backend) c->family->backend->renew(c);
    bg_case_release_deferred(c);
    c->call = (bg_call){0};
    c->sample_count = c->run.metrics.items[0].values.count;
}

/* Sample i becomes the mean of each layout's sample i. The median of all samples together would
 * jump between the layouts' modes, and miss a slowdown of fewer than half of them. */
static void average_in(bg_case *c, size_t layouts) {
    bool same = c->run.metrics.count == c->call.metrics.count;
    BG_EACH (mean, c->run.metrics) {
        const bg_metric *next = bg_metrics_find(&c->call.metrics, mean->name);
        same = same && next && bg_metrics_match(mean, next);
        if (!same) break;
        bg_numbers *times_ns = &mean->values;
        if (next->values.count < times_ns->count) times_ns->count = next->values.count;
        for (size_t i = 0; i < times_ns->count; i++)
            times_ns->items[i] += (next->values.items[i] - times_ns->items[i]) / (double)layouts;
    }
    if (!same) bg_fail(c, "the spans or bytes differ from the first call's");
}

void bg_case_run_layouts(bg_case *c, bg_caller caller) {
    double deadline_s = bg_own_time_s() + UNASKED_LIMIT_S;
    call(c, caller);
    c->run.metrics = c->call.metrics;
    size_t done = 1;
    while (bg_ok(c) && done < c->layouts && (!c->layouts_unasked || bg_own_time_s() < deadline_s)) {
        renew(c);
        done++;
        if (bg_ok(c)) call(c, caller);
        if (bg_ok(c)) average_in(c, done);
    }
    if (done == 1) return;
    bg_facts_set(&c->arena, &c->run.facts, "layouts", bg_format(&c->arena, "%zu", done));
    if (bg_ok(c)) return;
    /* A skip here would hide a case that can run. */
    if (bg_was_skipped(c)) c->run.status = BG_RUN_ERROR;
    c->run.message = bg_format(&c->arena,
                               "%s\nThis was call %zu of the case's function, which is repeated on "
                               "fresh memory. If it can run only once, call bg_layouts(c, 1).",
                               c->run.message, done);
}
