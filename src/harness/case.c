/* A case's life: how it starts, fails and ends. */
#include "harness/case.h"

#include "base/host.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>

static void end_with(bg_case *c, bg_status status, const char *format, va_list args) {
    if (!bg_ok(c)) return;
    c->run.status = status;
    c->run.message = bg_vformat(&c->arena, format, args);
    c->passes_left = 0;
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

bool bg_expect(bg_case *c, bool condition, const char *format, ...) {
    if (bg_case_may_check(c, "bg_expect") && !condition)
        END_WITH_ARGUMENTS(c, BG_RUN_WRONG, format);
    return bg_ok(c);
}

bool bg_ok(const bg_case *c) {
    return c->run.status == BG_RUN_OK;
}

void bg_bytes(bg_case *c, size_t bytes) {
    c->work.bytes = bytes;
}

static double amount(bg_case *c, const char *function, double value) {
    if (isfinite(value) && value >= 0) return value;
    bg_fail(c, "%s() was given %g, expected a finite amount, zero or more", function, value);
    return 0;
}

void bg_flops(bg_case *c, double flops) {
    c->work.flops = amount(c, "bg_flops", flops);
}

void bg_items(bg_case *c, double items) {
    c->work.items = amount(c, "bg_items", items);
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

static void start(bg_case *c) {
    const bg_family *family = c->family;
    if (family->backend) {
        family->backend->open(c);
    } else {
        c->run.model = bg_host_model(&c->arena);
        c->run.card = bg_host_card(&c->arena);
        if (family->method != BG_WALL && family->method != BG_PHASE)
            bg_fail(c, "the %s method times a device: register the case with bg_cuda_add()",
                    bg_method_name(family->method));
    }
    bg_note(c, "cpu", "%s", bg_host_model(&c->arena));
    if (!family->origin) return;
    bg_note(c, "compiler", "%s", family->origin->compiler);
    bg_note(c, "build-type", "%s", family->origin->build_type);
    if (family->backend) bg_note(c, "cuda-compiler", "%s", family->origin->cuda_compiler);
}

static void finish(bg_case *c) {
    c->stage = BG_FINISHED;
    if (c->family->backend) c->family->backend->close(c);
    bg_case_release_deferred(c);
    if (!bg_ok(c)) c->run.metrics.count = 0;
}

bg_case *bg_case_run(const bg_family *family, size_t index) {
    bg_case *c = bg_must(calloc(1, sizeof *c));
    c->family = family;
    c->index = index;
    c->run.name = bg_family_case_name(&c->arena, family, index);
    start(c);
    if (bg_ok(c)) bg_case_run_layouts(c);
    finish(c);
    c->family = NULL; /* it need not outlive this call */
    return c;
}

bg_case *bg_measure(bg_case_fn run, bg_method method, size_t size, const void *user) {
    return bg_measure_on(NULL, run, method, size, user);
}

const double *bg_times_ns(const bg_case *c, const char *metric, size_t *count) {
    const bg_metric *found = bg_metrics_find(&c->run.metrics, metric);
    *count = found ? found->values.count : 0;
    return found ? found->values.items : NULL;
}

const char *bg_message(const bg_case *c) {
    return bg_or_empty(c->run.message);
}

bool bg_was_skipped(const bg_case *c) {
    return c->run.status == BG_RUN_UNSUPPORTED || c->run.status == BG_RUN_NO_DEVICE;
}

void bg_release(bg_case *c) {
    if (c) bg_arena_free(&c->arena);
    free(c);
}
