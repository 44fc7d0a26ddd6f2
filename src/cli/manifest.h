/* What a project's calls of benchgate_add_*() declared, read from the manifests that CMake wrote.
 */
#ifndef BG_CLI_MANIFEST_H
#define BG_CLI_MANIFEST_H

#include "base/path.h"
#include "source/program.h"

typedef struct {
    bg_arena *arena;
    const char *folder; /* BUILD/benchgate */
    const char *config;
    const char *build, *source, *ctest;
    bg_strings labels;        /* for each suite, its tests' as a CMake list; empty if it has none */
    const char *spec_fixture; /* that of a test which generates a resource file, or NULL */
    bool asks_for_gpus, uses_rapids;
} bg_project;

/* One suite, with the environment's overrides. */
typedef struct {
    size_t id;        /* from 1 */
    const char *call; /* "benchgate_add_suite(kernels)" */
    const char *kind, *name, *variant, *baselines;
    const char *stem;   /* NAME, or NAME@VARIANT */
    const char *folder; /* of the build, where it was declared */
    bg_program program; /* all that no option says */
    bg_strings options;
    bg_strings judge, launcher;   /* commands */
    const char *compare, *python; /* each optional */
    bool keeps_warm;
    bool is_one_test; /* existing tests or compiled kernels, which are many and judged together */
} bg_suite;
typedef BG_LIST(bg_suite) bg_suites;

bool bg_project_read(bg_arena *arena, const char *folder, const char *config, bg_project *project,
                     bg_error *err);
bool bg_suite_read(const bg_project *project, size_t id, bg_suite *suite, bg_error *err);
bool bg_suites_read(const bg_project *project, bg_suites *suites, bg_error *err);

/* The items of a CMake list, but for empty ones. */
bg_strings bg_cmake_list(bg_arena *arena, const char *text);

/* The words of an environment variable, which quotes and backslashes group as in a shell. */
bg_strings bg_variable_words(bg_arena *arena, const char *variable);

#endif
