/* What stays slower in a process: launches after work on other streams, and calls after tracing. */
#include "doubling.h"

#include <stdlib.h>

static int strays;

static void launch_strays(doubling *d) {
    fake_kernel stray = {.name = "stray", .ns = 1000};
    for (int i = 0; i < strays; i++) {
        fake_launch(NULL, stray);
        fake_launch(bg_cuda_stream(d->c), stray);
    }
}

/* A short case that first launches `count` kernels on the default stream, in each layout. */
static bg_case *measure_after(int count, double ns) {
    setenv("FAKE_CUDA_SLOWS", "1", 1);
    strays = count;
    return measure(BG_GRAPH, (variant){.ns = ns, .prepare = launch_strays});
}

static void assert_reads(const bg_case *c, double ns, const char *layouts, bool needs_new_process) {
    ck_assert_double_eq_tol(value_of(c, "time"), ns, 0.01);
    ck_assert_str_eq(fact_of(c, "layouts"), layouts);
    ck_assert(c->needs_new_process == needs_new_process);
}

START_TEST(the_harness_never_slows_its_own_launches) {
    for (int k = 0; k < 4; k++)
        assert_reads(measure_after(0, 1000), 1000, "6", false);
}
END_TEST

START_TEST(layouts_end_where_launches_slow) {
    bg_case *c = measure_after(2, 1000);
    assert_reads(c, 1000, "3", false);
    ck_assert_str_eq(fact_of(c, "launch-pace"), "");
}
END_TEST

START_TEST(only_a_short_later_case_needs_a_new_process) {
    bg_case *first = measure_after(FAKE_SLOWING_CHANGES, 1000);
    assert_reads(first, 1000 + FAKE_SLOWED_NS, "6", false);
    assert_has(fact_of(first, "launch-pace"), "other streams");
    assert_reads(measure_after(0, 1000), 1000 + FAKE_SLOWED_NS, "6", true);
    ck_assert(!measure_after(0, 1e5)->needs_new_process);
}
END_TEST

START_TEST(tracing_does_not_slow_a_time_that_follows_the_host) {
    bg_method method = _i ? BG_WALL : BG_STREAM;
    variant is = {.ns = 1000, .prepare = declare_waiting, .pass = launch_and_wait};
    double clean_ns = value_of(measure(method, is), "time");
    setenv("FAKE_CUDA_SLOWS", "1", 1);
    bg_case *c = measure(method, is);
    ck_assert_double_eq_tol(value_of(c, "time"), clean_ns, 0.01);
    ck_assert_double_eq_tol(value_of(c, "busy"), 1000, 0.01);
    ck_assert_str_eq(fact_of(c, "layouts"), _i ? "" : "6");
}
END_TEST

bool add_tests(TCase *tests) {
    tcase_add_test(tests, the_harness_never_slows_its_own_launches);
    tcase_add_test(tests, layouts_end_where_launches_slow);
    tcase_add_test(tests, only_a_short_later_case_needs_a_new_process);
    tcase_add_loop_test(tests, tracing_does_not_slow_a_time_that_follows_the_host, 0, 2);
    return true;
}
