#include "harness/assertions.h"

/* Public functions of GoogleTest, by their names in the C++ ABI. They are weak, so they are NULL in
 * a program without it. No header could do this: the assertion may be in any of the files. */
#define WEAK(symbol) __asm__(symbol) __attribute__((weak))
bool bg_gtest_has_fatal_failure(void) WEAK("_ZN7testing4Test15HasFatalFailureEv");
bool bg_gtest_has_nonfatal_failure(void) WEAK("_ZN7testing4Test18HasNonfatalFailureEv");
bool bg_gtest_is_skipped(void) WEAK("_ZN7testing4Test9IsSkippedEv");
void *bg_gtest_instance(void) WEAK("_ZN7testing8UnitTest11GetInstanceEv");
void *bg_gtest_result_outside_tests(void *instance)
    WEAK("_ZNK7testing8UnitTest18ad_hoc_test_resultEv");
int bg_gtest_part_count(void *result) WEAK("_ZNK7testing10TestResult16total_part_countEv");

static _Thread_local bg_case *running;

/* Rises with every failure and skip. Outside a test they are never cleared, so an earlier case's
 * remain. */
static int gtest_parts(void) {
    return bg_gtest_instance && bg_gtest_result_outside_tests && bg_gtest_part_count
               ? bg_gtest_part_count(bg_gtest_result_outside_tests(bg_gtest_instance()))
               : 0;
}

static int gtest_failures(void) {
    if (!bg_gtest_has_fatal_failure || !bg_gtest_has_nonfatal_failure) return 0;
    return bg_gtest_has_fatal_failure() || bg_gtest_has_nonfatal_failure() ? 1 + gtest_parts() : 0;
}

void bg_call_watching_assertions(bg_case *c, void (*caller)(bg_case *, bg_case_fn)) {
    bg_case *outer = running;
    int failures = gtest_failures(), parts = gtest_parts();
    running = c;
    caller(c, c->family->run);
    running = outer;
    if (gtest_parts() > parts && bg_gtest_is_skipped && bg_gtest_is_skipped())
        bg_unsupported(c, "the case called GTEST_SKIP()");
    if (gtest_failures() == failures) return;
    if (bg_was_skipped(c)) c->run.status = BG_RUN_OK; /* a skip must not hide it */
    bg_case_end(c, BG_RUN_WRONG,
                "a GoogleTest assertion failed. To see it here, include <benchgate/gtest.hpp> in "
                "any file of the suite");
}

void bg_report_assertion(const char *failure, const char *file, int line) {
    bg_case *c = running;
    if (!c) return;
    if (c->call.stage == BG_CHECKING && c->call.ready_to_check) c->call.checks++;
    if (failure && file)
        bg_case_end(c, BG_RUN_WRONG, "%s:%d: %s", file, line, failure);
    else if (failure)
        bg_case_end(c, BG_RUN_WRONG, "%s", failure);
}

void bg_report_skip(const char *reason) {
    if (running) bg_unsupported(running, "%s", *reason ? reason : "the case skipped itself");
}
