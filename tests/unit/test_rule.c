#include "unit.h"
#include "verdict/rule.h"
#include "verdict/trend.h"

#include <math.h>

#define NUMBERS(...)                                                                               \
    ((bg_numbers){(double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double)})

static bg_limit limit_of(bg_method method, bg_numbers runs, bool known) {
    return bg_limit_from(&(bg_evidence){
        method, bg_default_tolerance(method), {&runs, 1}, .own = known ? &runs : NULL});
}

/* Feeds the runs one by one, in a cycle and times `factor`, as the gate would. */
static bg_verdict gate(const bg_limit *limit, bg_numbers cycle, double factor, size_t *used) {
    double runs[BG_MAX_HOST_RUNS];
    for (*used = 1; *used <= BG_MAX_HOST_RUNS; ++*used) {
        runs[*used - 1] = factor * cycle.items[(*used - 1) % cycle.count];
        bg_decision decision = bg_decide(limit, &(bg_numbers){runs, *used});
        if (decision.decided) return decision.verdict;
    }
    return BG_ERROR;
}

static void assert_gate(const bg_limit *limit, bg_numbers cycle, bg_verdict verdict, size_t runs) {
    size_t used = 0;
    ck_assert_int_eq(gate(limit, cycle, 1e5, &used), verdict);
    ck_assert_uint_eq(used, runs);
}

START_TEST(device_time_passes_in_one_run_and_fails_in_three) {
    bg_limit limit = limit_of(BG_GRAPH, NUMBERS(1e5, 1e5, 1e5), true);
    assert_gate(&limit, NUMBERS(1.019), BG_PASS, 1);
    assert_gate(&limit, NUMBERS(1.02), BG_PASS, 1);
    assert_gate(&limit, NUMBERS(1.021), BG_SLOWER, 3);
    assert_gate(&limit, NUMBERS(0.9), BG_FASTER, 3);
    assert_gate(&limit, NUMBERS(5, 1, 1), BG_PASS, 3);
    assert_gate(&limit, NUMBERS(5, 5, 1, 1, 1, 1, 1, 1), BG_PASS, 8);
    assert_gate(&limit, NUMBERS(1.1, 1), BG_SLOWER,
                8); /* a new slow mode is not hidden by the old one */
}
END_TEST

START_TEST(host_time_fails_only_if_all_eight_runs_do) {
    bg_limit limit = limit_of(BG_WALL, NUMBERS(1e5, 1e5), true);
    assert_gate(&limit, NUMBERS(1.24), BG_PASS, 1);
    assert_gate(&limit, NUMBERS(1.3), BG_SLOWER, 8);
    assert_gate(&limit, NUMBERS(2, 2, 2, 2, 2, 2, 2, 1), BG_PASS, 8);
    /* The first eight are a real run of unchanged code on a shared host. */
    assert_gate(&limit, NUMBERS(1.27, 2.2, 2.22, 1.38, 2.19, 2.26, 2.05, 1.69, 2.1, 1.17), BG_PASS,
                10);
    assert_gate(&limit, NUMBERS(1.5, 2.7), BG_SLOWER, 24);
    assert_gate(&limit, NUMBERS(2.5, 4.5), BG_SLOWER, 8);
    limit = limit_of(BG_WALL, NUMBERS(1e5, 1.8e5, 1.8e5, 1e5, 1.8e5, 1e5, 1.8e5, 1.8e5), true);
    assert_gate(&limit, NUMBERS(1), BG_PASS, 1);
    assert_gate(&limit, NUMBERS(1.8), BG_PASS, 1);
    assert_gate(&limit, NUMBERS(2.5), BG_SLOWER, 8);
}
END_TEST

START_TEST(noise_and_unknown_machines_widen_the_limit) {
    ck_assert_double_eq_tol(limit_of(BG_GRAPH, NUMBERS(1e5), false).limit, log(1.02 * 1.03), 1e-9);
    ck_assert_double_eq_tol(limit_of(BG_COLD, NUMBERS(1e3), false).limit, log(1.02 * 1.08), 1e-9);
    ck_assert_double_eq_tol(limit_of(BG_PHASE, NUMBERS(1e5), false).limit, log(2.5), 1e-9);
    ck_assert_int_eq(
        limit_of(BG_GRAPH, NUMBERS(100, 106, 100, 106, 100, 106, 100, 106), true).basis,
        BG_BY_NOISE);
    bg_limit with_stray = limit_of(BG_GRAPH, NUMBERS(100, 100, 100, 300, 100, 100, 100, 100), true);
    ck_assert_int_eq(with_stray.basis, BG_BY_TOLERANCE);
    ck_assert_double_eq_tol(with_stray.reference, log(100), 1e-9);
}
END_TEST

