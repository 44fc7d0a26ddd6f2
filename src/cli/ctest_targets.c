/* The two build targets. Each starts a command for every suite, and goes on past one that fails. */
#include "base/file.h"
#include "cli/ctest.h"

bg_job_status bg_ctest_update(bg_step *s) {
    bg_suites suites = {0};
    if (!bg_suites_read(&s->project, &suites, s->err)) return BG_JOB_REFUSED;
    bg_strings more = bg_variable_words(s->arena, "BENCHGATE_UPDATE_ARGS");
    const char *failed = "";
    bool has_recorded = false;
    BG_EACH (suite, suites) {
        printf("-- Recording %s\n", suite->stem);
        bg_strings command =
            bg_ctest_command_for(s, suite, !bg_same(suite->kind, "binary"), "update");
        BG_ADD_WORDS(s->arena, &command, "--prune", "--refresh");
        if (suite->keeps_warm) BG_ADD_WORDS(s->arena, &command, "--keep-warm");
        bg_add_arguments(s->arena, &command, &more);
        int status = bg_ctest_spawn(s->arena, command, 0);
        has_recorded |= status == 0;
        if (status != 0 && status != 77)
            failed = bg_format(s->arena, "%s%s%s", failed, *failed ? ", " : "", suite->stem);
    }
    if (*failed) return BG_REFUSE(s->cli, "Not every case was recorded in: %s", failed);
    return has_recorded ? BG_JOB_PASSED
                        : BG_REFUSE(s->cli, "Nothing was recorded: every case was skipped");
}

static bool has_doubts(const bg_results *results, const bg_suite *suite) {
    BG_EACH (result, *results)
        if (bg_wants_second_opinion(result) &&
            (!suite ||
             (bg_same(result->suite, suite->name) && bg_same(result->variant, suite->variant))))
            return true;
    return false;
}

/* This target's status replaces ctest's, so a test that failed with no result must still count. */
static const char *other_failure(const bg_step *s, const bg_results *results) {
    bg_strings answered = {0}, failed = bg_ctest_failed_tests(&s->project);
    BG_ADD_WORDS(s->arena, &answered, "benchgate:end");
    BG_EACH (result, *results) {
        const char *const names[] = {result->name, BG_ALL_CASES};
        for (size_t i = 0; i < BG_COUNT(names); i++)
            BG_ADD_WORDS(s->arena, &answered, bg_format(s->arena, "%s/%s", result->suite, names[i]),
                         bg_format(s->arena, "%s@%s/%s", result->suite,
                                   bg_or_empty(result->variant), names[i]));
    }
    answered = bg_sorted(s->arena, &answered);
    BG_EACH (test, failed)
        if (!bg_strings_have(&answered, *test)) return *test;
    return NULL;
}

bg_job_status bg_ctest_second_opinion(bg_step *s) {
    s->run = bg_ctest_run_named(&s->project, NULL); /* even if a test has started this */
    if (bg_file_absent(s->run.results))
        return BG_REFUSE(s->cli, "There is no run to give an opinion on: start with ctest -L perf");
    if (bg_file_absent(bg_format(s->arena, "%s/junit.xml", s->project.folder)))
        return BG_REFUSE(
            s->cli,
            "The last run did not finish, so cases may be missing: run ctest -L perf again");
    bg_suites suites = {0};
    bg_result_set set;
    if (!bg_suites_read(&s->project, &suites, s->err) ||
        !bg_results_load_run(s->arena, s->run.results, &set, s->err))
        return BG_JOB_REFUSED;
    bg_results_let_time_overrule(s->arena, &set);
    BG_EACH (suite, suites) {
        if (!has_doubts(&set.current, suite)) continue;
        if (!suite->compare)
            return BG_REFUSE(
                s->cli, "Set BENCHGATE_COMPARE to a folder in which the target branch was built");
        printf("-- Comparing %s with the build in %s\n", suite->stem, suite->compare);
        /* Its status does not matter: what it could not overrule stays in the results. */
        bg_ctest_spawn(s->arena, bg_ctest_command_for(s, suite, true, "second-opinion"), 0);
    }
    bg_job_status status = bg_ctest_judge(s, false, &set);
    if (status == BG_JOB_REFUSED) return status;
    if (status == BG_JOB_FAILED) return BG_REFUSE(s->cli, "The gate has failed");
    if (has_doubts(&set.current, NULL))
        return BG_REFUSE(s->cli, "The gate has failed: what was unsure could not be compared");
    const char *other = other_failure(s, &set.current);
    return other
               ? BG_REFUSE(s->cli,
                           "The cases have passed, but ctest has other failures, such as %s", other)
               : BG_JOB_PASSED;
}
