#include "source/pytest/python.h"

#include "base/file.h"
#include "base/text.h"
#include "process/companions.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char SCRIPT[] = "pytest_suite.py";

/* A path that is an environment's Python stands for the tests that pytest finds by itself. */
static bool is_interpreter(const bg_program *program) {
    return bg_matches("(^|/)python[0-9.]*t?$", program->path) && !bg_is_folder(program->path);
}

static const char *interpreter(const bg_program *program) {
    const char *named = bg_or_empty(getenv("BENCHGATE_PYTHON"));
    return is_interpreter(program) ? program->path : *named ? named : "python3";
}

bool bg_python_finds(bg_arena *arena, const bg_program *program, bg_error *err) {
    if (access(program->path, F_OK) != 0)
        return BG_FAIL(err, "%s: %s; --kind %s takes a file or a folder of tests", program->path,
                       strerror(errno), program->adapter->kind);
    return bg_companion(arena, SCRIPT, err) != NULL;
}

void bg_python_prepare(bg_arena *arena, const bg_program *program, bg_process *process) {
    bg_error unused; /* opening the suite has found it */
    bool has_path = !is_interpreter(program);
    process->argv = (bg_strings){0};
    bg_add_arguments(arena, &process->argv, &program->launcher);
    BG_ADD_WORDS(arena, &process->argv, interpreter(program),
                 bg_or_empty(bg_companion(arena, SCRIPT, &unused)), has_path ? program->path : "");
    BG_EACH (part, program->parts)
        BG_ADD_WORDS(arena, &process->argv, bg_format(arena, "--part=%s", *part));
    const char *other = has_path || !program->other_path ? program->other_path : ".";
    bg_process_setenv(arena, process, "BENCHGATE_OTHER_TESTS", other);
    /* With these, coverage starts in every Python. */
    static const char *const covering[] = {"COVERAGE_PROCESS_START", "COVERAGE_PROCESS_CONFIG",
                                           "COV_CORE_SOURCE"};
    for (size_t i = 0; i < BG_COUNT(covering); i++)
        bg_process_setenv(arena, process, covering[i], NULL);
}

void bg_python_explain(const bg_program *program, bg_error *err) {
    bg_error_set(err, "%s\nThe tests are run by %s; BENCHGATE_PYTHON names another Python.",
                 err->message, interpreter(program));
}