/* Real runs of unchanged code, in percent: a mode met once in the baseline and then six times. */
START_TEST(a_mode_that_the_baseline_met_is_no_slowdown) {
    bg_limit limit = limit_of(BG_GRAPH,
                              NUMBERS(100.8, 99.1, 99.7, 103.8, 100.8, 100.8, 99.1, 100.9, 99, 99.2,
                                      99.5, 99, 99.5, 100.9, 100.8, 100.8, 98.8, 99.5, 100.9, 100.7,
                                      98.9, 99.5, 98.7, 99.4),
                              true);
    size_t used = 0;
    ck_assert_int_eq(
        gate(&limit, NUMBERS(103.6, 98.8, 104, 100.7, 103.9, 103.5, 103.7, 103.6), 1, &used),
        BG_PASS);
    ck_assert_int_eq(gate(&limit, NUMBERS(103.9), 1, &used), BG_PASS);
    ck_assert_int_eq(gate(&limit, NUMBERS(100.8, 99.1, 99.7), 1.06, &used), BG_SLOWER);
}
END_TEST

START_TEST(enough_cards_replace_the_stated_allowance) {
    bg_numbers alike[] = {NUMBERS(1e5), NUMBERS(1.001e5), NUMBERS(0.999e5), NUMBERS(1e5)};
    bg_numbers apart[] = {NUMBERS(1e5), NUMBERS(1.04e5), NUMBERS(0.96e5)};
    ck_assert_double_lt(bg_limit_from(&(bg_evidence){BG_GRAPH, 0.02, .cards = {alike, 4}}).limit,
                        log(1.035));
    ck_assert_double_gt(bg_limit_from(&(bg_evidence){BG_GRAPH, 0.02, .cards = {apart, 3}}).limit,
                        log(1.1));
    ck_assert_double_eq_tol(
        bg_limit_from(&(bg_evidence){BG_GRAPH, 0.02, {apart, 3}, .own = &apart[1]}).reference,
        log(1.04e5), 1e-9);
}
END_TEST

static bg_numbers noisy(uint64_t *seed, double *values, size_t count, double level, double width) {
    for (size_t i = 0; i < count; i++)
        values[i] = level * exp(width * (draw(seed) - 0.5) * (draw(seed) < 0.1 ? 6 : 1));
    return (bg_numbers){values, count};
}

static int rank(bg_verdict verdict) {
    ck_assert_int_ne(verdict, BG_ERROR);
    return verdict == BG_FASTER ? 0 : verdict == BG_PASS ? 1 : 2;
}

START_TEST(a_slower_candidate_never_gets_a_better_verdict) {
    uint64_t seed = 1;
    size_t used = 0, seen[3] = {0};
    for (int trial = 0; trial < 3000; trial++) {
        double base[8], runs[8], level = exp(6 + 8 * draw(&seed)),
                                 width = 0.2 * pow(draw(&seed), 2);
        bg_method method = trial % 3 ? BG_GRAPH : BG_WALL;
        bg_limit limit = limit_of(method, noisy(&seed, base, 8, level, width), trial % 5);
        bg_numbers candidate =
            noisy(&seed, runs, 8, level * exp(3 * limit.limit * (draw(&seed) - 0.5)), width);
        int before = rank(gate(&limit, candidate, 1, &used));
        seen[before]++;
        for (size_t i = 0; i < 8; i++)
            runs[i] *= 1 + limit.limit * draw(&seed);
        ck_assert_int_ge(rank(gate(&limit, candidate, 1, &used)), before);
    }
    ck_assert(seen[0] > 100 && seen[1] > 100 && seen[2] > 100);
}
END_TEST

/* The stated allowances change at 25 us, so the scales stay on one side of it. */
START_TEST(scaling_both_sides_changes_nothing) {
    uint64_t seed = 2;
    for (int trial = 0; trial < 2000; trial++) {
        double base[8], runs[8], level = trial % 2 ? 1e6 : 10, scale = 1 + 99 * draw(&seed),
                                 width = 0.1 * draw(&seed);
        bg_method method = (bg_method)(trial % 5);
        bg_numbers recorded = noisy(&seed, base, 8, level, width);
        bg_limit limit = limit_of(method, recorded, trial % 3);
        bg_numbers candidate =
            noisy(&seed, runs, 8, level * exp(3 * limit.limit * (draw(&seed) - 0.5)), width);
        size_t used = 0, used_scaled = 0;
        bg_verdict verdict = gate(&limit, candidate, 1, &used);
        for (size_t i = 0; i < 8; i++)
            base[i] *= scale;
        limit = limit_of(method, recorded, trial % 3);
        ck_assert_int_eq(gate(&limit, candidate, scale, &used_scaled), verdict);
        ck_assert_uint_eq(used, used_scaled);
    }
}
END_TEST

