#include "cli/manifest.h"

#include "base/file.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Keywords of the CMake functions, and the options that they stand for. */
static const char *const options[][2] = {{"KIND", "kind"},
                                         {"DEVICE", "device"},
                                         {"UNSUPPORTED", "unsupported"},
                                         {"TIMEOUT", "timeout"},
                                         {"HIGHER_IS_BETTER", "higher-is-better"},
                                         {"LOWER_IS_BETTER", "lower-is-better"}};

/* A manifest's records, in order. BenchgateProject.cmake gives their form. */
static bool read_records(bg_arena *arena, const char *path, bg_facts *records, bg_error *err) {
    size_t length = 0;
    char *rest = bg_file_read(arena, path, 64 * BG_MIB, &length, err);
    if (!rest) return BG_FAIL(err, "%s; run cmake again", err->message);
    for (char *value = NULL; (value = strsep(&rest, "\x1e"));) {
        const char *key = strsep(&value, "\x1f");
        if (value) *BG_PUSH(arena, *records) = (bg_fact){key, value};
    }
    return true;
}

static bg_strings all_of(bg_arena *arena, const bg_facts *records, const char *key) {
    bg_strings values = {0};
    BG_EACH (record, *records)
        if (bg_same(record->name, key)) *BG_PUSH(arena, values) = record->value;
    return values;
}

/* NULL if there is none, or it is empty. A variable of the environment may override it. */
static const char *last_of(const bg_facts *records, const char *key, const char *variable) {
    const char *value = variable ? getenv(variable) : NULL;
    if (value && *value) return value;
    BG_EACH (record, *records)
        if (bg_same(record->name, key)) value = record->value;
    return value && *value ? value : NULL;
}

static bool is_on(const bg_facts *records, const char *key) {
    return bg_same(last_of(records, key, NULL), "TRUE");
}

bg_strings bg_cmake_list(bg_arena *arena, const char *text) {
    bg_strings items = {0};
    char *rest = bg_copy(arena, bg_or_empty(text));
    for (const char *item = NULL; (item = strsep(&rest, ";"));)
        if (*item) *BG_PUSH(arena, items) = item;
    return items;
}

bg_strings bg_variable_words(bg_arena *arena, const char *variable) {
    bg_strings words = {0};
    const char *at = bg_or_empty(getenv(variable));
    char *out = bg_arena_alloc(arena, strlen(at) + 1, 1);
    for (; *(at += strspn(at, BG_SPACE)); out++) {
        *BG_PUSH(arena, words) = out;
        for (char quote = 0; *at && (quote || !strchr(BG_SPACE, *at)); at++) {
            if (*at == '\\' && quote != '\'' && at[1])
                *out++ = *++at;
            else if (quote ? *at == quote : strchr("'\"", *at) != NULL)
                quote ^= *at;
            else
                *out++ = *at;
        }
    }
    return words;
}

bool bg_project_read(bg_arena *arena, const char *folder, const char *config, bg_project *project,
                     bg_error *err) {
    bg_facts records = {0};
    if (!read_records(arena, bg_format(arena, "%s/suites/manifest", folder), &records, err))
        return false;
    *project = (bg_project){arena,
                            folder,
                            config,
                            last_of(&records, "build", NULL),
                            last_of(&records, "source", NULL),
                            last_of(&records, "ctest", NULL),
                            all_of(arena, &records, "suite"),
                            last_of(&records, "spec-fixture", NULL),
                            is_on(&records, "asks-for-gpus"),
                            is_on(&records, "uses-rapids")};
    return project->labels.count || BG_FAIL(err, "%s has no suites; run cmake again", folder);
}

