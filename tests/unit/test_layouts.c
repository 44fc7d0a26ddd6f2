/* A case that is called once for each layout, on a stand-in device whose times are scripted. */
#include "unit.h"

#include "harness/loop.h"
#include "harness/measure.h"

static size_t calls, released, renewed;

static void do_nothing(bg_case *c) {
    (void)c;
}

static void count_renewal(bg_case *c) {
    ck_assert(c->call.deferred.count > 0); /* the device must be idle before memory is freed */
    renewed++;
}

/* Sample i of call k reads 100 k + i, but the third call's first sample met an interruption. */
static bool scripted_next(bg_case *c) {
    if (c->call.stage == BG_SETUP) {
        c->call.stage = BG_CHECKING;
        return true;
    }
    if (!bg_case_start_timing(c)) return false;
    bg_case_suggest_layouts(c, 4);
    bg_numbers times_ns = {0};
    for (size_t i = 0; i < 3; i++)
        *BG_PUSH(&c->arena, times_ns) = calls == 3 && i == 0 ? 4300 : (double)(100 * calls + i);
    bg_case_report(c, "time", times_ns);
    return false;
}

static const bg_backend device = {.open = do_nothing,
                                  .next = scripted_next,
                                  .reset = do_nothing,
                                  .settle = do_nothing,
                                  .leave = do_nothing,
                                  .renew = count_renewal,
                                  .close = do_nothing};

static void count_release(void *unused) {
    (void)unused;
    released++;
}

typedef enum { NONE, WRONG, NO_CHECK, NO_LOOP, OTHER_BYTES, SKIPS } fault;

/* The size is the number of layouts, or 0 to leave it unsaid. The fault is in the second call. */
static void counted(bg_case *c) {
    static float first_input;
    ck_assert_uint_eq(released, calls);
    fault now = ++calls == 2 ? *(const fault *)bg_user(c) : NONE;
    bg_defer(c, count_release, NULL);
    if (bg_size(c)) bg_layouts(c, bg_size(c));
    bg_bytes(c, now == OTHER_BYTES ? 2 : 1);
    if (now == SKIPS) bg_unsupported(c, "no room");
    const float *input = bg_random(c, BG_F32, 1);
    if (!input) return;
    if (calls == 1) first_input = *input;
    while (now != NO_LOOP && bg_next(c))
        if (bg_checking(c) && now != NO_CHECK)
            bg_expect(c, now != WRONG && *input == first_input, "another result");
}

static bg_case *measure(bg_method method, size_t layouts, fault second_call) {
    calls = released = renewed = 0;
    bg_case *c = bg_measure_on(method == BG_WALL ? NULL : &device, bg_call_, counted, method,
                               layouts, &second_call);
    ck_assert_uint_eq(released, calls);
    return c;
}

START_TEST(each_sample_is_the_mean_over_the_layouts) {
    bg_case *c = measure(BG_GRAPH, 0, NONE);
    size_t count = 0;
    const double *times_ns = bg_times_ns(c, "time", &count);
    ck_assert(count == 3 && calls == 4 && renewed == 3);
    ck_assert_double_eq_tol(times_ns[0], 1250, 1e-9);
    ck_assert_double_eq_tol(times_ns[1], 251, 1e-9);
    ck_assert_double_eq_tol(times_ns[2], 252, 1e-9);
    ck_assert_str_eq(bg_facts_get(&c->run.facts, "layouts"), "4");
    bg_release(c);
}
END_TEST

static const struct {
    bg_method method;
    size_t asked, calls;
} counts[] = {{BG_GRAPH, 1, 1}, {BG_GRAPH, 7, 7}, {BG_WALL, 0, 1}, {BG_WALL, 3, 3}};

START_TEST(the_case_decides_how_often_it_is_called) {
    bg_case *c = measure(counts[_i].method, counts[_i].asked, NONE);
    ck_assert_msg(bg_ok(c), "%s", bg_message(c));
    ck_assert_uint_eq(calls, counts[_i].calls);
    ck_assert((calls > 1) == (bg_facts_get(&c->run.facts, "layouts") != NULL));
    bg_release(c);
}
END_TEST

static const char *const messages[] = {[WRONG] = "another result",
                                       [NO_CHECK] = "checks nothing",
                                       [NO_LOOP] = "timed nothing",
                                       [OTHER_BYTES] = "bytes differ",
                                       [SKIPS] = "no room"};

START_TEST(a_fault_in_a_later_call_fails_the_case) {
    bg_case *c = measure(BG_GRAPH, 0, (fault)_i);
    size_t count = 0;
    ck_assert(calls == 2 && !bg_times_ns(c, "time", &count));
    ck_assert_int_eq(c->run.status, _i == WRONG ? BG_RUN_WRONG : BG_RUN_ERROR);
    assert_has(bg_message(c), messages[_i]);
    assert_has(bg_message(c), "call 2 of the case's function");
    bg_release(c);
}
END_TEST

START_TEST(too_many_layouts_are_refused) {
    bg_case *c = measure(BG_GRAPH, 101, NONE);
    ck_assert_str_eq(bg_message(c), "bg_layouts() takes 1 to 100, not 101");
    bg_release(c);
}
END_TEST

bool add_tests(TCase *tests) {
    tcase_add_test(tests, each_sample_is_the_mean_over_the_layouts);
    tcase_add_loop_test(tests, the_case_decides_how_often_it_is_called, 0, BG_COUNT(counts));
    tcase_add_loop_test(tests, a_fault_in_a_later_call_fails_the_case, WRONG, BG_COUNT(messages));
    tcase_add_test(tests, too_many_layouts_are_refused);
    return true;
}
