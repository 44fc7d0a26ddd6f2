/* What one run of a project's own pytest tests left in its folder. benchgate/marks.py writes it. */
#ifndef BG_SOURCE_PYTEST_TESTS_RUN_H
#define BG_SOURCE_PYTEST_TESTS_RUN_H

#include "source/trace/tests.h"

typedef struct {
    const char *name, *status, *message;
    size_t order;
} bg_test_outcome;

typedef struct {
    bg_tests_trace trace;
    BG_LIST(bg_test_outcome) outcomes; /* each test's last, sorted by name */
    const char *mistake;               /* that spoils all of its tests, or NULL */
} bg_pytest_run;

bg_pytest_run bg_pytest_run_read(bg_arena *arena, const char *folder, const bg_strings *sources);

/* False if the test never began. The run names no device. */
bool bg_pytest_run_of(bg_arena *arena, const bg_pytest_run *all, const char *name, bg_run *run);

/* How many of the `kernels`, which are sorted bare names, the runs launched, as a sentence. */
const char *bg_kernels_launched(bg_arena *arena, const bg_strings *kernels, const bg_runs *runs);

#endif
