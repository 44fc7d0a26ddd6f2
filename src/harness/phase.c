/* The phase method: each pass is one sample, and only its named spans are timed. */
#include "base/clock.h"
#include "base/text.h"
#include "harness/loop.h"

#include <math.h>

/* Each sample sets up fresh memory, which costs far more than the spans do. */
enum { DEFAULT_SAMPLES = 5 };

static void tell_tracer(bg_case *c, bool open) {
    if (c->call.stage == BG_TRACING) c->family->backend->span(c, open);
}

void bg_phase_end(bg_case *c) {
    if (c->ended) return;
    if (c->family->method != BG_PHASE) bg_fail(c, "spans need a case registered with BG_PHASE");
    bg_case_settle(c);
    if (c->call.phase.open)
        c->call.phase.spans.items[c->call.phase.open - 1].sum_ns +=
            fmax(bg_now_ns() - c->call.phase.start_ns, 1);
    c->call.phase.open = 0;
    tell_tracer(c, false);
}

void bg_phase(bg_case *c, const char *name) {
    bg_phase_end(c);
    if (c->call.stage == BG_SETUP || c->call.stage == BG_FINISHED)
        bg_fail(c, "bg_phase() belongs inside the loop");
    if (!bg_is_name(name) || bg_same(name, "total"))
        bg_fail(c, "a span needs a printable name other than \"total\"");
    if (!bg_ok(c) || c->ended) return;
    size_t at = 0;
    while (at < c->call.phase.spans.count && !bg_same(c->call.phase.spans.items[at].name, name))
        at++;
    if (at == c->call.phase.spans.count)
        BG_PUSH(&c->arena, c->call.phase.spans)->name = bg_copy(&c->arena, name);
    c->call.phase.open = at + 1;
    tell_tracer(c, true);
    c->call.phase.start_ns = bg_now_ns();
}

static void end_pass(bg_case *c) {
    bg_phase_end(c);
    if (!c->call.phase.spans.count)
        bg_fail(c, "the pass has no span: start one with bg_phase(c, \"name\") before the work");
    double total_ns = 0;
    BG_EACH (span, c->call.phase.spans) {
        if (span->sum_ns == 0 || span->times_ns.count != c->call.phase.totals_ns.count)
            bg_fail(c, "span '%s' is not in every pass: all must do the same work", span->name);
        if (c->call.stage == BG_TIMING) *BG_PUSH(&c->arena, span->times_ns) = span->sum_ns;
        total_ns += span->sum_ns;
        span->sum_ns = 0;
    }
    if (c->call.stage == BG_TIMING)
        *BG_PUSH(&c->arena, c->call.phase.totals_ns) = total_ns;
    else
        bg_case_start_timing(c);
}

bool bg_phase_next(bg_case *c) {
    if (c->call.stage == BG_SETUP)
        c->call.stage = BG_CHECKING;
    else
        end_pass(c);
    if (c->call.phase.totals_ns.count < (c->sample_count ? c->sample_count : DEFAULT_SAMPLES)) {
        bg_case_reset(c);
        return true;
    }
    bg_case_report(c, "total", c->call.phase.totals_ns);
    BG_EACH (span, c->call.phase.spans)
        bg_case_show(c, span->name, BG_PHASE, span->times_ns);
    return false;
}
