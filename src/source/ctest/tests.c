#include "source/ctest/tests.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "source/builds.h"
#include "source/foreign/json.h"

#include <string.h>
#include <unistd.h>

#define ASKED "set(bg_is_asked TRUE)\n"
#define SETTINGS "DartConfiguration.tcl"

const char *bg_cmake_word(bg_arena *arena, const char *text) {
    bg_buffer word;
    fputc('"', bg_buffer_open(&word));
    for (; *text; text++)
        fprintf(word.file, "%s%c", strchr("\\\"$", *text) ? "\\" : "", *text);
    fputc('"', word.file);
    return bg_buffer_close(&word, arena);
}

static void write_file(bg_arena *arena, bg_process *process, const char *name, const char *text) {
    bg_error err;
    if (!process->refusal && !bg_file_replace(bg_path_from(arena, process->folder, name), text,
                                              strlen(text), BG_CACHED, &err))
        process->refusal = bg_copy(arena, err.message);
}

bg_process bg_ctest_process(bg_arena *arena, const bg_program *program, const char *after,
                            bool is_the_builds, bg_scratch *scratch) {
    bg_process process = bg_program_process_in(arena, program, scratch);
    const char *folder = bg_absolute(arena, program->path), *ctest = program->ctest;
    if (!ctest)
        ctest = bg_cache_entry(arena, bg_build_folder(arena, folder), "CMAKE_CTEST_COMMAND");
    process.argv = (bg_strings){0};
    BG_ADD_WORDS(arena, &process.argv, ctest && access(ctest, X_OK) == 0 ? ctest : "ctest");
    if (*bg_or_empty(program->config)) BG_ADD_WORDS(arena, &process.argv, "-C", program->config);
    process.folder = scratch->folder;
    const char *word = bg_cmake_word(arena, folder);
    write_file(arena, &process, "CTestTestfile.cmake",
               bg_format(arena, ASKED "subdirs(%s)\n%s", word, after));
    write_file(
        arena, &process, "CTestCustom.cmake",
        bg_format(
            arena,
            ASKED "set(bg_folder %s)\ninclude(\"${bg_folder}/CTestCustom.cmake\" OPTIONAL)\n%s",
            word,
            is_the_builds ? "" : "set(CTEST_CUSTOM_PRE_TEST)\nset(CTEST_CUSTOM_POST_TEST)\n"));
    /* include(CTest) leaves settings such as the timeout, and a folder that ctest would go to. */
    const char *settings = bg_file_read(arena, bg_path_from(arena, folder, SETTINGS), BG_MIB,
                                        &(size_t){0}, &(bg_error){0});
    if (settings)
        write_file(arena, &process, SETTINGS,
                   bg_format(arena, "%s\nBuildDirectory: %s\n", settings, scratch->folder));
    const char *history = bg_path_from(arena, folder, "Testing");
    if (is_the_builds && !bg_file_absent(history) &&
        symlink(history, bg_path_from(arena, scratch->folder, "Testing")) != 0)
        process.refusal = "no link can be made in the temporary folder";
    return process;
}

static bg_strings strings_of(bg_arena *arena, json_object *array) {
    bg_strings strings = {0};
    for (size_t i = 0; i < bg_json_length(array); i++)
        BG_ADD_WORDS(arena, &strings,
                     bg_copy(arena, bg_or_empty(json_object_get_string(bg_json_at(array, i)))));
    return strings;
}

static json_object *property(json_object *test, const char *name) {
    json_object *all = bg_json_get(test, "properties");
    for (size_t i = 0; i < bg_json_length(all); i++)
        if (bg_same(bg_json_text(bg_json_at(all, i), "name"), name))
            return bg_json_get(bg_json_at(all, i), "value");
    return NULL;
}

