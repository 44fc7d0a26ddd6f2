/* What became of a project's own pytest tests, as benchgate/marks.py writes it into a folder. */
#ifndef BG_SOURCE_PYTEST_OUTCOMES_H
#define BG_SOURCE_PYTEST_OUTCOMES_H

#include "profile/run.h"

typedef struct {
    const char *name, *status, *message;
    size_t order;
} bg_pytest_outcome;
typedef BG_LIST(bg_pytest_outcome) bg_pytest_outcomes;

/* Each test's last, sorted by name. */
bg_pytest_outcomes bg_pytest_outcomes_read(bg_arena *arena, const char *folder);

/* A run with only the test's name, status and message. It has no name if the test never began. */
bg_run bg_pytest_outcome_of(bg_arena *arena, const bg_pytest_outcomes *all, const char *name);

#endif
