/* Values of every type, and the checks on them. */
#include "unit.h"

#include <benchgate/benchgate.h>
#include <math.h>
#include <stdlib.h>

typedef struct {
    bg_type type;
    const void *got, *want;
    size_t count;
    bg_tolerance tolerance;
} comparison;

static void compare(bg_case *c) {
    const comparison *job = bg_user(c);
    bg_samples(c, 1);
    while (bg_next(c))
        if (bg_checking(c))
            bg_expect_close(c, job->type, job->got, job->want, job->count, job->tolerance);
}

/* An empty message means that the check passes. */
static void assert_outcome(bg_case *c, const char *message) {
    ck_assert_msg(bg_ok(c) == !*message, "'%s' for '%s'", bg_message(c), message);
    assert_has(bg_message(c), message);
    bg_release(c);
}

static void assert_check(comparison job, const char *message) {
    assert_outcome(bg_measure(compare, BG_WALL, 0, &job), message);
}

static void assert_pair(double got, double want, bg_tolerance tolerance, const char *message) {
    assert_check((comparison){BG_F64, &got, &want, 1, tolerance}, message);
}

START_TEST(closeness_is_relative_above_one_and_absolute_below) {
    assert_pair(1000, 1001, bg_close(0.001), "");
    assert_pair(1000, 1002, bg_close(0.001), "element 0 is 1000, expected 1002 within 1;");
    assert_pair(1e-9, 1e-3, bg_close(0.001), "");
    assert_pair(1e-9, 1e-3, bg_within(0, 0.001), "1 of 1 elements differ");
    assert_pair(0.0, -0.0, bg_exact(), "");
    assert_pair(1, nextafter(1, 2), bg_exact(), "expected 1.0000000000000002");
}
END_TEST

START_TEST(nan_never_passes_and_infinity_only_on_request) {
    bg_tolerance allowing = bg_with_infinities(bg_close(1));
    assert_pair(NAN, NAN, allowing, "is nan");
    assert_pair(1, NAN, bg_normwise(1), "expected nan");
    assert_pair(INFINITY, INFINITY, bg_close(1), "is inf");
    assert_pair(INFINITY, 1, allowing, "is inf");
    assert_pair(INFINITY, -INFINITY, allowing, "is inf");
    assert_pair(-INFINITY, -INFINITY, allowing, "");
    assert_pair(1, 2, bg_close(NAN), "needs a finite tolerance");
}
END_TEST

START_TEST(an_all_zero_softmax_fails_the_norm) {
    float zeros[4] = {0}, want[4] = {1e-6F, 1e-6F, 1e-6F, 1e-6F};
    assert_check((comparison){BG_F32, zeros, want, 4, bg_close(1e-5)}, "");
    assert_check((comparison){BG_F32, zeros, want, 4, bg_normwise(1e-5)},
                 "norm-wise error of 4 elements is 1,");
    assert_pair(1e200, 2e200, bg_normwise(0.1), "norm-wise error");
    assert_pair(1.001, 1, bg_normwise(0.01), "");
}
END_TEST

START_TEST(wide_integers_are_compared_whole) {
    int64_t got = INT64_MAX, want = INT64_MAX - 1;
    assert_check((comparison){BG_I64, &got, &want, 1, bg_exact()},
                 "is 9223372036854775807, expected 9223372036854775806");
}
END_TEST

START_TEST(threads_find_the_first_bad_element_and_count_all) {
    enum { N = 1000003 };
    int32_t *got = calloc(N, sizeof *got), *want = calloc(N, sizeof *want);
    ck_assert(got && want);
    got[N - 1] = 7;
    assert_check((comparison){BG_I32, got, want, N, bg_exact()},
                 "element 1000002 is 7, expected 0; 1 of");
    got[300000] = got[700000] = -1;
    assert_check((comparison){BG_I32, got, want, N, bg_exact()},
                 "element 300000 is -1 (never written?), expected 0; 3 of");
    assert_check((comparison){BG_I32, got, got, N, bg_exact()}, "with itself");
    assert_check((comparison){BG_I32, got, want, 0, bg_exact()}, "nothing to compare");
    free(got);
    free(want);
}
END_TEST