static bg_test test_of(bg_arena *arena, json_object *test) {
    json_object *skip = property(test, "SKIP_RETURN_CODE");
    return (bg_test){.name = bg_copy(arena, bg_or_empty(bg_json_text(test, "name"))),
                     .command = strings_of(arena, bg_json_get(test, "command")),
                     .folder = bg_copy_optional(
                         arena, json_object_get_string(property(test, "WORKING_DIRECTORY"))),
                     .environment = strings_of(arena, property(test, "ENVIRONMENT")),
                     .modifications = strings_of(arena, property(test, "ENVIRONMENT_MODIFICATION")),
                     .fixtures = strings_of(arena, property(test, "FIXTURES_REQUIRED")),
                     .pass_patterns = strings_of(arena, property(test, "PASS_REGULAR_EXPRESSION")),
                     .fail_patterns = strings_of(arena, property(test, "FAIL_REGULAR_EXPRESSION")),
                     .skip_patterns = strings_of(arena, property(test, "SKIP_REGULAR_EXPRESSION")),
                     .skip_status = skip ? json_object_get_int(skip) : -1,
                     .is_disabled = json_object_get_boolean(property(test, "DISABLED")),
                     .will_fail = json_object_get_boolean(property(test, "WILL_FAIL"))};
}

bool bg_ctest_list(bg_arena *arena, const bg_program *program, const bg_strings *arguments,
                   bg_tests *tests, bg_error *err) {
    if (bg_file_absent(bg_format(arena, "%s/CTestTestfile.cmake", program->path)))
        return BG_FAIL(err, "%s: is not a build folder with tests: it has no CTestTestfile.cmake",
                       program->path);
    bg_scratch scratch;
    bg_process process = bg_ctest_process(arena, program, "", false, &scratch);
    bg_add_arguments(arena, &process.argv, arguments);
    BG_ADD_WORDS(arena, &process.argv, "--show-only=json-v1");
    process.stdout_file = scratch.file;
    bg_process_end end = bg_process_run(arena, &process);
    /* The project's code may print messages first. */
    json_object *list = end.failure
                            ? NULL
                            : bg_json_printed(bg_printed_text(arena, scratch.file), "tests"),
                *all = bg_json_get(list, "tests");
    bg_scratch_close(&scratch);
    for (size_t i = 0; i < bg_json_length(all); i++)
        *BG_PUSH(arena, *tests) = test_of(arena, bg_json_at(all, i));
    json_object_put(list);
    return list || BG_FAIL(err, "%s: cannot list its tests: ctest %s\n%s", program->path,
                           end.failure ? end.failure : "printed no list", end.output);
}

/* Applies NAME=OPERATION:VALUE. `reset` returns to the value in `plain`. */
static void modify(bg_arena *arena, bg_process *process, const bg_process *plain,
                   const char *modification) {
    char *rest = bg_copy(arena, modification);
    const char *name = strsep(&rest, "="), *operation = bg_or_empty(strsep(&rest, ":")),
               *value = bg_or_empty(rest), *old = bg_or_empty(bg_process_getenv(process, name)),
               *between = !*old                         ? ""
                          : strstr(operation, "path_")  ? ":"
                          : strstr(operation, "cmake_") ? ";"
                                                        : "";
    if (strstr(operation, "append")) value = bg_format(arena, "%s%s%s", old, between, value);
    if (strstr(operation, "prepend")) value = bg_format(arena, "%s%s%s", value, between, old);
    if (bg_same(operation, "reset")) value = bg_process_getenv(plain, name);
    bg_process_setenv(arena, process, name, bg_same(operation, "unset") ? NULL : value);
}

bg_program bg_test_program(bg_arena *arena, const bg_program *program, const bg_test *test) {
    bg_process changes = {0};
    bg_add_arguments(arena, &changes.environment, &program->environment);
    bg_add_arguments(arena, &changes.environment, &test->environment);
    bg_process plain = changes;
    BG_EACH (modification, test->modifications)
        modify(arena, &changes, &plain, *modification);
    bg_program own = *program;
    own.path = test->command.items[0];
    own.arguments = (bg_strings){test->command.items + 1, test->command.count - 1};
    own.launcher = (bg_strings){0};
    own.folder = test->folder;
    own.environment = changes.environment;
    return own;
}
