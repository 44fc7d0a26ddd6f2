/* The identity of a test that only CTest knows: its parameters, and the source that is its own. */
#ifndef BG_SOURCE_CTEST_OWN_SOURCE_H
#define BG_SOURCE_CTEST_OWN_SOURCE_H

#include "source/ctest/tests.h"

/* The GoogleTest test that this one runs, if it is as gtest_discover_tests() makes them; or NULL.
 */
const char *bg_single_gtest(const bg_test *test);

/* One for each of the tests, in their order. It is NULL where the test's source is not here, so
 * that a machine with only the built programs still compares it. */
bg_strings bg_test_identities(bg_arena *arena, const bg_program *program, const bg_tests *tests);

#endif
