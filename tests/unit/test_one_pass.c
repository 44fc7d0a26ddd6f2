/* The work of one pass, from the trace of another tool's whole process. */
#include "profile/derive.h"
#include "source/foreign/one_pass.h"
#include "unit.h"

#include <math.h>

enum { L2_BYTES = 50 << 20 };

static bg_arena arena;

static void launch(bg_work *work, const char *name, double launches, double each_ns) {
    *BG_PUSH(&arena, work->kernels) =
        (bg_kernel){.name = name, .launches = launches, .time_ns = launches * each_ns};
}

static void set_bytes(bg_work *work, uint64_t bytes, double launches) {
    *BG_PUSH(&arena, work->transfers) = (bg_transfer){
        .kind = "memset", .bytes = bytes, .launches = launches, .time_ns = launches * 900};
}

START_TEST(set_up_and_warm_up_are_left_out_whatever_the_number_of_passes) {
    uint64_t seed = 7;
    for (int trial = 0; trial < 200; trial++) {
        double passes = 400 + floor(draw(&seed) * 1e6), each = 1 + floor(draw(&seed) * 200);
        bg_work whole = {.trace = BG_TRACE_COMPLETE};
        launch(&whole, "fill", 1 + floor(draw(&seed) * 100), 5000);
        launch(&whole, "step", each * passes + floor(draw(&seed) * 100), 2000);
        set_bytes(&whole, 64, passes);
        set_bytes(&whole, 1 << 30, 4);
        bg_work one = bg_one_pass(&arena, &whole, passes);
        ck_assert(one.trace == BG_TRACE_COMPLETE && one.kernels.count == 1 &&
                  one.transfers.count == 1);
        ck_assert_double_eq(one.kernels.items[0].launches, each);
        ck_assert_double_eq_tol(one.kernels.items[0].time_ns, each * 2000, 1e-3);
        ck_assert(one.transfers.items[0].bytes == 64 && one.transfers.items[0].launches == 1);
        bg_arena_free(&arena);
    }
}
END_TEST

START_TEST(a_record_that_cannot_be_divided_is_never_complete) {
    bg_work whole = {.trace = BG_TRACE_COMPLETE};
    launch(&whole, "in most passes", 700, 2000);
    ck_assert_int_eq(bg_one_pass(&arena, &whole, 1000).trace, BG_TRACE_VARIED);
    ck_assert_int_eq(bg_one_pass(&arena, &whole, 0).trace, BG_TRACE_INCOMPLETE);
    whole.trace = BG_TRACE_INCOMPLETE;
    ck_assert_int_eq(bg_one_pass(&arena, &whole, 700).trace, BG_TRACE_INCOMPLETE);
    ck_assert_int_eq(bg_one_pass(&arena, &(bg_work){0}, 700).trace, BG_UNTRACED);
    bg_arena_free(&arena);
}
END_TEST

/* _i: bit 0, it has no batch; bit 1, it dropped samples; bit 2, the state flushes L2 itself. */
START_TEST(nvbenchs_own_kernels_and_flushes_are_left_out) {
    bg_reported state = {
        .cold_passes = 41, .batch_passes = _i & 1 ? 0 : 50, .flush_bytes = L2_BYTES};
    double cold = state.cold_passes + (_i & 2 ? 2 : 0), passes = cold + state.batch_passes;
    bg_work whole = {.trace = BG_TRACE_COMPLETE};
    launch(&whole,
           "(anonymous namespace)::block_stream(int const volatile*, int volatile*, double)",
           cold + 2, 9000);
    launch(&whole, "get_timestamps_kernel", 2 * cold, 1000);
    launch(&whole, "block_stream_sort", 100 * passes, 3000);
    set_bytes(&whole, L2_BYTES, cold + (_i & 4 ? passes : 0));
    bg_one_pass_give_state(&arena, &(bg_program_trace){.work = whole}, &state);
    bg_work one = state.run.work;
    ck_assert(bg_facts_get(&state.run.facts, BG_QUEUED_AHEAD));
    ck_assert(one.trace == BG_TRACE_COMPLETE && one.kernels.count == 1);
    ck_assert_double_eq(one.kernels.items[0].launches, 100);
    ck_assert_uint_eq(one.transfers.count, _i & 4 ? 1 : 0);
    bg_arena_free(&arena);
}
END_TEST

/* _i: 0, its warm-up was cut short; 1, it ran once, with no warm-up and no reading of the clock. */
START_TEST(passes_that_nvbench_planned_and_did_not_run_do_not_hide_the_kernel) {
    double cold = _i ? 1 : 60;
    bg_reported state = {.cold_passes = _i ? 2 : 1050, .flush_bytes = L2_BYTES};
    bg_work whole = {.trace = BG_TRACE_COMPLETE};
    if (!_i) launch(&whole, "get_timestamps_kernel", 2 * cold, 1000);
    launch(&whole, "step", cold, 3000);
    set_bytes(&whole, L2_BYTES, cold);
    bg_one_pass_give_state(&arena, &(bg_program_trace){.work = whole}, &state);
    ck_assert(state.run.work.kernels.count == 1 && !state.run.work.transfers.count);
    bg_arena_free(&arena);
}
END_TEST

START_TEST(kernels_that_overlap_count_once_in_the_busy_time) {
    bg_program_trace trace = {.work.trace = BG_TRACE_COMPLETE, .busy.all_ns = 90000 + 500 * 5000};
    launch(&trace.work, "fill", 1, 90000);
    launch(&trace.work, "left", 500, 4000);
    launch(&trace.work, "right", 500, 3000);
    bg_reported report = {0};
    bg_one_pass_give(&arena, &trace, 500, &report);
    ck_assert_double_eq_tol(bg_summed_time_ns(&report.run.work) - report.run.work.overlap_ns, 5000,
                            1e-6);
    bg_arena_free(&arena);
}
END_TEST

bool add_tests(TCase *tests) {
    tcase_add_test(tests, set_up_and_warm_up_are_left_out_whatever_the_number_of_passes);
    tcase_add_test(tests, a_record_that_cannot_be_divided_is_never_complete);
    tcase_add_loop_test(tests, nvbenchs_own_kernels_and_flushes_are_left_out, 0, 8);
    tcase_add_loop_test(tests, passes_that_nvbench_planned_and_did_not_run_do_not_hide_the_kernel,
                        0, 2);
    tcase_add_test(tests, kernels_that_overlap_count_once_in_the_busy_time);
    return true;
}
