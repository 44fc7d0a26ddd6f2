/* The verdict on a whole CTest run. It rests on the results alone: a launcher may have lost a
 * test's exit status, or its strict mode, or never have started it. */
#include "base/clock.h"
#include "base/file.h"
#include "cli/ctest.h"
#include "gate/compare.h"
#include "report/report.h"
#include "report/words.h"

#include <string.h>

typedef struct {
    bool strict;
    bool closes;       /* the run was open until now */
    bool is_cut_short; /* ctest ran the opening step, and not the closing one */
    bg_strings due;    /* tests that must have a result */
    size_t saved;      /* results that were added or changed */
} judging;

static const struct {
    const char *name;
    bg_report_fn *write;
} reports[] = {{"report.html", bg_report_html},
               {"summary.md", bg_report_markdown},
               {"junit.xml", bg_report_junit}};

static bg_result error_of(const bg_ctest_run *run, const char *suite, const char *name,
                          const char *message) {
    /* Found as a check finds it, so that a later commit's results supersede this one. */
    bg_gate gate = {.arena = run->arena, .program.run_folder = run->shared};
    bg_gate_find_commit(&gate, ".");
    return (bg_result){.suite = suite,
                       .name = name,
                       .judgement = {.verdict = BG_ERROR, .message = message},
                       .outcome = BG_ERRORED,
                       .time = bg_timestamp(run->arena),
                       .commit = gate.commit};
}

bool bg_ctest_save_error(const bg_ctest_run *run, const char *suite, const char *name,
                         const char *message, bg_error *err) {
    bg_result result = error_of(run, suite, name, message);
    return bg_result_save(run->results, &result, err);
}

static bool load(const bg_ctest_run *run, bg_result_set *set, bg_error *err) {
    return bg_results_load_run(run->arena, run->results, set, err);
}

/* The tests that have a result, by the names that `started` and ctest give them; sorted. */
static bg_strings answered_tests(bg_arena *arena, const bg_results *results) {
    bg_strings tests = {0};
    BG_EACH (result, *results) {
        const char *suite = bg_suite_text(arena, result);
        BG_ADD_WORDS(arena, &tests, bg_format(arena, "%s/", suite),
                     bg_format(arena, "%s/%s", suite, result->name),
                     bg_format(arena, "%s/%s", result->suite, result->name));
    }
    return bg_sorted(arena, &tests);
}

static bool save_missing(const bg_ctest_run *run, const bg_results *results, judging *how,
                         bg_error *err) {
    bg_strings answered = answered_tests(run->arena, results);
    BG_EACH (test, how->due) {
        if (bg_strings_have(&answered, *test)) continue;
        char *name = bg_copy(run->arena, *test);
        const char *suite = strsep(&name, "/");
        how->saved++;
        if (!bg_ctest_save_error(run, suite, name && *name ? name : "(list of cases)",
                                 "its test left no result; ctest --output-on-failure shows why. A "
                                 "launcher must run its command where the build folder is shared",
                                 err))
            return false;
    }
    return true;
}

static bool save_stricter(const bg_ctest_run *run, const bg_results *results, judging *how,
                          bg_error *err) {
    BG_EACH (result, *results) {
        bg_outcome due = bg_outcome_of(result, how->strict);
        if (due <= result->outcome) continue;
        bg_result whole;
        if (!bg_result_read(run->arena, bg_result_path(run->arena, run->results, result), &whole,
                            err))
            return false;
        whole.outcome = due;
        how->saved++;
        if (!bg_result_save(run->results, &whole, err)) return false;
    }
    return true;
}

/* True if a case failed in a way that no second opinion can overrule. */
static bool has_final_failure(const bg_results *results) {
    BG_EACH (result, *results)
        if (!bg_is_doubted(result) &&
            bg_job_status_of(&(bg_results){.items = result, .count = 1}, false) == BG_JOB_FAILED)
            return true;
    return false;
}

/* Why a run has failed whatever becomes of its cases, or NULL. */
static const char *shortfall(const bg_results *results, const judging *how) {
    if (how->is_cut_short && !has_final_failure(results))
        return "ctest stopped before the closing step, so cases may be missing";
    if (bg_job_status_of(results, false) == BG_JOB_FAILED) return NULL;
    return bg_job_status_of(results, how->strict) == BG_JOB_FAILED
               ? "nothing was measured, and strict mode does not pass without measuring"
               : NULL;
}

/* What is found is saved, so that a report that merges this job with others shows it too. */
static bool load_and_audit(const bg_ctest_run *run, judging *how, bg_result_set *set,
                           bg_error *err) {
    if (!load(run, set, err) || !save_missing(run, &set->current, how, err) ||
        !save_stricter(run, &set->current, how, err))
        return false;
    if (how->saved && !load(run, set, err)) return false;
    const char *cause = shortfall(&set->current, how);
    if (cause && !(bg_ctest_save_error(run, BG_GATE_SUITE, "closing step", cause, err) &&
                   load(run, set, err)))
        return false;
    bg_results_audit(run->arena, set, how->strict);
    return true;
}

/* Tells a CI job that building the target branch is worth its while. */
static bool save_doubts(const bg_ctest_run *run, const bg_results *results, bg_error *err) {
    bg_buffer text;
    bg_buffer_open(&text);
    BG_EACH (result, *results)
        if (bg_is_doubted(result))
            fprintf(text.file, "%s/%s\n", bg_suite_text(run->arena, result), result->name);
    const char *lines = bg_buffer_close(&text, run->arena);
    return !*lines || bg_file_replace(bg_format(run->arena, "%s/doubts.txt", run->folder), lines,
                                      text.length, BG_CACHED, err);
}

static bool add_notes(const bg_ctest_run *run, bg_result_set *set, bg_error *err) {
    bg_strings suites = bg_lines_of(run->arena, run->suites);
    const char *orphans = bg_orphaned_baselines(run->arena, &suites);
    if (orphans) *BG_PUSH(run->arena, set->notes) = orphans;
    return bg_results_save_notes(run->results, &set->notes, err);
}

bg_job_status bg_ctest_judge(const bg_ctest_run *run, bool strict, bool is_hook, bg_error *err) {
    judging how = {strict, bg_is_folder(run->shared), .due = bg_lines_of(run->arena, run->started)};
    how.is_cut_short = is_hook && how.closes && bg_lines_of(run->arena, run->suites).count;
    bg_strings failed = is_hook ? bg_ctest_failed_tests(run) : (bg_strings){0};
    bg_add_arguments(run->arena, &how.due, &failed);
    bg_result_set set;
    bool ok = load_and_audit(run, &how, &set, err) && add_notes(run, &set, err) &&
              (!how.closes || save_doubts(run, &set.current, err));
    if (how.closes) bg_ctest_run_close(run);
    bool are_written = is_hook && !how.closes && !how.saved;
    for (size_t i = 0; ok && !are_written && i < BG_COUNT(reports); i++)
        ok = bg_report_save(reports[i].write, &set,
                            bg_format(run->arena, "%s/%s", run->folder, reports[i].name), err);
    if (!ok) return BG_JOB_REFUSED;
    bg_report_summary(run->arena, &set, stdout);
    printf("Reports: %s/junit.xml, summary.md and report.html\n", run->folder);
    return bg_job_status_of(&set.current, strict);
}
