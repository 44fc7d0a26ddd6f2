/* Seeded round trips of runs, baselines and results, with awkward text. */
#include "base/text.h"
#include "profile/run.h"
#include "store/baseline_write.h"
#include "store/result.h"
#include "unit.h"

#include <math.h>

static bg_arena arena;
static bg_error err;

static const char *awkward(uint64_t *seed) {
    static const char *const parts[] = {"a", " b", "<", "&amp;", "\"", "'",  "]]>", "../",
                                        "µ", "😀",  ";", "--",    "\\", "%s", "="};
    const char *text = bg_format(&arena, "%d", (int)(1e9 * draw(seed)));
    for (int i = 0; i < 5; i++)
        text = bg_format(&arena, "%s%s", text, parts[(size_t)(1e6 * draw(seed)) % BG_COUNT(parts)]);
    return text;
}

static bg_row any_row(uint64_t *seed) {
    bg_row row = {awkward(seed), (bg_method)(5 * draw(seed)), true, .bytes = *seed, .flops = 2.5};
    do
        *BG_PUSH(&arena, row.values) = exp(40 * draw(seed) - 10);
    while (draw(seed) < 0.8);
    return row;
}

static bg_facts any_facts(uint64_t *seed) {
    bg_facts facts = {0};
    const char *name = awkward(seed);
    bg_facts_set(&arena, &facts, name, awkward(seed));
    return facts;
}

static void assert_same(const bg_row *a, const bg_row *b, const bg_facts *a_facts,
                        const bg_facts *b_facts) {
    ck_assert(bg_same(a->name, b->name) && bg_rows_match(a, b) && a->flops == b->flops);
    ck_assert_uint_eq(a->values.count, b->values.count);
    for (size_t i = 0; i < a->values.count; i++)
        ck_assert_double_eq_tol(a->values.items[i] / b->values.items[i], 1, 1e-6);
    ck_assert_pstr_eq(bg_facts_get(a_facts, b_facts->items->name), b_facts->items->value);
}

START_TEST(runs_come_back) {
    uint64_t seed = 3;
    for (int trial = 0; trial < 100; trial++) {
        bg_row row = any_row(&seed);
        bg_run run = {.name = awkward(&seed), .rows = {&row, 1}}, back;
        run.model = run.card = run.disturbed = run.message = awkward(&seed);
        run.facts = any_facts(&seed);
        ck_assert_msg(bg_run_write(&run, scratch_path("run"), &err) &&
                          bg_run_read(&arena, scratch_path("run"), &back, &err),
                      "%s", err.message);
        ck_assert(bg_same(back.name, run.name) && bg_same(back.model, run.model) &&
                  bg_same(back.card, run.card));
        ck_assert(bg_same(back.disturbed, run.disturbed) && bg_same(back.message, run.message));
        assert_same(back.rows.items, &row, &back.facts, &run.facts);
    }
}
END_TEST

START_TEST(baselines_come_back_sorted_whatever_the_order_of_edits) {
    uint64_t seed = 4;
    const char *model = awkward(&seed),
               *path = bg_baseline_path(&arena, scratch_path("baselines"), model, "suite", NULL);
    bg_runs all = {0};
    for (int batch = 0; batch < 12; batch++) {
        bg_locked_baseline locked;
        ck_assert_msg(bg_baseline_lock(&arena, path, model, &locked, &err), "%s", err.message);
        const char *card = awkward(&seed);
        bg_facts facts = any_facts(&seed);
        bg_kernel kernel = {.name = awkward(&seed), .launches = 2, .time_ns = 5};
        *BG_PUSH(&arena, kernel.traits) = (bg_trait){"doubles", batch, "a.cu:1"};
        for (int i = 0; i < 4; i++) {
            bg_run *run = BG_PUSH(&arena, all);
            *run = (bg_run){awkward(&seed), .card = card, .facts = facts,
                            .work.trace = BG_TRACE_COMPLETE};
            *BG_PUSH(&arena, run->rows) = any_row(&seed);
            *BG_PUSH(&arena, run->work.kernels) = kernel;
            bg_entry *entry = bg_baseline_amend(&arena, &locked.after, run->name);
            bg_recording *recording = BG_PUSH(&arena, entry->recordings);
            *recording = (bg_recording){card, .series = entry->series = "s", .facts = facts,
                                        .work = run->work};
            BG_PUSH(&arena, recording->rows)->row = run->rows.items[0];
            entry->shown = recording;
        }
        ck_assert_msg(bg_baseline_write(&arena, &locked, &err), "%s", err.message);
        bg_baseline_unlock(&locked);
    }
    bg_baseline whole, part;
    ck_assert(bg_baseline_read(&arena, path, NULL, &whole, &err));
    ck_assert_uint_eq(whole.entries.count, all.count);
    BG_EACH (run, all) {
        const bg_entry *entry = bg_baseline_find(&whole, run->name);
        ck_assert(entry && (entry == whole.entries.items || entry[-1].line < entry->line));
        ck_assert(bg_baseline_read(&arena, path, &(bg_strings){&run->name, 1}, &part, &err));
        ck_assert_uint_eq(part.entries.count, 1);
        const bg_recording *both[] = {entry->recordings.items,
                                      part.entries.items->recordings.items};
        for (size_t i = 0; i < BG_COUNT(both); i++) {
            const bg_kernel *kernel = both[i]->work.kernels.items,
                            *written = run->work.kernels.items;
            assert_same(&both[i]->rows.items->row, run->rows.items, &both[i]->facts, &run->facts);
            ck_assert(bg_same(both[i]->card, run->card) && bg_same(kernel->name, written->name));
            ck_assert_double_eq(bg_kernel_trait(kernel, "doubles"), written->traits.items->value);
        }
    }
}
END_TEST

