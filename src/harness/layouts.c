/* Calling a case's function once for each layout of its memory, and averaging the samples. */
#include "harness/assertions.h"
#include "harness/measure.h"
#include "harness/turns.h"

#include <math.h>

enum { MAX_LAYOUTS = 100 };

/* A case whose set-up is slow gets fewer of the layouts that it did not ask for. */
static const double UNASKED_LIMIT_S = 1;

void bg_layouts(bg_case *c, size_t count) {
    if (count < 1 || count > MAX_LAYOUTS)
        bg_fail(c, "bg_layouts() takes 1 to %d, not %zu", MAX_LAYOUTS, count);
    if (bg_case_in_setup(c, "bg_layouts")) c->layouts = count;
}

/* Puts the call's counts and automatic rows behind its times. */
static void gather(bg_case *c) {
    bg_rows *rows = &c->call.rows;
    BG_EACH (count, c->call.counts) {
        if (bg_rows_find(rows, count->name))
            bg_fail(c, "'%s' names both a span and a count: rename one", count->name);
        *BG_PUSH(&c->arena, *rows) = *count;
    }
    BG_EACH (row, c->call.automatic)
        if (!bg_rows_find(rows, row->name) && rows->count < BG_MAX_ROWS)
            *BG_PUSH(&c->arena, *rows) = *row;
}

static void call(bg_case *c, bg_caller caller) {
    if (c->family->backend && c->family->backend->begin) c->family->backend->begin(c);
    bg_call_watching_assertions(c, caller);
    if (c->call.stage == BG_SETUP)
        bg_fail(c, "the case timed nothing: put the work in `while (bg_next(c))`, or say why it "
                   "cannot run with bg_unsupported() or bg_fail()");
    if (c->call.stage != BG_FINISHED)
        bg_fail(c, "the case left its loop early: remove the break or return, or call bg_fail() "
                   "before it");
    gather(c);
}

void bg_case_release_through(bg_case *c, bg_caller caller) {
    while (c->call.deferred.count)
        caller(c, bg_case_release_deferred);
}

/* Frees what the last call took. Later calls take as many samples as the first. */
static void renew(bg_case *c, bg_caller caller) {
    if (c->family->backend) c->family->backend->renew(c);
    bg_case_release_through(c, caller);
    c->call = (bg_call){0};
    c->sample_count = c->run.rows.items[0].values.count;
    bg_turn_wait(BG_SETUP);
}

/* Sample i becomes the mean of each layout's sample i. The median of all samples together would
 * jump between the layouts' modes, and miss a slowdown of fewer than half of them. */
static void average(bg_numbers *means, const bg_numbers *next, size_t layouts) {
    if (next->count < means->count) means->count = next->count;
    for (size_t i = 0; i < means->count; i++)
        means->items[i] += (next->items[i] - means->items[i]) / (double)layouts;
}

/* A count becomes the largest of the layouts'. An automatic row need not be in all of them. */
static void merge_call(bg_case *c, size_t layouts) {
    bool same = true;
    BG_EACH (next, c->call.rows)
        same &= next->automatic || bg_rows_find(&c->run.rows, next->name);
    BG_EACH (all, c->run.rows) {
        const bg_row *next = bg_rows_find(&c->call.rows, all->name);
        if (!next || !bg_rows_match(all, next))
            same &= all->automatic || c->call.is_untimed;
        else if (all->method == BG_COUNTED)
            all->values.items[0] = fmax(all->values.items[0], next->values.items[0]);
        else
            average(&all->values, &next->values, layouts);
    }
    if (!same) bg_fail(c, "the spans or bytes differ from the first call's");
}

void bg_case_run_layouts(bg_case *c, bg_caller caller) {
    double deadline_s = c->is_hurried ? 0 : bg_own_time_s() + UNASKED_LIMIT_S;
    call(c, caller);
    c->run.rows = c->call.rows;
    size_t done = 1;
    while (bg_ok(c) && done < c->layouts && (!c->layouts_unasked || bg_own_time_s() < deadline_s)) {
        renew(c, caller);
        done++;
        if (bg_ok(c)) call(c, caller);
        if (bg_ok(c) && c->call.is_spoiled) {
            done--;
            break;
        }
        if (bg_ok(c)) merge_call(c, done);
    }
    if (done > 1 || (c->is_hurried && c->layouts > 1))
        bg_facts_set(&c->arena, &c->run.facts, "layouts", bg_format(&c->arena, "%zu", done));
    if (done == 1 || bg_ok(c)) return;
    /* A skip here would hide a case that can run. */
    if (bg_was_skipped(c)) c->run.status = BG_RUN_ERROR;
    c->run.message = bg_format(&c->arena,
                               "%s\nThis was call %zu of the case's function, which is repeated on "
                               "fresh memory. If it can run only once, call bg_layouts(c, 1).",
                               c->run.message, done);
}
