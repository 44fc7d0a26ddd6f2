/* The rule, through the judge: its limits, its stopping, and what must be impossible. */
#include "base/median.h"
#include "unit.h"
#include "verdict/judge.h"
#include "verdict/record.h"
#include "verdict/rule.h"

#include <math.h>

static bg_arena arena;

static void free_arena(void) {
    bg_arena_free(&arena);
}

static void add_row(bg_observation *run, const char *name, bg_method method, double value) {
    bg_row *row = BG_PUSH(&arena, run->rows);
    *row = (bg_row){name, method, .gated = true};
    *BG_PUSH(&arena, row->values) = value;
}

static void observe(bg_observations *runs, bg_method method, const char *card, double value) {
    bg_observation *run = BG_PUSH(&arena, *runs);
    *run = (bg_observation){.model = "GPU", .card = card};
    add_row(run, "time", method, value);
}

static void add_card(bg_reference *baseline, bg_method method, const char *card,
                     bg_numbers values) {
    bg_recording *recording = BG_PUSH(&arena, baseline->recordings);
    recording->card = card;
    BG_PUSH(&arena, recording->rows)->row =
        (bg_row){"time", method, .gated = true, .values = values};
}

static bg_reference recorded(bg_method method, bg_numbers values) {
    bg_reference baseline = {0};
    add_card(&baseline, method, "a", values);
    return baseline;
}

/* Feeds the runs one by one, in a cycle and times `factor`, as the gate would. */
static bg_judgement gate(const bg_reference *baseline, const char *card, bg_numbers cycle,
                         double factor) {
    bg_observations runs = {0};
    bg_judgement judgement = {.wants_more = true};
    while (judgement.wants_more) {
        ck_assert_uint_lt(runs.count, BG_NOISY_RUNS);
        double value = factor * cycle.items[runs.count % cycle.count];
        observe(&runs, baseline->recordings.items->rows.items->row.method, card, value);
        judgement = bg_judge(&arena, &runs, baseline, &(bg_policy){0});
    }
    return judgement;
}

#define ASSERT_GATE(baseline, cycle, expected, runs)                                               \
    do {                                                                                           \
        bg_judgement got = gate(baseline, "a", cycle, 1e5);                                        \
        ck_assert_int_eq(got.verdict, expected);                                                   \
        ck_assert_uint_eq(bg_judgement_runs(&got), runs);                                          \
    } while (0)

static bg_judged_row judged_on(const bg_reference *baseline, const char *card) {
    return *gate(baseline, card, NUMBERS(1), 1).rows.items;
}

static double limit_of(bg_method method, bg_numbers values, const char *card) {
    bg_reference baseline = recorded(method, values);
    return judged_on(&baseline, card).limit;
}

START_TEST(device_time_passes_in_one_run_and_fails_in_three) {
    bg_reference steady = recorded(BG_GRAPH, NUMBERS(1e5, 1e5, 1e5));
    ASSERT_GATE(&steady, NUMBERS(1.019), BG_PASS, 1);
    ASSERT_GATE(&steady, NUMBERS(1.02), BG_PASS, 1);
    ASSERT_GATE(&steady, NUMBERS(1.021), BG_SLOWER, 3);
    ASSERT_GATE(&steady, NUMBERS(0.9), BG_FASTER, 3);
}
END_TEST

START_TEST(a_run_far_past_the_limit_brings_the_full_number) {
    bg_reference steady = recorded(BG_GRAPH, NUMBERS(1e5, 1e5, 1e5));
    ASSERT_GATE(&steady, NUMBERS(1.1, 1, 1, 1, 1, 1, 1, 1), BG_PASS, 8);
    ASSERT_GATE(&steady, NUMBERS(2, 1, 1, 2, 2, 2, 2, 2), BG_SLOWER, 8);
    ASSERT_GATE(&steady, NUMBERS(1.1, 1), BG_SLOWER, 24);
}
END_TEST

