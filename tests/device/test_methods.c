/* What each method times, and what one case leaves for the next. */
#include "doubling.h"

#include "base/median.h"
#include "harness/turns.h"

#include <stdlib.h>

static const bg_method timers[] = {BG_GRAPH, BG_STREAM, BG_COLD};

START_TEST(a_kernel_quicker_than_its_launch_reads_its_own_time) {
    bg_case *c = measure(timers[_i], (variant){.ns = 500});
    ck_assert_double_eq_tol(value_of(c, "time"), 500, 0.01);
    ck_assert_double_eq(value_of(c, "enqueue"), FAKE_CALL_NS);
    ck_assert(row_of(c, "time")->gated && !row_of(c, "enqueue")->gated && !c->run.disturbed);
    ck_assert_str_eq(c->run.model, "Fake GPU");
    ck_assert_str_eq(fact_of(c, "peak-bandwidth"), "1024 GB/s");
}
END_TEST

START_TEST(in_place_memory_is_restored_outside_the_time) {
    ck_assert_double_eq_tol(
        value_of(measure(timers[_i], (variant){.ns = 3e5, .in_place = true}), "time"), 3e5, 0.1);
}
END_TEST

START_TEST(the_wall_method_waits_for_the_device) {
    bg_case *c = measure(BG_WALL, (variant){.ns = 1e5, .in_place = true});
    ck_assert_double_eq(value_of(c, "time"), 1e5 + FAKE_CALL_NS);
}
END_TEST

static void join_other(doubling *d) {
    make_other_stream(d);
    bg_cuda_join(d->c, d->other);
}

static void launch_on_other(doubling *d) {
    launch_on(d, d->other);
}

static void use_default(doubling *d) {
    bg_cuda_use_stream(d->c, NULL);
}

static void use_per_thread(doubling *d) {
    bg_cuda_use_stream(d->c, cudaStreamPerThread);
}

static const struct {
    bg_method method;
    variant is;
} streams[] = {{BG_GRAPH, {.ns = 1e5, .prepare = join_other, .pass = launch_on_other}},
               {BG_STREAM, {.ns = 1e5, .prepare = join_other, .pass = launch_on_other}},
               {BG_STREAM, {.ns = 1e5, .prepare = use_default}},
               {BG_GRAPH, {.ns = 1e5, .prepare = use_per_thread}}};

START_TEST(work_on_a_named_stream_is_timed_and_recorded) {
    bg_case *c = measure(streams[_i].method, streams[_i].is);
    ck_assert_double_eq_tol(value_of(c, "time"), 1e5, 0.1);
    ck_assert_double_eq_tol(value_of(c, "busy"), 1e5, 0.1);
}
END_TEST

static void take_nine(doubling *d) {
    bg_samples(d->c, 9);
}

START_TEST(the_case_may_choose_its_samples) {
    ck_assert_uint_eq(
        row_of(measure(timers[_i], (variant){.ns = 1e4, .prepare = take_nine}), "time")
            ->values.count,
        9);
}
END_TEST

static void outgrow_l2(doubling *d) {
    bg_cuda_alloc(d->c, FAKE_L2_BYTES);
}

START_TEST(only_short_work_that_stays_in_l2_gets_layouts) {
    ck_assert_str_ne(fact_of(measure(BG_GRAPH, (variant){.ns = 1e4}), "layouts"), "");
    ck_assert_str_ne(fact_of(measure(BG_STREAM, (variant){.ns = 1e4}), "layouts"), "");
    ck_assert_str_eq(fact_of(measure(BG_COLD, (variant){.ns = 1e4}), "layouts"), "");
    ck_assert_str_eq(fact_of(measure(BG_GRAPH, (variant){.ns = 3e4}), "layouts"), "");
    ck_assert_str_eq(
        fact_of(measure(BG_GRAPH, (variant){.ns = 1e4, .prepare = outgrow_l2}), "layouts"), "");
}
END_TEST

