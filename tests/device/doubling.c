#include "doubling.h"

#include "base/median.h"
#include "base/text.h"

#include <stdlib.h>

static void twice(void *argument) {
    const doubling *d = argument;
    for (size_t i = 0; i < ELEMENTS; i++)
        d->out[i] = 2 * d->x[i];
}

void launch_on(doubling *d, cudaStream_t stream) {
    fake_launch(stream, (fake_kernel){.name = "twice",
                                      .code = "c0de",
                                      .blocks = 2,
                                      .threads = 128,
                                      .registers = 16,
                                      .ns = d->is->ns,
                                      .mhz = d->is->mhz,
                                      .fault = d->is->fault,
                                      .body = twice,
                                      .argument = d});
}

void launch(doubling *d) {
    launch_on(d, bg_cuda_stream(d->c));
}

void declare_waiting(doubling *d) {
    bg_cuda_synchronises(d->c);
}

void launch_and_wait(doubling *d) {
    launch(d);
    BG_CUDA(d->c, cudaStreamSynchronize(bg_cuda_stream(d->c)));
}

void make_other_stream(doubling *d) {
    BG_CUDA(d->c, cudaStreamCreate(&d->other));
}

static double doubled(const double *x) {
    return 2 * x[0];
}

static void run(bg_case *c) {
    static doubling d; /* queued work may outlive a call that fails */
    const variant *is = bg_user(c);
    d = (doubling){.c = c, .is = is, .x = bg_cuda_random_f32(c, ELEMENTS)};
    d.out = is->in_place ? d.x : bg_cuda_output(c, ARRAY_BYTES);
    if (is->in_place) bg_cuda_in_place(c, d.x, ARRAY_BYTES);
    if (is->prepare) is->prepare(&d);
    for (; bg_cuda_next(c); d.passes++) {
        (is->pass ? is->pass : launch)(&d);
        if (!bg_checking(c)) continue;
        bg_expect_each(c, BG_F32, d.out, doubled, ELEMENTS, bg_exact());
        if (is->check) is->check(&d);
    }
    /* Had any pass gone without the restore, this would be four times the input. */
    if (bg_ok(c)) bg_expect_each(c, BG_F32, d.out, doubled, ELEMENTS, bg_exact());
}

static bg_case *results[16];
static size_t result_count;

static void release_results(void) {
    while (result_count)
        bg_release(results[--result_count]);
}

bg_case *attempt(bg_method method, variant is) {
    ck_assert(result_count < BG_COUNT(results) && atexit(release_results) == 0);
    bg_case *c = results[result_count++] = bg_cuda_measure(run, method, ELEMENTS, &is);
    return c;
}

bg_case *measure(bg_method method, variant is) {
    bg_case *c = attempt(method, is);
    ck_assert_msg(bg_ok(c), "%s", bg_message(c));
    return c;
}

const bg_row *row_of(const bg_case *c, const char *name) {
    const bg_row *row = bg_rows_find(&c->run.rows, name);
    ck_assert_msg(row != NULL, "no metric '%s'", name);
    return row;
}

double value_of(const bg_case *c, const char *name) {
    const bg_numbers *values = &row_of(c, name)->values;
    return bg_median(values->items, values->count);
}

const char *fact_of(const bg_case *c, const char *name) {
    return bg_or_empty(bg_facts_get(&c->run.facts, name));
}
