/* What the harness records of a case's work, beside its time. */
#include "doubling.h"

#include <stdlib.h>

static void in_a_span(doubling *d) {
    bg_phase(d->c, "kernel");
    launch(d);
}

static void checks_on_the_device(doubling *d) {
    fake_launch(bg_cuda_stream(d->c), (fake_kernel){.name = "reference", .ns = 1e6});
    bg_cuda_to_host(d->c, bg_cuda_alloc(d->c, 1 << 16), 1 << 16);
}

START_TEST(the_record_has_neither_the_harness_nor_the_check) {
    bg_method method = (bg_method)_i;
    bg_case *c = measure(method, (variant){.ns = 1e4,
                                           .in_place = true,
                                           .check = checks_on_the_device,
                                           .pass = method == BG_PHASE ? in_a_span : launch});
    const bg_work *work = &c->run.work;
    ck_assert(work->trace == BG_TRACE_COMPLETE && work->kernels.count == 1 &&
              !work->transfers.count);
    ck_assert(work->has_calls && !work->calls.count);
    ck_assert_str_eq(work->kernels.items[0].name, "twice");
    ck_assert(work->kernels.items[0].launches == 1 && work->kernels.items[0].time_ns == 1e4);
    ck_assert_double_eq(value_of(c, "peak-memory"), ARRAY_BYTES);
    ck_assert_double_eq_tol(value_of(c, "busy"), 1e4, 1e-6);
    ck_assert(row_of(c, "busy")->gated == (method == BG_WALL || method == BG_PHASE));
    ck_assert(row_of(c, "busy")->automatic && row_of(c, "peak-memory")->automatic);
    ck_assert(row_of(c, "peak-memory")->gated && !c->run.untraced);
}
END_TEST

START_TEST(only_the_waits_of_one_pass_are_counted) {
    bg_case *c = measure(_i ? BG_WALL : BG_STREAM,
                         (variant){.ns = 1e4, .prepare = declare_waiting, .pass = launch_and_wait});
    ck_assert_uint_eq(c->run.work.calls.count, 1);
    ck_assert_double_eq_tol(c->run.work.calls.items->count, 1, 1e-9);
}
END_TEST

static void through_a_workspace(doubling *d) {
    cudaStream_t stream = bg_cuda_stream(d->c);
    void *scratch = NULL;
    BG_CUDA(d->c, cudaMallocAsync(&scratch, 4096, stream));
    BG_CUDA(d->c, cudaMemsetAsync(scratch, 0, 4096, stream));
    launch(d);
    launch(d);
    BG_CUDA(d->c, cudaFreeAsync(scratch, stream));
}

START_TEST(launches_and_memory_are_those_of_one_pass) {
    static const bg_method methods[] = {BG_GRAPH, BG_STREAM, BG_WALL};
    bg_case *c = measure(methods[_i], (variant){.ns = 5e3, .pass = through_a_workspace});
    const bg_transfer *copy = c->run.work.transfers.items;
    ck_assert(c->run.work.kernels.items[0].launches == 2 && c->run.work.transfers.count == 1);
    ck_assert(copy->launches == 1 && copy->bytes == 4096);
    ck_assert_double_eq(value_of(c, "peak-memory"), 2 * ARRAY_BYTES + 4096);
}
END_TEST

static void two_spans_and_a_gap(doubling *d) {
    in_a_span(d);
    bg_phase_end(d->c);
    BG_CUDA(d->c, cudaMemset(d->out, 0, ARRAY_BYTES));
    bg_phase(d->c, "busy");
    launch(d);
    bg_phase_end(d->c);
}

START_TEST(only_spans_are_recorded_and_they_keep_their_names) {
    bg_case *c = measure(BG_PHASE, (variant){.ns = 1e4, .pass = two_spans_and_a_gap});
    ck_assert(c->run.work.kernels.items[0].launches == 2 && !c->run.work.transfers.count);
    ck_assert(!row_of(c, "busy")->automatic && row_of(c, "total")->values.count == 5);
    ck_assert_double_eq(value_of(c, "total"), 2 * (1e4 + FAKE_CALL_NS));
}
END_TEST

static void dawdles(doubling *d) {
    launch_and_wait(d);
    fake_host_works(3e4);
}

START_TEST(busy_time_leaves_out_the_host) {
    bg_case *c =
        measure(BG_STREAM, (variant){.ns = 5e3, .prepare = declare_waiting, .pass = dawdles});
    const bg_row *busy = row_of(c, "busy");
    ck_assert_double_gt(value_of(c, "time"), 3.5e4);
    ck_assert_double_eq_tol(value_of(c, "busy"), 5e3, 1e-6);
    ck_assert(busy->gated && bg_row_noise(busy) == BG_NOISE_DEVICE && busy->values.count > 2);
}
END_TEST

static void downloads(doubling *d) {
    static char host[1 << 18];
    static void *device;
    if (!device) cudaMalloc(&device, sizeof host);
    launch(d);
    BG_CUDA(d->c, cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost));
}

START_TEST(busy_time_that_is_mostly_transfers_depends_on_the_host) {
    variant is = {.ns = 5e3, .prepare = declare_waiting, .pass = downloads};
    const bg_row *busy = row_of(measure(BG_STREAM, is), "busy");
    ck_assert(busy->gated && bg_row_noise(busy) == BG_NOISE_HOST);
    ck_assert(!row_of(measure(BG_WALL, is), "busy")->gated);
    is.ns = 1e6;
    busy = row_of(measure(BG_WALL, is), "busy");
    ck_assert(busy->gated && bg_row_noise(busy) == BG_NOISE_DEVICE);
}
END_TEST

