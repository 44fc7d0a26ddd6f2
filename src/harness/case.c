/* A case's status, what it says of itself, and the calls that each stage allows. */
#include "harness/case.h"

#include "base/text.h"

#include <math.h>

static void end_with(bg_case *c, bg_status status, const char *format, va_list args) {
    if (!bg_ok(c) || c->ended) return;
    c->run.status = status;
    c->run.message = bg_vformat(&c->arena, format, args);
    c->call.passes_left = 0;
}

#define END_WITH_ARGUMENTS(c, status, format)                                                      \
    do {                                                                                           \
        va_list args;                                                                              \
        va_start(args, format);                                                                    \
        end_with(c, status, format, args);                                                         \
        va_end(args);                                                                              \
    } while (0)

void bg_case_end(bg_case *c, bg_status status, const char *format, ...) {
    END_WITH_ARGUMENTS(c, status, format);
}

void bg_fail(bg_case *c, const char *format, ...) {
    END_WITH_ARGUMENTS(c, BG_RUN_ERROR, format);
}

void bg_unsupported(bg_case *c, const char *format, ...) {
    END_WITH_ARGUMENTS(c, BG_RUN_UNSUPPORTED, format);
}

bool bg_ok(const bg_case *c) {
    return c->run.status == BG_RUN_OK;
}

bool bg_was_skipped(const bg_case *c) {
    return c->run.status == BG_RUN_UNSUPPORTED || c->run.status == BG_RUN_NO_DEVICE;
}

bool bg_case_in_setup(bg_case *c, const char *function) {
    if (c->call.stage != BG_SETUP) bg_fail(c, "%s() must come before the loop", function);
    return bg_ok(c) && !c->ended;
}

static bool in_measured_pass(const bg_case *c) {
    if (c->call.stage == BG_CHECKING) return !c->call.ready_to_check;
    return c->call.stage == BG_PRIMING || c->call.stage == BG_TIMING || c->call.stage == BG_TRACING;
}

bool bg_case_untimed(bg_case *c, const char *function) {
    if (in_measured_pass(c))
        bg_fail(c,
                "%s() was called in a timed pass: move it before the loop, or inside "
                "`if (bg_checking(c))`",
                function);
    return bg_ok(c) && !c->ended;
}

bool bg_case_may_check(bg_case *c, const char *function) {
    if (in_measured_pass(c))
        bg_fail(c, "%s() was called in a timed pass: put it inside `if (bg_checking(c))`",
                function);
    if (c->call.stage == BG_CHECKING) c->call.checks++;
    return bg_ok(c) && !c->ended;
}

void bg_bytes(bg_case *c, size_t bytes) {
    c->call.amounts.bytes = bytes;
}

static double amount(bg_case *c, const char *function, double value) {
    if (isfinite(value) && value >= 0) return value;
    bg_fail(c, "%s() was given %g, expected a finite amount, zero or more", function, value);
    return 0;
}

void bg_flops(bg_case *c, double flops) {
    c->call.amounts.flops = amount(c, "bg_flops", flops);
}

void bg_items(bg_case *c, double items) {
    c->call.amounts.items = amount(c, "bg_items", items);
}

void bg_note(bg_case *c, const char *name, const char *format, ...) {
    if (!bg_case_untimed(c, "bg_note")) return;
    va_list args;
    va_start(args, format);
    bg_facts_set(&c->arena, &c->run.facts, name, bg_vformat(&c->arena, format, args));
    va_end(args);
}

void bg_samples(bg_case *c, size_t count) {
    if (count < 1 || count > 10000) bg_fail(c, "bg_samples() takes 1 to 10000, not %zu", count);
    if (bg_case_in_setup(c, "bg_samples")) c->sample_count = count;
}
