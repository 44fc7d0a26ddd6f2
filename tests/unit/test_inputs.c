/* The values of a case's inputs. */
#include "unit.h"

#include <benchgate/benchgate.h>
#include <math.h>

enum { N = 20000 };

typedef struct {
    bg_type type;
    size_t count;
    bg_distribution values;
} request;

/* The parts of the last input that was made. */
static double made[2 * N];

static void second_input(double *want, const double *x, const void *user) {
    bg_type type = *(const bg_type *)user;
    want[0] = x[1];
    if (bg_part_type(type) != type) want[1] = x[2];
}

static void make_and_check(bg_case *c) {
    const request *r = bg_user(c);
    bg_type part = bg_part_type(r->type);
    bg_random(c, BG_F32, 1);
    const void *x = bg_input(c, r->type, r->count, r->values);
    for (size_t i = 0; x && i < r->count * (part == r->type ? 1 : 2); i++)
        made[i] = bg_load(part, x, i);
    bg_samples(c, 1);
    while (bg_next(c))
        if (bg_checking(c))
            bg_expect_each_with(c, r->type, x, second_input, &r->type, r->count, bg_exact());
}

/* An empty message means that the input can be made, and made again by a check. */
static void assert_input(bg_type type, size_t count, bg_distribution values, const char *message) {
    bg_case *c = bg_measure(make_and_check, BG_WALL, 0, &(request){type, count, values});
    ck_assert_msg(bg_ok(c) == !*message, "%d: '%s' for '%s'", type, bg_message(c), message);
    assert_has(bg_message(c), message);
    bg_release(c);
}

static double share_in(double low, double high) {
    size_t count = 0;
    for (size_t i = 0; i < N; i++)
        count += made[i] >= low && made[i] <= high;
    return (double)count / N;
}

START_TEST(the_first_release_keeps_its_numbers_and_values) {
    ck_assert(BG_F16 == 0 && BG_I8 == 4 && BG_I32 == 6 && BG_U64 == 9);
    assert_input(BG_I32, 2, bg_any_value(), "");
    ck_assert(made[0] == -645467 && made[1] == 772973);
}
END_TEST

START_TEST(rounding_never_leaves_a_range) {
    for (bg_type type = BG_F16; type <= BG_CF64; type++) {
        assert_input(type, N, bg_uniform(1e-30, 7.9), "");
        ck_assert(share_in(1e-30, 7.9) == 1);
        ck_assert(share_in(7, 7.9) > 0);
        /* Integers take 1 to 7, so three of seven. E5M2 rounds down from 3.75 of 7. */
        double share = bg_epsilon(type) == 0 ? 3.0 / 7 : type == BG_F8_E5M2 ? 3.75 / 7 : 0.5;
        ck_assert_double_eq_tol(share_in(0, 3.95), share, 0.025);
    }
    assert_input(BG_F16, N, bg_uniform(-1e-7, -1e-30), "");
    ck_assert(share_in(-0x1p-24, -0x1p-24) == 1);
}
END_TEST

START_TEST(integers_reach_both_ends_equally_often) {
    assert_input(BG_I16, N, bg_uniform(-2, 2), "");
    for (int value = -2; value <= 2; value++)
        ck_assert_double_eq_tol(share_in(value, value), 0.2, 0.01);
    assert_input(BG_U8, N, bg_indices(256), "");
    ck_assert(share_in(0, 0) > 0 && share_in(255, 255) > 0);
    assert_input(BG_I64, N, bg_indices((size_t)1 << 40), "");
    ck_assert_double_eq_tol(share_in(0x1p39, 0x1p40 - 1), 0.5, 0.01);
    assert_input(BG_I16, N, bg_any_value(), "");
    ck_assert_double_eq_tol(share_in(-32768, -16384), 0.25, 0.01);
}
END_TEST

START_TEST(normal_values_follow_the_bell_curve) {
    assert_input(BG_F64, N, bg_normal(10, 2), "");
    for (int z = -3; z <= 3; z++) {
        double share = erfc(-z / sqrt(2)) / 2;
        ck_assert_double_eq_tol(share_in(-INFINITY, 10 + 2 * z), share,
                                4 * sqrt(share * (1 - share) / N));
    }
    assert_input(BG_F16, N, bg_normal(0, 1e6), "");
    ck_assert(share_in(-65504, 65504) == 1);
    assert_input(BG_U8, N, bg_normal(0, 1000), "");
    ck_assert_double_eq_tol(share_in(0, 0), 0.5, 0.02);
}
END_TEST

START_TEST(a_shuffle_has_every_position_once) {
    static const size_t counts[] = {1, 2, 3, 4, 5, 16, 17, 1000, 4097, N};
    for (size_t k = 0; k < sizeof counts / sizeof *counts; k++) {
        bool seen[N] = {false};
        size_t rises = 0, count = counts[k];
        assert_input(BG_U16, count, bg_shuffled(), "");
        for (size_t i = 0; i < count; i++) {
            if (made[i] >= (double)count || seen[(size_t)made[i]])
                ck_abort_msg("%g of %zu", made[i], count);
            seen[(size_t)made[i]] = true;
            rises += i && made[i] > made[i - 1];
        }
        if (count >= 1000) ck_assert_double_eq_tol((double)rises / (double)count, 0.5, 0.05);
    }
}
END_TEST

START_TEST(a_sequence_counts_parts) {
    assert_input(BG_CF32, 3, bg_sequence(1, -0.5), "");
    ck_assert(made[0] == 1 && made[1] == 0.5 && made[5] == -1.5);
}
END_TEST

START_TEST(values_that_cannot_be_made_are_refused) {
    assert_input(BG_I8, 9, bg_indices(129), "bg_input(): i8 cannot hold values from 0 to 128");
    assert_input(BG_U8, 257, bg_shuffled(), "cannot hold");
    assert_input(BG_U32, 3, bg_sequence(1, -1), "cannot hold values from -1 to 1");
    assert_input(BG_F8_E4M3, 9, bg_uniform(0, 449), "cannot hold");
    assert_input(BG_I32, 9, bg_indices(0), "has no value");
    assert_input(BG_I32, 9, bg_uniform(0.2, 0.8), "i32 has no value from 0.2 to 0.8");
    assert_input(BG_F32, 9, bg_uniform(2, 1), "has no value");
    assert_input(BG_F16, 9, bg_uniform(1e9, 1), "cannot hold");
    assert_input(BG_F32, 9, bg_uniform(NAN, 1), "finite");
    assert_input(BG_F32, 9, bg_normal(0, INFINITY), "finite");
    assert_input(BG_F32, 9, bg_normal(0, -1), "deviation");
    assert_input(BG_F32, 9, bg_indices(5), "integer type");
    assert_input((bg_type)99, 9, bg_any_value(), "not a bg_type");
    assert_input(BG_CF64, SIZE_MAX / 8, bg_any_value(), "more than memory can hold");
}
END_TEST

bool add_tests(TCase *tests) {
    tcase_add_test(tests, the_first_release_keeps_its_numbers_and_values);
    tcase_add_test(tests, rounding_never_leaves_a_range);
    tcase_add_test(tests, integers_reach_both_ends_equally_often);
    tcase_add_test(tests, normal_values_follow_the_bell_curve);
    tcase_add_test(tests, a_shuffle_has_every_position_once);
    tcase_add_test(tests, a_sequence_counts_parts);
    tcase_add_test(tests, values_that_cannot_be_made_are_refused);
    return true;
}
