/* Calling a case's function once for each layout of its memory, and averaging the samples. */
#include "base/clock.h"
#include "harness/case.h"

enum { MAX_LAYOUTS = 100 };

/* A case whose set-up is slow gets fewer of the layouts that it did not ask for. */
static const double UNASKED_LIMIT_S = 1;

void bg_layouts(bg_case *c, size_t count) {
    if (count < 1 || count > MAX_LAYOUTS)
        bg_fail(c, "bg_layouts() takes 1 to %d, not %zu", MAX_LAYOUTS, count);
    if (bg_case_in_setup(c, "bg_layouts")) c->layouts = count;
}

void bg_case_suggest_layouts(bg_case *c, size_t count) {
    if (c->layouts) return;
    c->layouts = count;
    c->layouts_unasked = true;
}

static void call(bg_case *c) {
    const bg_family *family = c->family;
    (family->origin ? family->origin->call : bg_call_)(c, family->run);
    if (c->stage == BG_SETUP)
        bg_fail(c, "the case timed nothing: put the work in `while (bg_next(c))`, or say why it "
                   "cannot run with bg_unsupported() or bg_fail()");
    if (c->stage != BG_FINISHED)
        bg_fail(c, "the case left its loop early: remove the break or return, or call bg_fail() "
                   "before it");
}

/* Frees what the last call took, and forgets all but the run and the device. */
static void renew(bg_case *c, size_t sample_count) {
    if (c->family->backend) c->family->backend->renew(c);
    bg_case_release_deferred(c);
    *c = (bg_case){.arena = c->arena,
                   .run = c->run,
                   .family = c->family,
                   .index = c->index,
                   .device = c->device,
                   .layouts = c->layouts,
                   .layouts_unasked = c->layouts_unasked,
                   .sample_count = sample_count};
    c->run.metrics = (bg_metrics){0};
}

/* Sample i becomes the mean of each layout's sample i. The median of all samples together would
 * jump between the layouts' modes, and miss a slowdown of fewer than half of them. */
static void average_in(bg_case *c, const bg_metrics *means, size_t layouts) {
    bool same = means->count == c->run.metrics.count;
    BG_EACH (mean, *means) {
        const bg_metric *next = bg_metrics_find(&c->run.metrics, mean->name);
        same = same && next && bg_metrics_match(mean, next);
        if (!same) break;
        bg_numbers *times_ns = &mean->values;
        if (next->values.count < times_ns->count) times_ns->count = next->values.count;
        for (size_t i = 0; i < times_ns->count; i++)
            times_ns->items[i] += (next->values.items[i] - times_ns->items[i]) / (double)layouts;
    }
    if (!same) bg_fail(c, "the spans or bytes differ from the first call's");
}

void bg_case_run_layouts(bg_case *c) {
    double deadline_s = bg_now_s() + UNASKED_LIMIT_S;
    call(c);
    bg_metrics means = c->run.metrics;
    size_t done = 1;
    while (bg_ok(c) && done < c->layouts && (!c->layouts_unasked || bg_now_s() < deadline_s)) {
        renew(c, means.items[0].values.count);
        done++;
        if (bg_ok(c)) call(c);
        if (bg_ok(c)) average_in(c, &means, done);
    }
    c->run.metrics = means;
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