typedef enum { EARLIER, PINNED, PINNED_AND_DEVICE, MANAGED_AND_DEVICE } memory_kind;

static void works_on(bg_case *c) {
    memory_kind kind = *(const memory_kind *)bg_user(c);
    void *memory = NULL;
    if (kind == PINNED || kind == PINNED_AND_DEVICE)
        cudaHostAlloc(&memory, 64, cudaHostAllocMapped);
    if (kind == MANAGED_AND_DEVICE) cudaMallocManaged(&memory, 64, cudaMemAttachGlobal);
    if (kind >= PINNED_AND_DEVICE) bg_cuda_alloc(c, 64);
    while (bg_next(c)) {
        fake_launch(bg_cuda_stream(c), (fake_kernel){.name = "reads", .ns = 1e4});
        if (bg_checking(c)) bg_expect(c, fake_device_is_idle(), "the kernel is still running");
    }
}

START_TEST(busy_time_on_mapped_or_managed_memory_depends_on_the_host) {
    memory_kind kind = (memory_kind)_i;
    bg_case *c = bg_cuda_measure(works_on, BG_WALL, 0, &kind);
    ck_assert(row_of(c, "busy")->gated == (kind == EARLIER || kind == PINNED_AND_DEVICE));
    bg_release(c);
}
END_TEST

static void refill(void *state) {
    doubling *d = state;
    BG_CUDA(d->c, cudaMemset(d->out, 0xFF, ARRAY_BYTES));
    fake_host_works(1e6);
}

static void ask_for_refills(doubling *d) {
    bg_before_pass(d->c, refill, d);
}

static void needs_a_refill(doubling *d) {
    if (*(const unsigned char *)d->out != 0xFF) bg_fail(d->c, "pass %zu had none", d->passes);
    launch(d);
}

START_TEST(what_is_done_before_each_pass_is_neither_timed_nor_recorded) {
    variant is = {.ns = 1e4, .prepare = ask_for_refills, .pass = needs_a_refill};
    bg_case *c = measure(BG_WALL, is);
    ck_assert_double_eq(value_of(c, "time"), 1e4 + FAKE_CALL_NS);
    ck_assert(c->run.work.kernels.count == 1 && !c->run.work.transfers.count);
    assert_has(bg_message(attempt(BG_GRAPH, is)), "bg_cuda_in_place()");
}
END_TEST

START_TEST(without_a_tracer_the_time_remains) {
    setenv(_i ? "BENCHGATE_TRACE" : "FAKE_CUDA_NO_TRACER", _i ? "0" : "1", 1);
    bg_case *c = measure(BG_GRAPH, (variant){.ns = 1e5});
    size_t count = 0;
    assert_has(c->run.untraced, _i ? "BENCHGATE_TRACE" : "CUPTI is missing");
    ck_assert(c->run.work.trace == BG_UNTRACED && !bg_times_ns(c, "busy", &count) &&
              !bg_times_ns(c, "peak-memory", &count));
    ck_assert_double_eq_tol(value_of(c, "time"), 1e5, 0.1);
}
END_TEST

START_TEST(lost_records_are_not_less_work) {
    setenv("FAKE_CUDA_DROPS", "1", 1);
    bg_case *c = measure(BG_WALL, (variant){.ns = 1e5});
    ck_assert(c->run.work.trace == BG_TRACE_INCOMPLETE && !bg_rows_find(&c->run.rows, "busy"));
}
END_TEST

static void fails_when_traced(doubling *d) {
    launch(d);
    if (d->c->call.stage == BG_TRACING) bg_fail(d->c, "too late");
}

START_TEST(a_failure_while_recording_leaves_the_next_case_untraced_when_timed) {
    ck_assert(!bg_ok(attempt(BG_STREAM, (variant){.ns = 1e3, .pass = fails_when_traced})));
    ck_assert_double_eq_tol(value_of(measure(BG_STREAM, (variant){.ns = 1e3}), "time"), 1e3, 0.01);
}
END_TEST

static void knows_its_memory(doubling *d) {
    bg_count_bytes(d->c, "peak-memory", 77);
}

START_TEST(a_case_may_give_its_own_peak) {
    ck_assert_double_eq(
        value_of(measure(BG_GRAPH, (variant){.ns = 1e4, .check = knows_its_memory}), "peak-memory"),
        77);
}
END_TEST

bool add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_record_has_neither_the_harness_nor_the_check, BG_GRAPH,
                        BG_WALL + 1);
    tcase_add_loop_test(tests, only_the_waits_of_one_pass_are_counted, 0, 2);
    tcase_add_loop_test(tests, launches_and_memory_are_those_of_one_pass, 0, 3);
    tcase_add_test(tests, only_spans_are_recorded_and_they_keep_their_names);
    tcase_add_test(tests, busy_time_leaves_out_the_host);
    tcase_add_test(tests, busy_time_that_is_mostly_transfers_depends_on_the_host);
    tcase_add_loop_test(tests, busy_time_on_mapped_or_managed_memory_depends_on_the_host, EARLIER,
                        MANAGED_AND_DEVICE + 1);
    tcase_add_test(tests, what_is_done_before_each_pass_is_neither_timed_nor_recorded);
    tcase_add_loop_test(tests, without_a_tracer_the_time_remains, 0, 2);
    tcase_add_test(tests, lost_records_are_not_less_work);
    tcase_add_test(tests, a_failure_while_recording_leaves_the_next_case_untraced_when_timed);
    tcase_add_test(tests, a_case_may_give_its_own_peak);
    return true;
}