START_TEST(slow_runs_fail_only_if_they_keep_coming) {
    bg_reference steady = recorded(BG_GRAPH, NUMBERS(1e5, 1e5, 1e5));
    ASSERT_GATE(&steady, NUMBERS(5, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1), BG_PASS, 16);
    ASSERT_GATE(&steady, NUMBERS(5, 1, 1, 1, 1, 1, 1, 1), BG_PASS, 24);
    ASSERT_GATE(&steady, NUMBERS(3, 1, 1, 1), BG_SLOWER, 15);
    ASSERT_GATE(&steady, NUMBERS(3, 1, 1, 1, 1, 1), BG_SLOWER, 19);
    bg_reference knows_them = recorded(BG_GRAPH, NUMBERS(3e5, 1e5, 1e5, 1e5, 1e5, 1e5, 1e5, 1e5));
    ASSERT_GATE(&knows_them, NUMBERS(3, 1, 1, 1), BG_PASS, 8);
}
END_TEST

/* Real runs of unchanged code, in percent: a quiet baseline, and then a slow mode three times. */
START_TEST(runs_that_scatter_more_than_the_baseline_do_not_stop_early) {
    bg_reference quiet =
        recorded(BG_GRAPH, NUMBERS(100.5, 99.6, 100.2, 99.7, 99.5, 99.8, 101.2, 100));
    bg_numbers runs = NUMBERS(103.5, 102.8, 107.6, 100.1, 100.4, 102.3, 101.3, 100.1);
    ck_assert_int_eq(gate(&quiet, "a", runs, 1).verdict, BG_PASS);
    ck_assert_int_eq(gate(&quiet, "a", runs, 1.02).verdict, BG_SLOWER);
}
END_TEST

START_TEST(host_time_fails_only_if_all_eight_runs_do) {
    bg_reference host = recorded(BG_WALL, NUMBERS(1e5, 1e5));
    ASSERT_GATE(&host, NUMBERS(1.24), BG_PASS, 1);
    ASSERT_GATE(&host, NUMBERS(1.3), BG_SLOWER, 8);
    ASSERT_GATE(&host, NUMBERS(2, 2, 2, 2, 2, 2, 2, 1), BG_PASS, 8);
    /* The first eight are a real run of unchanged code on a shared host. */
    ASSERT_GATE(&host, NUMBERS(1.27, 2.2, 2.22, 1.38, 2.19, 2.26, 2.05, 1.69, 2.1, 1.17), BG_PASS,
                10);
    ASSERT_GATE(&host, NUMBERS(1.5, 2.7), BG_SLOWER, 24);
    ASSERT_GATE(&host, NUMBERS(2.5, 4.5), BG_SLOWER, 8);
    host = recorded(BG_WALL, NUMBERS(1e5, 1.8e5, 1.8e5, 1e5, 1.8e5, 1e5, 1.8e5, 1.8e5));
    ASSERT_GATE(&host, NUMBERS(1), BG_PASS, 1);
    ASSERT_GATE(&host, NUMBERS(1.8), BG_PASS, 1);
    ASSERT_GATE(&host, NUMBERS(2.5), BG_SLOWER, 8);
}
END_TEST

/* Real runs of a case whose page faults vary, on two machines. */
START_TEST(a_host_with_few_runs_may_have_the_spells_of_another) {
    bg_numbers other = NUMBERS(7.2e5, 7.01e5, 5.9e5, 6.48e5, 6.64e5, 4.56e5, 4.06e5, 7.26e5);
    bg_reference few = recorded(BG_PHASE, NUMBERS(4.87e5, 5.25e5, 5.83e5)),
                 full = recorded(BG_PHASE, NUMBERS(5e5, 5e5, 5e5, 5e5, 5e5, 5e5, 5e5, 5e5));
    add_card(&few, BG_PHASE, "b", other);
    add_card(&full, BG_PHASE, "b", other);
    ASSERT_GATE(&few, NUMBERS(6.49), BG_PASS, 1);
    ASSERT_GATE(&few, NUMBERS(7.5), BG_SLOWER, 8);
    ASSERT_GATE(&full, NUMBERS(6.49), BG_SLOWER, 8);
}
END_TEST