static uint16_t stored(bg_type type, double value) {
    uint16_t bits = 0;
    bg_store(type, &bits, 0, value);
    return bits;
}

START_TEST(halves_round_to_nearest_even) {
    for (bg_type type = BG_F16; type <= BG_BF16; type++)
        for (uint16_t bits[2] = {0, 1}; isfinite(bg_load(type, bits, 1)); bits[0]++, bits[1]++) {
            double low = bg_load(type, bits, 0), middle = (low + bg_load(type, bits, 1)) / 2;
            if (stored(type, low) != bits[0] || stored(type, middle) != bits[bits[0] % 2] ||
                stored(type, -nextafter(middle, INFINITY)) != (bits[1] | 0x8000))
                ck_abort_msg("%s rounds wrongly near %g", bg_type_name(type), low);
        }
    ck_assert_uint_eq(stored(BG_F16, 1), 0x3C00);
    ck_assert_uint_eq(stored(BG_F16, 0x1p-24), 1);
    ck_assert_uint_eq(stored(BG_F16, 65520), 0x7C00);
    ck_assert_uint_eq(stored(BG_BF16, -2), 0xC000);
    ck_assert(isnan(bg_load(BG_F16, &(uint16_t){0xFFFF}, 0)) &&
              isnan(bg_load(BG_F16, &(uint16_t){stored(BG_F16, NAN)}, 0)));
}
END_TEST

START_TEST(fp8_rounds_to_nearest_even_and_saturates) {
    for (bg_type type = BG_F8_E4M3; type <= BG_F8_E5M2; type++)
        for (uint8_t bits[2] = {0, 1}; isfinite(bg_load(type, bits, 1)); bits[0]++, bits[1]++) {
            double low = bg_load(type, bits, 0), middle = (low + bg_load(type, bits, 1)) / 2;
            if (stored(type, low) != bits[0] || stored(type, middle) != bits[bits[0] % 2] ||
                stored(type, -nextafter(middle, INFINITY)) != (bits[1] | 0x80))
                ck_abort_msg("%s rounds wrongly near %g", bg_type_name(type), low);
        }
    ck_assert(stored(BG_F8_E4M3, 1) == 0x38 && stored(BG_F8_E4M3, 0x1p-9) == 1);
    ck_assert(stored(BG_F8_E4M3, 448) == 0x7E && stored(BG_F8_E4M3, -INFINITY) == 0xFE);
    ck_assert(stored(BG_F8_E5M2, 1) == 0x3C && stored(BG_F8_E5M2, 0x1p-16) == 1);
    ck_assert(stored(BG_F8_E5M2, 1e9) == 0x7B && stored(BG_F8_E5M2, INFINITY) == 0x7C);
    for (bg_type type = BG_F8_E4M3; type <= BG_F8_E5M2; type++)
        ck_assert(isnan(bg_load(type, &(uint8_t){0xFF}, 0)) &&
                  isnan(bg_load(type, &(uint16_t){stored(type, NAN)}, 0)));
}
END_TEST

START_TEST(complex_numbers_are_compared_by_modulus) {
    float want[4] = {1, 1, 3000, 0}, got[4] = {1, 1, 3000, 2};
    assert_check((comparison){BG_CF32, got, want, 2, bg_close(1e-3)}, "");
    assert_check((comparison){BG_CF32, got, want, 2, bg_close(1e-4)},
                 "element 1 is 3000+2i, expected 3000+0i within 0.3; 1 of 2");
    assert_check((comparison){BG_CF32, got, want, 2, bg_normwise(1e-4)}, "is 0.000667");
    want[2] = got[2] = INFINITY;
    got[3] = NAN;
    assert_check((comparison){BG_CF32, got, want, 2, bg_with_infinities(bg_close(1))}, "inf+nani");
    bg_store(BG_CF32, got, 1, 5);
    ck_assert(bg_load(BG_CF32, got, 1) == 5 && got[2] == 5 && got[3] == 0);
}
END_TEST

