#include "harness/measure.h"

#include "base/host.h"
#include "base/text.h"
#include "harness/turns.h"

#include <stdlib.h>

static void start(bg_case *c) {
    const bg_family *family = c->family;
    bg_turn_wait(c->call.stage);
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

static void finish(bg_case *c, bg_caller caller) {
    c->call.stage = BG_FINISHED;
    if (c->family->backend) c->family->backend->close(c);
    bg_case_release_through(c, caller);
    if (!bg_ok(c)) {
        c->run.rows.count = 0;
        c->run.work = (bg_work){0};
    }
    c->ended = true;
}

static bg_case *run_case(const bg_family *family, size_t index, bg_caller caller, bool is_hurried) {
    bg_case *c = bg_must(calloc(1, sizeof *c));
    c->family = family;
    c->index = index;
    c->is_hurried = is_hurried;
    c->run.name = bg_family_case_name(&c->arena, family, index);
    start(c);
    if (bg_ok(c)) bg_case_run_layouts(c, caller);
    finish(c, caller);
    return c;
}

bg_case *bg_case_run(const bg_family *family, size_t index) {
    return run_case(family, index, family->origin ? family->origin->call : bg_call_, false);
}

bg_case *bg_case_glance(const bg_family *family, size_t index) {
    return run_case(family, index, family->origin ? family->origin->call : bg_call_, true);
}

bg_case *bg_measure_on(const bg_backend *backend, bg_caller caller, bg_case_fn run,
                       bg_method method, size_t size, const void *user) {
    bg_suite suite = {0};
    bg_family *family = bg_add(&suite, "case", run, method);
    family->backend = backend;
    bg_with(family, user);
    bg_sizes(family, &size, 1);
    bg_case *c = run_case(family, 0, caller, false);
    c->family_arena = suite.arena;
    family->arena = &c->family_arena;
    return c;
}

bg_case *bg_measure_(void (*call)(bg_case *, bg_case_fn), bg_case_fn run, bg_method method,
                     size_t size, const void *user) {
    return bg_measure_on(NULL, call, run, method, size, user);
}

bg_case *bg_measure(bg_case_fn run, bg_method method, size_t size, const void *user) {
    return bg_measure_(bg_call_, run, method, size, user);
}

const double *bg_times_ns(const bg_case *c, const char *metric, size_t *count) {
    const bg_row *found = bg_rows_find(&c->run.rows, metric);
    *count = found ? found->values.count : 0;
    return found ? found->values.items : NULL;
}

const char *bg_message(const bg_case *c) {
    return bg_or_empty(c->run.message);
}

void bg_release(bg_case *c) {
    if (!c) return;
    bg_case_release_deferred(c);
    bg_arena_free(&c->arena);
    bg_arena_free(&c->family_arena);
    free(c);
}