START_TEST(noise_and_unknown_machines_widen_the_limit) {
    ck_assert_double_eq_tol(limit_of(BG_GRAPH, NUMBERS(1e5), "b"), 1.02 * 1.03 - 1, 1e-9);
    ck_assert_double_eq_tol(limit_of(BG_COLD, NUMBERS(1e3), "b"), 1.02 * 1.08 - 1, 1e-9);
    ck_assert_double_eq_tol(limit_of(BG_PHASE, NUMBERS(1e5), "b"), 1.5, 1e-9);
    ck_assert_double_gt(limit_of(BG_GRAPH, NUMBERS(100, 106, 100, 106, 100, 106, 100, 106), "a"),
                        0.06);
    bg_reference with_stray = recorded(BG_GRAPH, NUMBERS(100, 100, 100, 300, 100, 100, 100, 100));
    ck_assert_int_eq(judged_on(&with_stray, "a").basis, BG_BY_TOLERANCE);
    ck_assert_double_eq_tol(judged_on(&with_stray, "a").reference, 100, 1e-9);
}
END_TEST

/* Real runs of unchanged code, in percent: a mode met once in the baseline and then six times. */
START_TEST(a_mode_that_the_baseline_met_is_no_slowdown) {
    bg_reference modes =
        recorded(BG_GRAPH, NUMBERS(100.8, 99.1, 99.7, 103.8, 100.8, 100.8, 99.1, 100.9, 99, 99.2,
                                   99.5, 99, 99.5, 100.9, 100.8, 100.8, 98.8, 99.5, 100.9, 100.7,
                                   98.9, 99.5, 98.7, 99.4));
    ck_assert_int_eq(
        gate(&modes, "a", NUMBERS(103.6, 98.8, 104, 100.7, 103.9, 103.5, 103.7, 103.6), 1).verdict,
        BG_PASS);
    ck_assert_int_eq(gate(&modes, "a", NUMBERS(103.9), 1).verdict, BG_PASS);
    ck_assert_int_eq(gate(&modes, "a", NUMBERS(100.8, 99.1, 99.7), 1.06).verdict, BG_SLOWER);
}
END_TEST

START_TEST(enough_cards_of_unknown_kinds_replace_the_stated_allowance) {
    bg_reference alike = recorded(BG_GRAPH, NUMBERS(1e5)), apart = recorded(BG_GRAPH, NUMBERS(1e5));
    add_card(&alike, BG_GRAPH, "b", NUMBERS(1.001e5));
    add_card(&alike, BG_GRAPH, "c", NUMBERS(0.999e5));
    add_card(&alike, BG_GRAPH, "d", NUMBERS(1e5));
    add_card(&apart, BG_GRAPH, "b", NUMBERS(1.04e5));
    add_card(&apart, BG_GRAPH, "c", NUMBERS(0.96e5));
    ck_assert_double_lt(judged_on(&alike, "z").limit, 0.035);
    ck_assert_double_gt(judged_on(&apart, "z").limit, 0.1);
    ck_assert_double_eq_tol(judged_on(&apart, "b").reference, 1.04e5, 1e-6);
}
END_TEST

static bg_numbers noisy(uint64_t *seed, size_t count, double level, double width) {
    bg_numbers values = {0};
    for (size_t i = 0; i < count; i++)
        *BG_PUSH(&arena, values) =
            level * exp(width * (draw(seed) - 0.5) * (draw(seed) < 0.1 ? 6 : 1));
    return values;
}

static int rank(bg_verdict verdict) {
    return verdict == BG_FASTER ? 0 : verdict == BG_SLOWER ? 2 : 1;
}

START_TEST(a_slower_candidate_never_fails_less) {
    uint64_t seed = 1;
    size_t seen[3] = {0};
    for (int trial = 0; trial < 1000; trial++) {
        double level = exp(6 + 8 * draw(&seed)), width = 0.2 * pow(draw(&seed), 2);
        const char *card = trial % 5 ? "a" : "b";
        bg_reference baseline =
            recorded(trial % 3 ? BG_GRAPH : BG_WALL, noisy(&seed, 8, level, width));
        double limit = log1p(judged_on(&baseline, card).limit);
        bg_numbers runs = noisy(&seed, 8, level * exp(4 * limit * (draw(&seed) - 0.5)), width);
        int before = rank(gate(&baseline, card, runs, 1).verdict);
        seen[before]++;
        bg_verdict after = gate(&baseline, card, runs, 1 + limit * draw(&seed)).verdict;
        ck_assert(before < 2 || after == BG_SLOWER);
        free_arena();
    }
    ck_assert(seen[0] > 50 && seen[1] > 50 && seen[2] > 50);
}
END_TEST

