/* The tests of a build folder, as CTest knows them. */
#ifndef BG_SOURCE_CTEST_TESTS_H
#define BG_SOURCE_CTEST_TESTS_H

#include "source/program.h"

typedef struct {
    const char *name;
    bg_strings command; /* empty if its program is not built */
    const char *folder;
    bg_strings environment;   /* its ENVIRONMENT, as it was given */
    bg_strings modifications; /* its ENVIRONMENT_MODIFICATION */
    bg_strings fixtures;      /* that it requires */
    bg_strings pass_patterns, fail_patterns, skip_patterns;
    int skip_status; /* or -1 */
    bool is_disabled, will_fail;
} bg_test;
typedef BG_LIST(bg_test) bg_tests;

/* A process of ctest for the build folder that is the program's path. It starts in the scratch
 * folder, which the caller closes, and reads the CMake code `after` behind the build's own, in
 * which `bg_is_asked` keeps the gate's tests out. Only if it `is_the_builds` does it run the
 * project's hooks and write the build's logs. */
bg_process bg_ctest_process(bg_arena *arena, const bg_program *program, const char *after,
                            bool is_the_builds, bg_scratch *scratch);

/* `text` as one argument in CMake code. */
const char *bg_cmake_word(bg_arena *arena, const char *text);

/* The tests that these arguments of ctest select. */
bool bg_ctest_list(bg_arena *arena, const bg_program *program, const bg_strings *arguments,
                   bg_tests *tests, bg_error *err);

/* The program with the test's command, folder and environment. The test must have a command. */
bg_program bg_test_program(bg_arena *arena, const bg_program *program, const bg_test *test);

/* meaning.c: what CTest would make of a process of this test that exited by itself, and why. */
bg_status bg_test_outcome(bg_arena *arena, const bg_test *test, const bg_process_end *end,
                          const char **why);

#endif
