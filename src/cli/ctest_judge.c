/* The verdict on a whole CTest run. It rests on the plans and the results alone: a launcher may
 * have lost a test's exit status, or its strict mode, or never have started it. */
#include "base/clock.h"
#include "base/file.h"
#include "cli/ctest.h"
#include "gate/commands.h"
#include "gate/history.h"
#include "process/broker.h"
#include "report/report.h"

#include <unistd.h>

static const struct {
    const char *name;
    bg_report_fn *write;
} reports[] = {{"report.html", bg_report_html},
               {"summary.md", bg_report_markdown},
               {"code-quality.json", bg_report_code_quality},
               {"junit.xml", bg_report_junit}};

static const char CUT_SHORT[] = "ctest stopped before the closing step, so cases may be missing";
static const char NOT_MEASURED[] =
    "nothing was measured, and strict mode does not pass without measuring";

/* Saved, so that a report that merges this job with others shows it too. */
static bool save_stricter(const bg_step *s, const bg_results *results) {
    BG_EACH (result, *results) {
        bg_outcome due = bg_outcome_of(result, s->strict);
        if (due <= result->outcome) continue;
        bg_result whole;
        if (!bg_result_read(s->arena, bg_result_path(s->arena, s->run.results, result), &whole,
                            s->err))
            return false;
        whole.outcome = due;
        if (!bg_result_save(s->run.results, &whole, s->err)) return false;
    }
    return true;
}

/* True if a case failed in a way that no second opinion can overrule. */
static bool has_final_failure(const bg_results *results) {
    BG_EACH (result, *results)
        if (result->outcome >= BG_FAILED && !bg_wants_second_opinion(result)) return true;
    return false;
}

/* Why a run has failed whatever becomes of its cases, or NULL. What is unsure may yet be settled.
 */
static const char *shortfall(const bg_step *s, const bg_result_set *set, bool is_cut_short) {
    if (is_cut_short && !has_final_failure(&set->current)) return CUT_SHORT;
    BG_EACH (result, set->current)
        if (result->outcome >= BG_FAILED || result->judgement.verdict == BG_UNSURE) return NULL;
    return bg_job_status_of(&set->current, s->strict) == BG_JOB_FAILED ? NOT_MEASURED : NULL;
}

static bool load(const bg_step *s, bg_result_set *set) {
    if (!bg_results_load_run(s->arena, s->run.results, set, s->err)) return false;
    bg_results_let_time_overrule(s->arena, set);
    return true;
}

/* Until it is closed, a run's plans owe every case and the closing step. */
static bool close_run(const bg_step *s, const bg_suites *suites, bool is_hook, bg_result_set *set) {
    bg_plan own = bg_ctest_own_plan(s);
    own.cases.count = 0;
    const char *orphans = bg_orphaned_baselines(s->arena, suites);
    if (orphans) *BG_PUSH(s->arena, own.notes) = orphans;
    bool is_cut_short = is_hook && !bg_file_absent(bg_format(s->arena, "%s/begun", s->run.shared));
    bg_brokers_end(s->run.shared);
    bg_remove_tree(s->run.shared);
    if (!bg_plan_save(s->run.results, &own, s->err) || !load(s, set)) return false;
    bg_result error = bg_plan_error(&own, BG_CLOSING_STEP, shortfall(s, set, is_cut_short));
    error.time = bg_timestamp(s->arena);
    return !error.judgement.message ||
           (bg_result_save(s->run.results, &error, s->err) && load(s, set));
}

/* Tells a CI job that building the target branch is worth its while. */
static bool save_doubts(const bg_step *s, const bg_results *results) {
    const char *path = bg_format(s->arena, "%s/doubts.txt", s->project.folder);
    bg_buffer text;
    bg_print_doubts(s->arena, results, bg_buffer_open(&text));
    const char *lines = bg_buffer_close(&text, s->arena);
    if (*lines) return bg_file_replace(path, lines, text.length, BG_CACHED, s->err);
    unlink(path);
    return true;
}

/* One command accepts the whole run, if its suites keep their baselines in one folder. */
static void add_history(const bg_step *s, const bg_suites *suites, bg_result_set *set) {
    const char *baselines = suites->items->baselines;
    BG_EACH (suite, *suites)
        if (!bg_same(suite->baselines, suites->items->baselines)) baselines = NULL;
    if (baselines)
        set->accept = bg_accept_command(s->arena, s->cli->judge, s->run.results, baselines);
    bg_results_add_past(s->arena, baselines, &set->current);
}

bg_job_status bg_ctest_judge(bg_step *s, bool is_hook, bg_result_set *set) {
    bg_suites suites = {0};
    if (!bg_suites_read(&s->project, &suites, s->err)) return BG_JOB_REFUSED;
    /* With more shards than cases, some have nothing to measure. */
    if (bg_ctest_was_dealt_nothing(s)) s->strict = false;
    bg_strings failed = is_hook ? bg_ctest_failed_tests(&s->project) : (bg_strings){0};
    bool closes = s->run.name && bg_is_folder(s->run.shared);
    if ((s->run.name && !bg_ctest_narrow_plans(s, &failed)) ||
        !(closes ? close_run(s, &suites, is_hook, set) : load(s, set)) ||
        !save_stricter(s, &set->current))
        return BG_JOB_REFUSED;
    bg_results_audit(s->arena, set, s->strict);
    add_history(s, &suites, set);
    bool ok = save_doubts(s, &set->current);
    /* After the closing step, only a test that ctest could not start is news. */
    for (size_t i = 0; (closes || !is_hook || failed.count) && i < BG_COUNT(reports); i++)
        ok = ok && bg_report_save(reports[i].write, set,
                                  bg_format(s->arena, "%s/%s", s->project.folder, reports[i].name),
                                  s->err);
    if (!ok) return BG_JOB_REFUSED;
    bg_report_summary(s->arena, set, stdout);
    printf("Reports: %s/junit.xml, summary.md and report.html\n", s->project.folder);
    return bg_job_status_of(&set->current, s->strict);
}