static bg_type reference_type;

static void compare_mixed(bg_case *c) {
    const comparison *job = bg_user(c);
    bg_samples(c, 1);
    while (bg_next(c))
        if (bg_checking(c))
            bg_expect_close_to(c, job->type, job->got, reference_type, job->want, job->count,
                               job->tolerance);
}

static void assert_mixed(comparison job, bg_type want_type, const char *message) {
    reference_type = want_type;
    assert_outcome(bg_measure(compare_mixed, BG_WALL, 0, &job), message);
}

START_TEST(a_reference_may_be_wider) {
    enum { N = 300001 };
    static uint16_t got[N];
    static double want[N];
    for (size_t i = 0; i < N; i++)
        bg_store(BG_F16, got, i, want[i] = (double)i / 7);
    comparison job = {BG_F16, got, want, N, bg_close(bg_epsilon(BG_F16))};
    assert_mixed(job, BG_F64, "");
    want[N - 1] = 1e6;
    assert_mixed(job, BG_F64, "element 300000 is 42848, expected 1000000 within");
    assert_mixed(job, BG_CF64, "complex numbers with real ones");
    assert_mixed(job, (bg_type)99, "not a bg_type");

    int16_t wrapped = -1;
    int64_t sum = 65535, all_ones = -1;
    assert_mixed((comparison){BG_I16, &wrapped, &sum, 1, bg_exact()}, BG_I64, "expected 65535");
    assert_mixed((comparison){BG_I16, &wrapped, &all_ones, 1, bg_exact()}, BG_I64, "");
    assert_mixed((comparison){BG_I16, &wrapped, &(uint16_t){65535}, 1, bg_exact()}, BG_U16,
                 "differ");
}
END_TEST

static double second(const double *x) {
    return x[1];
}

static void random_values(bg_case *c) {
    enum { N = 4000 };
    bg_type type = (bg_type)bg_size(c);
    const void *x = bg_random(c, type, N);
    const void *y = bg_random(c, type, N);
    double low = 0, high = 0, product = 0;
    for (size_t i = 0; i < N; i++) {
        low = fmin(low, bg_load(type, x, i));
        high = fmax(high, bg_load(type, x, i));
        product += bg_load(type, x, i) * bg_load(type, y, i);
    }
    if (bg_epsilon(type) > 0)
        ck_assert(low >= -1 && low < -0.99 && high <= 1 && high > 0.99 && fabs(product) < 0.03 * N);
    ck_assert(memcmp(x, y, N * bg_type_bytes(type)) != 0);
    while (bg_next(c))
        if (bg_checking(c)) bg_expect_each(c, type, y, second, N, bg_exact());
}

START_TEST(random_buffers_differ_and_can_be_made_again) {
    for (size_t type = BG_F16; type <= BG_F8_E5M2; type++) {
        bg_case *c = bg_measure(random_values, BG_WALL, type, NULL);
        ck_assert_msg(bg_ok(c), "%s", bg_message(c));
        bg_release(c);
    }
}
END_TEST

bool add_tests(TCase *tests) {
    tcase_add_test(tests, closeness_is_relative_above_one_and_absolute_below);
    tcase_add_test(tests, nan_never_passes_and_infinity_only_on_request);
    tcase_add_test(tests, an_all_zero_softmax_fails_the_norm);
    tcase_add_test(tests, wide_integers_are_compared_whole);
    tcase_add_test(tests, threads_find_the_first_bad_element_and_count_all);
    tcase_add_test(tests, halves_round_to_nearest_even);
    tcase_add_test(tests, fp8_rounds_to_nearest_even_and_saturates);
    tcase_add_test(tests, complex_numbers_are_compared_by_modulus);
    tcase_add_test(tests, a_reference_may_be_wider);
    tcase_add_test(tests, random_buffers_differ_and_can_be_made_again);
    return true;
}