START_TEST(cycles_are_gated_only_where_the_work_lowers_its_clock) {
    bg_case *dense = measure(timers[_i], (variant){.ns = 2e6, .mhz = 1500});
    ck_assert_double_eq_tol(value_of(dense, "cycles"), 3e6, _i == BG_COLD ? 4e4 : 1e3);
    ck_assert(row_of(dense, "cycles")->gated && row_of(dense, "cycles")->automatic);
    if (_i != BG_COLD) ck_assert_str_eq(fact_of(dense, "sm-clock"), "1500 MHz");
    bg_case *light = measure(timers[_i], (variant){.ns = 2e6, .mhz = 1980});
    ck_assert(!row_of(light, "cycles")->gated);
}
END_TEST

static double host_delay_ns;

static void launch_and_dawdle(doubling *d) {
    launch_and_wait(d);
    fake_host_works(host_delay_ns);
}

START_TEST(cycles_of_work_that_waits_leave_out_the_host) {
    bg_method method = _i ? BG_WALL : BG_STREAM;
    variant is = {.ns = 2e5, .mhz = 1500, .prepare = declare_waiting, .pass = launch_and_dawdle};
    static const double delays_ns[] = {0, 2e4, 1e5};
    for (size_t k = 0; k < BG_COUNT(delays_ns); k++) {
        host_delay_ns = delays_ns[k];
        bg_case *c = measure(method, is);
        ck_assert_double_eq_tol(value_of(c, "cycles"), 3e5, 10);
        ck_assert_str_eq(fact_of(c, "sm-clock"), "1500 MHz");
        ck_assert(row_of(c, "cycles")->gated == (host_delay_ns < is.ns / 4));
        ck_assert_uint_eq(c->run.work.kernels.count, 1);
    }
    host_delay_ns = 0;
    is.mhz = FAKE_MHZ;
    ck_assert(!row_of(measure(method, is), "cycles")->gated);
}
END_TEST

/* A real host never queues two samples at the same point between the timer's steps. */
static void launch_out_of_step(doubling *d) {
    static uint32_t state = 1;
    state = state * 1664525 + 1013904223;
    fake_host_works(state >> 22);
    launch(d);
}

START_TEST(single_launches_do_not_snap_to_a_coarse_timer) {
    setenv("FAKE_CUDA_TIMER_STEP", "1024", 1);
    for (int k = 0; k < 12; k++) {
        variant is = {.ns = 4100 + 97 * k, .in_place = true, .pass = launch_out_of_step};
        const bg_numbers *times = &row_of(measure(_i ? BG_COLD : BG_STREAM, is), "time")->values;
        ck_assert_double_eq_tol(bg_typical(times->items, times->count), is.ns, 150);
    }
}
END_TEST

START_TEST(a_later_case_is_as_the_first) {
    setenv("FAKE_CUDA_NEIGHBOUR", "1", 1);
    bg_case *first = measure(BG_COLD, (variant){.ns = 1e4});
    assert_has(first->run.disturbed, "another process");
    unsetenv("FAKE_CUDA_NEIGHBOUR");
    ck_assert(!bg_ok(attempt(BG_STREAM, (variant){.ns = 1e4, .pass = launch_and_wait})));
    ck_assert(!bg_ok(attempt(BG_GRAPH, (variant){.ns = 1e4, .pass = launch_and_wait})));
    ck_assert(!bg_ok(attempt(BG_GRAPH, (variant){.fault = cudaErrorInvalidConfiguration})));
    bg_case *later = measure(BG_COLD, (variant){.ns = 1e4});
    ck_assert_double_eq(value_of(later, "time"), value_of(first, "time"));
    ck_assert_double_eq(value_of(later, "peak-memory"), value_of(first, "peak-memory"));
    ck_assert(!later->run.disturbed && fake_streams_made() == 1 && fake_allocated_bytes() == 0);
    ck_assert(!bg_ok(attempt(
        BG_STREAM, (variant){.ns = 1e4, .prepare = make_other_stream, .pass = launch_on_other})));
    measure(BG_STREAM, (variant){.ns = 1e4});
}
END_TEST

