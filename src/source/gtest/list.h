/* The tests of a GoogleTest program, 1.10 or later. */
#ifndef BG_SOURCE_GTEST_LIST_H
#define BG_SOURCE_GTEST_LIST_H

#include "source/existing.h"

typedef struct {
    const char *name;
    const char *parameters; /* its type and value, as they are printed */
    const char *file;       /* or NULL */
    size_t line;
} bg_gtest;
typedef BG_LIST(bg_gtest) bg_gtests;

/* A process of the program with its arguments. GoogleTest's flags among them become the variables
 * of the same meaning, which the caller can then override in any release. */
bg_process bg_gtest_process(bg_arena *arena, const bg_program *program, bg_scratch *scratch);

/* The tests that its filter and shard leave, disabled ones too. `end` is that of the listing. */
bool bg_gtest_list(bg_arena *arena, bg_process *process, const bg_scratch *scratch,
                   bg_gtests *tests, bg_process_end *end, bg_error *err);

/* The hash of the test's own text and parameters. NULL where its file cannot be read, so that a
 * machine without the source still compares it. */
const char *bg_gtest_identity(bg_text_reader *reader, const bg_program *program,
                              const bg_gtest *test);

#endif
