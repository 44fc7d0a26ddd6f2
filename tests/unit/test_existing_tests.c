/* The judge on an existing test, whose machine code and counts stand in for time. */
#include "unit.h"
#include "verdict/judge.h"
#include "verdict/record.h"

static bg_arena arena;

static void free_arena(void) {
    bg_arena_free(&arena);
}

typedef struct {
    const char *code, *identity, *waits_in;
    double time_ns;
    uint64_t stack_bytes;
} test;

static bg_observations thrice(test given) {
    bg_observation run = {.type = BG_EXISTING_TEST,
                          .identity = given.identity,
                          .model = "GPU",
                          .card = "a",
                          .work = {.trace = BG_TRACE_COMPLETE, .has_calls = true}};
    bg_kernel *kernel = BG_PUSH(&arena, run.work.kernels);
    *kernel = (bg_kernel){"k", given.code, .local_bytes = given.stack_bytes, .launches = 1,
                          .time_ns = given.time_ns};
    *BG_PUSH(&arena, kernel->traits) = (bg_trait){.name = "instructions", .value = 100};
    if (given.waits_in)
        *BG_PUSH(&arena, run.work.calls) =
            (bg_host_call){BG_CALL_SYNC, .function = given.waits_in, .count = 1};
    bg_observations runs = {0};
    for (int i = 0; i < 3; i++)
        *BG_PUSH(&arena, runs) = run;
    return runs;
}

static bg_judgement judged(test now) {
    bg_observations before = thrice((test){"2-aa", "1", .time_ns = 1e5}), after = thrice(now);
    bg_reference reference = {.is_known = true, .has_suite = true};
    bg_judgement seen = bg_judge_alone(&arena, &before, &reference, &(bg_policy){0});
    *BG_PUSH(&arena, reference.recordings) = bg_recording_of(&arena, &seen, &(bg_policy){0});
    *BG_PUSH(&arena, reference.synchronising) = "known";
    return bg_judge(&arena, &after, &reference, &(bg_policy){0});
}

START_TEST(changed_kernels_get_ten_percent) {
    ck_assert_int_eq(judged((test){"2-bb", "1", .time_ns = 1.09e5}).verdict, BG_PASS);
    ck_assert_int_eq(judged((test){"2-bb", "1", .time_ns = 1.15e5}).verdict, BG_SLOWER);
    ck_assert_int_eq(judged((test){"2-aa", "1", .time_ns = 2e5}).verdict, BG_PASS);
}
END_TEST

START_TEST(a_spill_fails_unless_the_kernel_got_faster) {
    ck_assert_int_eq(judged((test){"2-bb", "1", .time_ns = 1e5, .stack_bytes = 64}).verdict,
                     BG_SLOWER);
    ck_assert_int_eq(judged((test){"2-bb", "1", .time_ns = 5e4, .stack_bytes = 64}).verdict,
                     BG_FASTER);
}
END_TEST

START_TEST(an_edited_test_fails_only_by_a_wait_that_no_test_had) {
    bg_judgement edited = judged((test){"2-bb", "2", "known", .time_ns = 9e5});
    ck_assert(edited.verdict == BG_NO_BASELINE && edited.is_excused);
    ck_assert_int_eq(judged((test){"2-aa", "2", "new", .time_ns = 1e5}).verdict, BG_SLOWER);
}
END_TEST

bool add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, free_arena);
    tcase_add_test(tests, changed_kernels_get_ten_percent);
    tcase_add_test(tests, a_spill_fails_unless_the_kernel_got_faster);
    tcase_add_test(tests, an_edited_test_fails_only_by_a_wait_that_no_test_had);
    return true;
}