/* The stated allowances change at 25 us, so the scales stay on one side of it. */
START_TEST(scaling_both_sides_changes_nothing) {
    uint64_t seed = 2;
    for (int trial = 0; trial < 500; trial++) {
        double level = trial % 2 ? 1e6 : 10, scale = 1 + 99 * draw(&seed),
               width = 0.1 * draw(&seed);
        const char *card = trial % 3 ? "a" : "b";
        bg_numbers base = noisy(&seed, 8, level, width);
        bg_numbers runs = noisy(&seed, 8, level * exp(0.3 * (draw(&seed) - 0.5)), width);
        bg_reference baseline = recorded((bg_method)(trial % 5), base);
        bg_judgement plain = gate(&baseline, card, runs, 1);
        BG_EACH (value, base)
            *value *= scale;
        bg_judgement scaled = gate(&baseline, card, runs, scale);
        ck_assert_int_eq(plain.verdict, scaled.verdict);
        ck_assert_uint_eq(bg_judgement_runs(&plain), bg_judgement_runs(&scaled));
        free_arena();
    }
}
END_TEST

/* Also where another row asks for more runs than this one needed, and whenever it is asked. */
START_TEST(no_pass_prints_a_figure_past_its_limit) {
    static const bg_sampling samplings[] = {BG_ONE_BY_ONE, BG_IN_PAIRS, BG_ALL_AT_ONCE};
    uint64_t seed = 3;
    size_t passes = 0, failures = 0;
    for (size_t trial = 0; trial < 600; trial++) {
        bg_method method = trial % 2 ? BG_GRAPH : BG_WALL;
        double width = 0.3 * pow(draw(&seed), 3), slow = 1 + draw(&seed), share = draw(&seed);
        bg_reference reference = recorded(method, noisy(&seed, 8, 1e5, width));
        if (trial % 3) reference = (bg_reference){.is_build = true};
        bg_observations runs = {0};
        bg_numbers old = noisy(&seed, BG_MAX_PAIRS, 1e5, width),
                   new = noisy(&seed, BG_MAX_PAIRS, 1e5, width);
        for (size_t i = 0; i < BG_MAX_PAIRS; i++) {
            observe(&reference.other, method, "a", old.items[i]);
            observe(&runs, method, "a", new.items[i] * (draw(&seed) < share ? slow : 1));
            bg_judgement judgement =
                bg_judge(&arena, &runs, &reference, &(bg_policy){.sampling = samplings[trial % 3]});
            const bg_judged_row *time = judgement.rows.items;
            ck_assert((bg_row_change(time) > time->limit + 1e-9) ==
                      (judgement.verdict == BG_SLOWER));
            ++*(judgement.verdict == BG_SLOWER ? &failures : &passes);
        }
        free_arena();
    }
    ck_assert(passes > 1000 && failures > 1000);
}
END_TEST

START_TEST(no_limit_jumps_with_one_run) {
    uint64_t seed = 4;
    for (int trial = 0; trial < 40; trial++) {
        bg_method method = trial % 4 ? BG_GRAPH : BG_WALL;
        bg_numbers base =
            noisy(&seed, trial % 3 ? 24 : 8, trial % 2 ? 1e4 : 1e5, 0.02 * draw(&seed));
        const char *card = trial % 5 ? "a" : "b";
        base.items[0] *= 0.7;
        double before = limit_of(method, base, card);
        for (int step = 0; step < 150; step++) {
            base.items[0] *= 1.005;
            double after = limit_of(method, base, card);
            ck_assert_double_lt(fabs(log1p(after) - log1p(before)), 0.01);
            before = after;
        }
        free_arena();
    }
}
END_TEST

