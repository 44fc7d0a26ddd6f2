#include "unit.h"
#include "verdict/trend.h"

START_TEST(history_tells_steps_and_creep_from_spikes) {
    bg_arena arena = {0};
    bg_shifts step =
        bg_find_shifts(&arena, 0.02, &NUMBERS(100, 100.1, 100, 99.9, 101.6, 101.5, 101.6, 101.7));
    ck_assert(step.count == 1 && step.items->is_step && step.items->last == 4);
    bg_shifts creep =
        bg_find_shifts(&arena, 0.02, &NUMBERS(100, 100.3, 100.5, 100.9, 101.2, 101.4, 101.8, 102));
    ck_assert(creep.count == 1 && !creep.items->is_step && creep.items->last == 7);
    ck_assert_uint_eq(
        bg_find_shifts(&arena, 0.02, &NUMBERS(100, 100.1, 100, 109, 100, 99.9, 100, 100.1)).count,
        0);
    ck_assert_uint_eq(
        bg_find_shifts(&arena, 0.02, &NUMBERS(100, 102, 99, 101, 98, 102, 100, 101)).count, 0);
    bg_arena_free(&arena);
}
END_TEST

bool add_tests(TCase *tests) {
    tcase_add_test(tests, history_tells_steps_and_creep_from_spikes);
    return true;
}