START_TEST(a_reset_between_cases_brings_a_new_stream) {
    cudaStream_t before = bg_cuda_stream(measure(BG_GRAPH, (variant){.ns = 1e5}));
    cudaDeviceReset();
    ck_assert_ptr_ne(bg_cuda_stream(measure(BG_GRAPH, (variant){.ns = 1e5})), before);
}
END_TEST

static void stall_once(doubling *d) {
    launch(d);
    if (d->passes == 5) fake_host_works(2e9);
}

START_TEST(a_hold_that_cannot_work_is_a_disturbance) {
    assert_has(measure(BG_STREAM, (variant){.ns = 1e5, .pass = stall_once})->run.disturbed,
               "the host stalled");
    setenv("CUDA_LAUNCH_BLOCKING", "1", 1);
    assert_has(measure(BG_GRAPH, (variant){.ns = 1e5})->run.disturbed, "launches block");
}
END_TEST

static size_t turns;

static void partner_works(bg_stage stage) {
    ck_assert(fake_device_is_idle());
    turns += stage == BG_TIMING;
    fake_host_works(5e8);
}

START_TEST(a_partner_gets_an_idle_device_before_each_sample) {
    static const bg_method methods[] = {BG_GRAPH, BG_STREAM, BG_COLD, BG_WALL};
    bg_case *alone = measure(methods[_i], (variant){.ns = 1e4});
    bg_turns_set(partner_works);
    bg_case *c = measure(methods[_i], (variant){.ns = 1e4});
    ck_assert_uint_gt(turns, row_of(c, "time")->values.count);
    ck_assert_double_eq(value_of(c, "time"), value_of(alone, "time"));
    ck_assert_str_eq(fact_of(c, "layouts"), fact_of(alone, "layouts"));
    ck_assert(!c->run.disturbed);
}
END_TEST

START_TEST(a_result_can_be_read_and_does_not_change) {
    bg_case *c = measure(BG_GRAPH, (variant){.ns = 1e5});
    ck_assert(bg_size(c) == ELEMENTS && bg_user(c) && bg_cuda_stream(c) && !bg_int(c, "M"));
    ck_assert(!bg_cuda_alloc(c, 1) && !bg_alloc(c, 1) && !bg_cuda_next(c) && !bg_checking(c));
    bg_note(c, "late", "yes");
    bg_phase(c, "late");
    bg_cuda_synchronises(c);
    ck_assert(bg_ok(c) && !*fact_of(c, "late") && fake_allocated_bytes() == 0);
}
END_TEST

bool add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_kernel_quicker_than_its_launch_reads_its_own_time, 0, 3);
    tcase_add_loop_test(tests, in_place_memory_is_restored_outside_the_time, 0, 3);
    tcase_add_test(tests, the_wall_method_waits_for_the_device);
    tcase_add_loop_test(tests, work_on_a_named_stream_is_timed_and_recorded, 0, BG_COUNT(streams));
    tcase_add_loop_test(tests, the_case_may_choose_its_samples, 0, 3);
    tcase_add_test(tests, only_short_work_that_stays_in_l2_gets_layouts);
    tcase_add_loop_test(tests, cycles_are_gated_only_where_the_work_lowers_its_clock, 0, 3);
    tcase_add_loop_test(tests, cycles_of_work_that_waits_leave_out_the_host, 0, 2);
    tcase_add_loop_test(tests, single_launches_do_not_snap_to_a_coarse_timer, 0, 2);
    tcase_add_test(tests, a_later_case_is_as_the_first);
    tcase_add_test(tests, a_reset_between_cases_brings_a_new_stream);
    tcase_add_test(tests, a_hold_that_cannot_work_is_a_disturbance);
    tcase_add_loop_test(tests, a_partner_gets_an_idle_device_before_each_sample, 0, 4);
    tcase_add_test(tests, a_result_can_be_read_and_does_not_change);
    return true;
}