/* Checks the runs, which must not pass, and makes them the baseline. Gives the new limit. */
static double accept_runs(bg_reference *baseline, bg_numbers runs) {
    bg_judgement judgement = gate(baseline, "a", runs, 1);
    ck_assert_int_ne(judgement.verdict, BG_PASS);
    bg_recording recording =
        bg_recording_accepted(&arena, &judgement, &baseline->recordings, &(bg_policy){0});
    baseline->recordings.items[0] = recording;
    return judged_on(baseline, "a").limit;
}

START_TEST(accepting_results_never_widens_a_steady_case) {
    uint64_t seed = 5;
    bg_reference baseline = recorded(BG_GRAPH, noisy(&seed, 8, 1e3, 0.002));
    for (int step = 1; step <= 60; step++) {
        bg_numbers runs = noisy(&seed, 8, 1e3 * pow(1.1, step), 0.002);
        runs.items[step % 3] *= 1.02 + 2 * pow(draw(&seed), 4);
        ck_assert_double_eq_tol(accept_runs(&baseline, runs), 0.02, 1e-9);
    }
}
END_TEST

START_TEST(known_modes_are_handed_on_and_fade) {
    bg_reference modes = recorded(BG_GRAPH, NUMBERS(1038, 1e3, 1e3, 1e3, 1e3, 1e3, 1e3, 1e3));
    bg_reference spells = recorded(BG_WALL, NUMBERS(1e3, 1e3, 1700, 1e3, 1e3, 1700, 1e3, 1e3));
    double mode = accept_runs(&modes, NUMBERS(1200)), spell = accept_runs(&spells, NUMBERS(3e3));
    ck_assert(mode > 0.038 && spell > 0.7);
    for (int step = 1; step <= 5; step++) {
        double next_mode = accept_runs(&modes, NUMBERS(1200 * pow(1.2, step)));
        double next_spell = accept_runs(&spells, NUMBERS(3e3 * pow(3, step)));
        ck_assert(next_mode <= mode && next_spell <= spell);
        mode = next_mode;
        spell = next_spell;
    }
    ck_assert_double_eq_tol(mode, 0.02, 1e-9);
    ck_assert_double_eq_tol(spell, 0.25, 1e-9);
}
END_TEST

START_TEST(a_coarse_timer_hides_no_slowdown) {
    for (int ns = 2100; ns < 40000; ns += 137) {
        double samples[101];
        for (size_t i = 0; i < BG_COUNT(samples); i++)
            samples[i] = 1024 * floor(ns / 1024.0 + (double)(i * 37 % 101) / 101);
        samples[7] *= 3;
        ck_assert_double_eq_tol(bg_typical(samples, BG_COUNT(samples)), ns, 25);
    }
    ck_assert_double_eq(bg_typical((double[]){1e5, 1e5, 2e5, 1e5, 1e5}, 5), 1e5);
    ck_assert_double_eq(bg_typical((double[]){2001, 2003, 2002, 3003, 2000}, 5), 2002);
}
END_TEST

static bg_judgement compared(bg_method method, double drift, bg_numbers factors) {
    bg_observations runs = {0};
    bg_reference old = {.is_build = true};
    bg_judgement judgement = {.wants_more = true};
    while (judgement.wants_more) {
        double time_ns = 1e5 * pow(drift, (double)runs.count);
        ck_assert_uint_lt(runs.count, BG_MAX_PAIRS);
        observe(&old.other, method, "a", time_ns);
        observe(&runs, method, "a", time_ns * factors.items[runs.count % factors.count]);
        judgement = bg_judge(&arena, &runs, &old, &(bg_policy){.sampling = BG_IN_PAIRS});
    }
    return judgement;
}

