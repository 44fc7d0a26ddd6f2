/* The loop of a host case, and the mistakes that can be made in it. */
#include "unit.h"

#include <benchgate/benchgate.h>

static int passes;

static void check_once(bg_case *c) {
    passes++;
    if (bg_checking(c)) bg_expect(c, passes == 1, "pass %d was checked", passes);
}

static void right(bg_case *c) {
    bg_samples(c, 3);
    while (bg_next(c))
        check_once(c);
}

static void wrong(bg_case *c) {
    passes = 1;
    right(c);
    ck_assert_int_eq(passes, 2);
    ck_assert_ptr_null(bg_alloc(c, 1));
    bg_fail(c, "a later error");
}

static void no_check(bg_case *c) {
    bg_expect(c, bg_ok(c), "a check before the loop does not count");
    while (bg_next(c))
        bg_checking(c);
}

static void leaves_early(bg_case *c) {
    if (bg_next(c)) check_once(c);
}

static void no_loop(bg_case *c) {
    bg_bytes(c, 1);
}

static void two_loops(bg_case *c) {
    right(c);
    bg_next(c);
}

static void allocates(bg_case *c) {
    while (bg_next(c))
        bg_output(c, 8);
}

static void checks_every_pass(bg_case *c) {
    while (bg_next(c))
        bg_expect(c, passes == 0, "counted");
}

static void asks_for_too_much(bg_case *c) {
    bg_random(c, BG_F64, SIZE_MAX / 2);
}

static void needs_too_much(bg_case *c) {
    bg_needs(c, SIZE_MAX);
}

static void unknown_parameter(bg_case *c) {
    bg_int(c, "M");
}

static void counts_in_a_pass(bg_case *c) {
    while (bg_next(c))
        bg_count(c, "steps", 1);
}

static void counts_less_than_nothing(bg_case *c) {
    bg_count(c, "steps", -1);
}

static void counts_time(bg_case *c) {
    bg_count_bytes(c, "time", 1);
}

static void counts_too_much(bg_case *c) {
    for (char name[] = "0"; bg_ok(c); name[0]++)
        bg_count(c, name, 1);
}

static void spans(bg_case *c) {
    bg_samples(c, 4);
    while (bg_next(c)) {
        bg_phase(c, "copy");
        if (!bg_user(c) || passes < 2) bg_phase(c, "kernel");
        bg_phase(c, "copy");
        bg_phase_end(c);
        check_once(c);
    }
}

static const struct {
    bg_case_fn run;
    bg_method method;
    const char *message;
} mistakes[] = {
    {wrong, BG_WALL, "pass 2 was checked"},
    {no_check, BG_WALL, "the case checks nothing"},
    {leaves_early, BG_WALL, "left its loop early"},
    {no_loop, BG_WALL, "timed nothing"},
    {two_loops, BG_WALL, "a case has one loop"},
    {allocates, BG_WALL, "bg_output() was called in a timed pass: move it before the loop"},
    {checks_every_pass, BG_WALL, "put it inside `if (bg_checking(c))`"},
    {asks_for_too_much, BG_WALL, "more than memory can hold"},
    {needs_too_much, BG_WALL, "MiB of host memory"},
    {unknown_parameter, BG_WALL, "add it with BG_INTS"},
    {counts_in_a_pass, BG_WALL, "bg_count() was called in a timed pass"},
    {counts_less_than_nothing, BG_WALL, "bg_count() was given -1"},
    {counts_time, BG_WALL, "bg_count_bytes() needs a printable name other than time"},
    {counts_too_much, BG_WALL, "at most 50 counts"},
    {right, BG_GRAPH, "bg_cuda_add()"},
    {right, BG_PHASE, "the pass has no span"},
    {spans, BG_WALL, "registered with BG_PHASE"},
    {spans, BG_PHASE, "span 'kernel' is not in every pass"},
};

START_TEST(each_mistake_names_its_fix_and_gives_no_time) {
    passes = 0;
    bg_case *c = bg_measure(mistakes[_i].run, mistakes[_i].method, 0, "user");
    size_t count = 0;
    assert_has(bg_message(c), mistakes[_i].message);
    ck_assert(!bg_ok(c) && !bg_times_ns(c, "time", &count) && !bg_times_ns(c, "total", &count));
    ck_assert(bg_was_skipped(c) == (mistakes[_i].run == needs_too_much));
    bg_release(c);
}
END_TEST

START_TEST(spans_add_up_to_the_total) {
    passes = 0;
    bg_case *c = bg_measure(spans, BG_PHASE, 0, NULL);
    size_t count = 0;
    const double *copy = bg_times_ns(c, "copy", &count), *kernel = bg_times_ns(c, "kernel", &count);
    const double *total = bg_times_ns(c, "total", &count);
    ck_assert(count == 4 && passes == 5);
    for (size_t i = 0; i < count; i++)
        ck_assert_double_eq_tol(copy[i] + kernel[i], total[i], 1e-3);
    bg_release(c);
}
END_TEST

static void counts(bg_case *c) {
    static const double steps[] = {3, 9, 4};
    static size_t calls;
    bg_layouts(c, 3);
    bg_count(c, "steps", 100);
    passes = 0;
    right(c);
    bg_count(c, "steps", steps[calls++ % 3]);
    bg_count_bytes(c, "workspace", 0);
}

START_TEST(a_count_is_the_largest_of_its_last_values) {
    bg_case *c = bg_measure(counts, BG_WALL, 0, NULL);
    size_t count = 0;
    ck_assert(*bg_times_ns(c, "steps", &count) == 9 && count == 1);
    ck_assert(*bg_times_ns(c, "workspace", &count) == 0);
    bg_release(c);
}
END_TEST

START_TEST(a_result_can_be_read_and_does_not_change) {
    passes = 0;
    bg_case *c = bg_measure(right, BG_WALL, 7, "user");
    ck_assert(bg_size(c) == 7 && strcmp(bg_user(c), "user") == 0 && !*bg_text(c, "unknown"));
    ck_assert(!bg_next(c) && !bg_random(c, BG_F32, 1));
    bg_fail(c, "too late");
    ck_assert(bg_ok(c));
    bg_release(c);
}
END_TEST

static void append_digit(void *digit) {
    passes = 10 * passes + *(const int *)digit;
}

static void defers(bg_case *c) {
    static int digits[] = {1, 2};
    bg_defer(c, append_digit, &digits[0]);
    bg_fail(c, "failed");
    bg_defer(c, append_digit, &digits[1]);
}

START_TEST(deferred_calls_run_in_reverse_even_after_a_failure) {
    passes = 0;
    bg_release(bg_measure(defers, BG_WALL, 0, NULL));
    ck_assert_int_eq(passes, 21);
}
END_TEST

START_TEST(flushing_the_caches_keeps_the_data) {
    char data[300] = "kept";
    bg_flush_cpu_caches(data + 1, sizeof data - 1);
    ck_assert_str_eq(data, "kept");
}
END_TEST

bool add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_mistake_names_its_fix_and_gives_no_time, 0,
                        sizeof mistakes / sizeof *mistakes);
    tcase_add_test(tests, spans_add_up_to_the_total);
    tcase_add_test(tests, a_count_is_the_largest_of_its_last_values);
    tcase_add_test(tests, a_result_can_be_read_and_does_not_change);
    tcase_add_test(tests, deferred_calls_run_in_reverse_even_after_a_failure);
    tcase_add_test(tests, flushing_the_caches_keeps_the_data);
    return true;
}