static bg_decision paired(bg_method method, double drift, double factor, size_t *pairs) {
    double old[BG_MAX_PAIRS], new[BG_MAX_PAIRS];
    bg_decision decision = {0};
    for (*pairs = 0; !decision.decided; ++*pairs) {
        ck_assert_uint_lt(*pairs, BG_MAX_PAIRS);
        old[*pairs] = 1e5 * pow(drift, (double)*pairs);
        new[*pairs] = factor *old[*pairs];
        decision = bg_decide_paired(method, bg_default_tolerance(method),
                                    &(bg_numbers){old, *pairs + 1}, &(bg_numbers){new, *pairs + 1});
    }
    return decision;
}

START_TEST(pairs_cancel_a_drift) {
    size_t pairs = 0;
    ck_assert(paired(BG_GRAPH, 1, 1, &pairs).verdict == BG_PASS && pairs == 2);
    ck_assert(paired(BG_GRAPH, 1, 1.1, &pairs).verdict == BG_SLOWER && pairs == 4);
    ck_assert_int_eq(paired(BG_GRAPH, 1, 1.025, &pairs).verdict, BG_SLOWER);
    ck_assert_int_eq(paired(BG_GRAPH, 1, 0.9, &pairs).verdict, BG_FASTER);
    ck_assert_int_eq(paired(BG_WALL, 1.1, 1, &pairs).verdict, BG_PASS);
    ck_assert_int_eq(paired(BG_WALL, 1.1, 1.4, &pairs).verdict, BG_SLOWER);
}
END_TEST

START_TEST(a_flipping_host_does_not_fail_a_comparison) {
    double old[BG_MAX_PAIRS], new[BG_MAX_PAIRS];
    for (size_t i = 0; i < BG_MAX_PAIRS; i++) {
        old[i] = 100;
        new[i] = i % 3 == 2 ? 101 : 180;
    }
    bg_numbers before = {old, BG_MAX_PAIRS}, after = {new, BG_MAX_PAIRS};
    ck_assert_int_eq(bg_decide_paired(BG_WALL, 0.25, &before, &after).verdict, BG_PASS);
    ck_assert_int_eq(bg_decide_paired(BG_GRAPH, 0.25, &before, &after).verdict, BG_SLOWER);
}
END_TEST

START_TEST(one_saved_run_gets_the_wider_limit) {
    bg_decision one = bg_decide_saved(BG_STREAM, 0.02, &NUMBERS(100), &NUMBERS(105));
    ck_assert(one.verdict == BG_PASS && one.basis == BG_BY_SAVED_FILES);
    ck_assert_int_eq(bg_decide_saved(BG_STREAM, 0.02, &NUMBERS(100), &NUMBERS(111)).verdict,
                     BG_SLOWER);
    ck_assert_int_eq(
        bg_decide_saved(BG_STREAM, 0.02, &NUMBERS(100, 100, 100), &NUMBERS(105, 105, 105)).verdict,
        BG_SLOWER);
}
END_TEST

START_TEST(history_tells_steps_and_creep_from_spikes) {
    bg_arena arena = {0};
    bg_shifts step = bg_find_shifts(&arena, BG_GRAPH,
                                    &NUMBERS(100, 100.1, 100, 99.9, 101.6, 101.5, 101.6, 101.7));
    ck_assert(step.count == 1 && step.items->is_step && step.items->last == 4);
    bg_shifts creep = bg_find_shifts(&arena, BG_GRAPH,
                                     &NUMBERS(100, 100.3, 100.5, 100.9, 101.2, 101.4, 101.8, 102));
    ck_assert(creep.count == 1 && !creep.items->is_step && creep.items->last == 7);
    ck_assert_uint_eq(
        bg_find_shifts(&arena, BG_GRAPH, &NUMBERS(100, 100.1, 100, 109, 100, 99.9, 100, 100.1))
            .count,
        0);
    ck_assert_uint_eq(
        bg_find_shifts(&arena, BG_GRAPH, &NUMBERS(100, 102, 99, 101, 98, 102, 100, 101)).count, 0);
    bg_arena_free(&arena);
}
END_TEST

bool add_tests(TCase *tests) {
    tcase_add_test(tests, device_time_passes_in_one_run_and_fails_in_three);
    tcase_add_test(tests, host_time_fails_only_if_all_eight_runs_do);
    tcase_add_test(tests, noise_and_unknown_machines_widen_the_limit);
    tcase_add_test(tests, a_mode_that_the_baseline_met_is_no_slowdown);
    tcase_add_test(tests, enough_cards_replace_the_stated_allowance);
    tcase_add_test(tests, a_slower_candidate_never_gets_a_better_verdict);
    tcase_add_test(tests, scaling_both_sides_changes_nothing);
    tcase_add_test(tests, pairs_cancel_a_drift);
    tcase_add_test(tests, a_flipping_host_does_not_fail_a_comparison);
    tcase_add_test(tests, one_saved_run_gets_the_wider_limit);
    tcase_add_test(tests, history_tells_steps_and_creep_from_spikes);
    return true;
}