START_TEST(pairs_cancel_a_drift) {
    bg_judgement same = compared(BG_GRAPH, 1, NUMBERS(1)),
                 slower = compared(BG_GRAPH, 1, NUMBERS(1.1));
    ck_assert(same.verdict == BG_PASS && bg_judgement_runs(&same) == 2);
    ck_assert(slower.verdict == BG_SLOWER && bg_judgement_runs(&slower) == 4);
    ck_assert_int_eq(compared(BG_GRAPH, 1.03, NUMBERS(1.025)).verdict, BG_SLOWER);
    ck_assert_int_eq(compared(BG_GRAPH, 1, NUMBERS(0.9)).verdict, BG_FASTER);
    ck_assert_int_eq(compared(BG_GRAPH, 1, NUMBERS(1, 1.5)).verdict, BG_SLOWER);
    ck_assert_int_eq(compared(BG_WALL, 1.1, NUMBERS(1)).verdict, BG_PASS);
    ck_assert_int_eq(compared(BG_WALL, 1.1, NUMBERS(1.4)).verdict, BG_SLOWER);
}
END_TEST

START_TEST(a_flipping_host_does_not_fail_a_comparison) {
    ck_assert_int_eq(compared(BG_WALL, 1, NUMBERS(1.8, 1.8, 1.01)).verdict, BG_PASS);
    ck_assert_int_eq(compared(BG_GRAPH, 1, NUMBERS(1.8, 1.8, 1.01)).verdict, BG_SLOWER);
}
END_TEST

static bg_judgement saved(bg_method method, bg_numbers old, bg_numbers new) {
    bg_observations runs = {0};
    bg_reference reference = {.is_build = true};
    BG_EACH (value, old)
        observe(&reference.other, method, NULL, *value);
    BG_EACH (value, new)
        observe(&runs, method, NULL, *value);
    return bg_judge(&arena, &runs, &reference, &(bg_policy){.sampling = BG_ALL_AT_ONCE});
}

START_TEST(one_saved_run_gets_the_wider_limit_and_like_sides_read_zero) {
    bg_judgement one = saved(BG_STREAM, NUMBERS(100), NUMBERS(105));
    ck_assert(one.verdict == BG_PASS && one.rows.items->basis == BG_BY_SAVED_FILES);
    ck_assert_int_eq(saved(BG_STREAM, NUMBERS(100), NUMBERS(111)).verdict, BG_SLOWER);
    ck_assert_int_eq(saved(BG_STREAM, NUMBERS(100, 100, 100), NUMBERS(105, 105, 105)).verdict,
                     BG_SLOWER);
    bg_numbers runs = NUMBERS(100, 130, 101, 117, 190);
    for (bg_method method = BG_GRAPH; method <= BG_WALL; method++)
        ck_assert_double_eq(bg_row_change(saved(method, runs, runs).rows.items), 0);
}
END_TEST

bool add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, free_arena);
    tcase_add_test(tests, device_time_passes_in_one_run_and_fails_in_three);
    tcase_add_test(tests, a_run_far_past_the_limit_brings_the_full_number);
    tcase_add_test(tests, slow_runs_fail_only_if_they_keep_coming);
    tcase_add_test(tests, runs_that_scatter_more_than_the_baseline_do_not_stop_early);
    tcase_add_test(tests, host_time_fails_only_if_all_eight_runs_do);
    tcase_add_test(tests, a_host_with_few_runs_may_have_the_spells_of_another);
    tcase_add_test(tests, noise_and_unknown_machines_widen_the_limit);
    tcase_add_test(tests, a_mode_that_the_baseline_met_is_no_slowdown);
    tcase_add_test(tests, enough_cards_of_unknown_kinds_replace_the_stated_allowance);
    tcase_add_test(tests, a_slower_candidate_never_fails_less);
    tcase_add_test(tests, scaling_both_sides_changes_nothing);
    tcase_add_test(tests, no_pass_prints_a_figure_past_its_limit);
    tcase_add_test(tests, no_limit_jumps_with_one_run);
    tcase_add_test(tests, accepting_results_never_widens_a_steady_case);
    tcase_add_test(tests, known_modes_are_handed_on_and_fade);
    tcase_add_test(tests, a_coarse_timer_hides_no_slowdown);
    tcase_add_test(tests, pairs_cancel_a_drift);
    tcase_add_test(tests, a_flipping_host_does_not_fail_a_comparison);
    tcase_add_test(tests, one_saved_run_gets_the_wider_limit_and_like_sides_read_zero);
    return true;
}
