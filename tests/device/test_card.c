/* Which card a run names, and what NVML adds to it. The card is always the one that CUDA uses. */
#include "doubling.h"

#include "base/text.h"

#include <stdlib.h>

static bg_case *measure_on(const char *card) {
    setenv("FAKE_CUDA_CARD", card, 1);
    return measure(BG_GRAPH, (variant){.ns = 1e5});
}

static void assert_named(bg_case *c, const char *uuid) {
    ck_assert_str_eq(c->run.model, "Fake GPU");
    ck_assert_str_eq(c->run.card, bg_short_hash(&c->arena, uuid));
}

START_TEST(a_display_card_first_on_the_bus_is_not_named) {
    setenv("FAKE_CARDS", "2", 1);
    setenv("FAKE_DISPLAY", "1", 1);
    assert_named(measure_on("1"), "GPU-10000000-0000-0000-0000-000000000000");
}
END_TEST

START_TEST(a_mig_instance_is_named_and_its_whole_card_is_watched) {
    setenv("FAKE_CARDS", "1", 1);
    setenv("FAKE_MIG", "1", 1);
    setenv("FAKE_REASONS", "0x20", 1);
    bg_case *c = measure_on("8");
    assert_named(c, "GPU-80000000-0000-0000-0000-000000000000");
    assert_has(c->run.disturbed, "heat");
}
END_TEST

START_TEST(without_nvml_a_case_is_measured_and_a_neighbour_still_seen) {
    setenv("FAKE_NO_NVML", "1", 1);
    setenv("FAKE_CUDA_NEIGHBOUR", "1", 1);
    bg_case *c = measure_on("0");
    assert_named(c, "GPU-00000000-0000-0000-0000-000000000000");
    ck_assert_double_eq_tol(value_of(c, "time"), 1e5, 0.1);
    assert_has(c->run.disturbed, "another process");
}
END_TEST

START_TEST(an_attached_program_is_not_its_own_neighbour) {
    setenv("FAKE_CARDS", "1", 1);
    setenv("FAKE_LOAD", "100", 1);
    if (_i) bg_cuda_attach();
    ck_assert((measure_on("0")->run.disturbed == NULL) == _i);
}
END_TEST

bool add_tests(TCase *tests) {
    tcase_add_test(tests, a_display_card_first_on_the_bus_is_not_named);
    tcase_add_test(tests, a_mig_instance_is_named_and_its_whole_card_is_watched);
    tcase_add_test(tests, without_nvml_a_case_is_measured_and_a_neighbour_still_seen);
    tcase_add_loop_test(tests, an_attached_program_is_not_its_own_neighbour, 0, 2);
    return true;
}
