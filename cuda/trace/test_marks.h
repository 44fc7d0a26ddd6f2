/* Which of a project's tests this process is running: see protocol/trace_file.h. Calls must not
 * overlap with each other or with the writer's. */
#ifndef BG_TRACE_TEST_MARKS_H
#define BG_TRACE_TEST_MARKS_H

#include <stdbool.h>
#include <stdint.h>

/* True in a child that a GoogleTest program has made of itself, which is meant to die. */
bool bg_is_death_test(void);

/* Reads the environment. True if the process runs tests. */
bool bg_tests_start(void);

/* NULL ends the test. This may come before the trace file's beginning. */
void bg_test_begin(const char *name, uint64_t attempt);

/* The current test's definition, or 0. */
uint32_t bg_test_number(void);

#endif