START_TEST(results_come_back) {
    uint64_t seed = 5;
    for (bg_verdict verdict = BG_PASS; verdict <= BG_WRONG; verdict++) {
        bg_judged_row figure = {
            any_row(&seed),       .measured = 5, .is_judged = true,    .reference = 4,
            .verdict = BG_SLOWER, .limit = 0.5,  .basis = BG_BY_NOISE, .tolerance_source = "case"};
        figure.baseline_values = figure.row.values;
        bg_result result = {.suite = "suite",
                            .variant = "v",
                            .outcome = BG_FAILED,
                            .time = "2026",
                            .judgement = {verdict, .rows = {&figure, 1}}},
                  back;
        result.name = result.judgement.model = result.accept = result.judgement.quarantine =
            awkward(&seed);
        result.judgement.facts = any_facts(&seed);
        const char *folder = scratch_path("results");
        ck_assert_msg(
            bg_result_save(folder, &result, &err) &&
                bg_result_read(&arena, bg_result_path(&arena, folder, &result), &back, &err),
            "%s", err.message);
        ck_assert(back.judgement.verdict == verdict && back.outcome == BG_FAILED &&
                  bg_same(back.name, result.name) && bg_same(back.accept, result.accept));
        ck_assert(back.judgement.rows.items->limit == 0.5 &&
                  back.judgement.rows.items->basis == BG_BY_NOISE &&
                  back.judgement.rows.items->reference == 4);
        assert_same(&back.judgement.rows.items->row, &figure.row, &back.judgement.facts,
                    &result.judgement.facts);
    }
}
END_TEST

START_TEST(device_folders_stay_inside_and_apart) {
    ck_assert_str_eq(bg_baseline_path(&arena, "b", "NVIDIA H100 80GB HBM3", "s", "cuda12"),
                     "b/nvidia-h100-80gb-hbm3/s@cuda12.xml");
    ck_assert_ptr_null(strstr(bg_baseline_path(&arena, "b", "../..", "s", NULL), ".."));
    ck_assert_str_ne(bg_baseline_path(&arena, "b", "Xeon 8480+", "s", NULL),
                     bg_baseline_path(&arena, "b", "Xeon 8480", "s", NULL));
}
END_TEST

START_TEST(runs_that_break_the_protocol_are_refused) {
    static const char *const pairs[][2] = {
        {"<device model='m'/>", "needs a gated <metric>"},
        {"<metric name='t' method='graph'>1</metric>", "needs a <device>"},
        {"<device model='m'/><metric name='t' method='fast'>1</metric>", "unknown method 'fast'"},
        {"<device model='m'/><metric name='t' method='wall' bytes='-1'>1</metric>",
         "not a whole number"},
        {"<metric name='t' method='wall'>1</metric><metric name='t' method='wall'>1</metric>",
         "duplicate metric"}};
    for (size_t i = 0; i < BG_COUNT(pairs); i++) {
        bg_run run;
        const char *path = scratch_file(
            "bad", bg_format(&arena, "<run format='1' case='c' status='ok'>%s</run>", pairs[i][0]));
        ck_assert(!bg_run_read(&arena, path, &run, &err));
        assert_has(err.message, pairs[i][1]);
    }
}
END_TEST

bool add_tests(TCase *tests) {
    tcase_add_test(tests, runs_come_back);
    tcase_add_test(tests, baselines_come_back_sorted_whatever_the_order_of_edits);
    tcase_add_test(tests, results_come_back);
    tcase_add_test(tests, device_folders_stay_inside_and_apart);
    tcase_add_test(tests, runs_that_break_the_protocol_are_refused);
    return true;
}