static bg_program program_of(const bg_project *project, const bg_facts *records) {
    bg_arena *arena = project->arena;
    bg_program program = {.path = bg_or_empty(last_of(records, "program", NULL)),
                          .arguments = all_of(arena, records, "ARGS"),
                          .volatile_arguments = all_of(arena, records, "VOLATILE_ARGS"),
                          .launcher = bg_cmake_list(arena, last_of(records, "emulator", NULL)),
                          .environment = all_of(arena, records, "ENVIRONMENT"),
                          .test = last_of(records, "test", NULL),
                          .ctest = project->ctest,
                          .config = bg_copy_optional(arena, project->config),
                          .name = last_of(records, "NAME", NULL),
                          .shares_process = is_on(records, "shares-process")};
    BG_ADD_WORDS(arena, &program.roots, project->source, project->build);
    bg_strings command = all_of(arena, records, "COMMAND"),
               sources = all_of(arena, records, "SOURCE");
    for (size_t i = 1; i < command.count; i++)
        *BG_PUSH(arena, program.arguments) = command.items[i];
    BG_EACH (source, sources)
        *BG_PUSH(arena, program.sources) =
            bg_path_from(arena, last_of(records, "called-from", NULL), *source);
    const char *label = last_of(records, "LABEL", NULL), *regex = last_of(records, "REGEX", NULL);
    if (label) BG_ADD_WORDS(arena, &program.arguments, "-L", label);
    if (regex) BG_ADD_WORDS(arena, &program.arguments, "-R", regex);
    const char *folder = last_of(records, "WORKING_DIRECTORY", NULL);
    const char *built_in = last_of(records, "built-in", NULL);
    if (folder || command.count || bg_same(last_of(records, "KIND", NULL), "pytest"))
        program.folder = folder ? bg_path_from(arena, built_in, folder) : built_in;
    return program;
}

bool bg_suite_read(const bg_project *project, size_t id, bg_suite *suite, bg_error *err) {
    bg_arena *arena = project->arena;
    char *path =
        bg_format(arena, "%s/suites/%zu/manifest-%s", project->folder, id, project->config);
    for (char *letter = path + strlen(path) - strlen(project->config); *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    bg_facts records = {0};
    if (!read_records(arena, path, &records, err)) return false;
    *suite =
        (bg_suite){.id = id,
                   .call = last_of(&records, "call", NULL),
                   .kind = last_of(&records, "KIND", NULL),
                   .variant = last_of(&records, "VARIANT", "BENCHGATE_VARIANT"),
                   .baselines = bg_path_from(arena, last_of(&records, "called-from", NULL),
                                             bg_or_empty(last_of(&records, "BASELINES", NULL))),
                   .folder = bg_or_empty(last_of(&records, "built-in", NULL)),
                   .program = program_of(project, &records),
                   .judge = bg_cmake_list(arena, last_of(&records, "judge", NULL)),
                   .launcher = bg_variable_words(arena, "BENCHGATE_LAUNCHER"),
                   .compare = last_of(&records, "compare", "BENCHGATE_COMPARE"),
                   .python = last_of(&records, "python", "BENCHGATE_PYTHON"),
                   .keeps_warm = is_on(&records, "keeps-warm")};
    if (suite->compare) suite->compare = bg_path_from(arena, getenv("PWD"), suite->compare);
    if (!suite->launcher.count)
        suite->launcher = bg_cmake_list(arena, last_of(&records, "launcher", NULL));
    suite->is_one_test = bg_is_among(bg_or_empty(suite->kind), "ctest gtest binary");
    suite->name = bg_one_line(arena, bg_program_name(&suite->program));
    if (bg_same(suite->kind, "pytest")) suite->program.name = suite->name; /* or it finds its own */
    suite->stem =
        suite->variant ? bg_format(arena, "%s@%s", suite->name, suite->variant) : suite->name;
    BG_EACH (record, records)
        for (size_t i = 0; i < BG_COUNT(options); i++)
            if (bg_same(record->name, options[i][0]))
                *BG_PUSH(arena, suite->options) =
                    bg_format(arena, "--%s=%s", options[i][1], record->value);
    return suite->judge.count || BG_FAIL(err, "%s is incomplete; run cmake again", path);
}

bool bg_suites_read(const bg_project *project, bg_suites *suites, bg_error *err) {
    for (size_t id = 1; id <= project->labels.count; id++)
        if (!bg_suite_read(project, id, BG_PUSH(project->arena, *suites), err)) return false;
    return true;
}
