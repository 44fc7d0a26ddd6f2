#include "runner/program.h"

#include "base/file.h"
#include "base/text.h"
#include "protocol/cases.h"
#include "runner/process.h"

#include <string.h>

const bg_adapter *bg_adapter_find(const char *kind) {
    const bg_adapter *const adapters[] = {&bg_native_adapter, &bg_google_benchmark_adapter,
                                          &bg_nvbench_adapter, NULL};
    const bg_adapter *const *adapter = adapters;
    while (*adapter && !bg_same((*adapter)->kind, kind))
        adapter++;
    return *adapter;
}

const char *bg_program_name(const bg_program *program) {
    return program->name ? program->name : basename(program->path);
}

void bg_add_arguments(bg_arena *arena, bg_strings *argv, const bg_strings *more) {
    BG_EACH (word, *more)
        *BG_PUSH(arena, *argv) = *word;
}

void bg_program_error(bg_arena *arena, const bg_program *program, bg_run *run,
                      const char *message) {
    run->message = bg_clean(arena, message);
    run->status = program->unsupported && bg_matches(program->unsupported, message)
                      ? BG_RUN_UNSUPPORTED
                      : BG_RUN_ERROR;
}

/* A bare name is a file here if there is one, and else is looked up in PATH. */
static bg_strings command_of(bg_arena *arena, const bg_program *program) {
    bool is_here = !strchr(program->path, '/') && !bg_file_absent(program->path);
    bg_strings argv = {0};
    *BG_PUSH(arena, argv) = is_here ? bg_format(arena, "./%s", program->path) : program->path;
    return argv;
}

/* The scratch file is gone by the time anyone reads the message, so it is named by its role. */
static const char *without_path(bg_arena *arena, const char *message, const char *file,
                                const char *role) {
    size_t length = strlen(file);
    return strncmp(message, file, length) == 0 ? bg_format(arena, "%s%s", role, message + length)
                                               : bg_copy(arena, message);
}

bg_listing bg_program_list(bg_arena *arena, bg_program *program, bg_error *err) {
    bg_scratch scratch;
    if (!bg_scratch_open(arena, &scratch, err)) return BG_LIST_FAILED;
    bg_strings argv = command_of(arena, program);
    program->adapter->list_arguments(arena, program, scratch.file, &argv);
    bg_process_end end = bg_process_run(arena, &argv, &scratch, program->adapter->lists_on_stdout,
                                        program->timeout_s);
    bool ok = false;
    if (end.failure)
        bg_error_set(err, "it %s", end.failure);
    else if (bg_file_absent(scratch.file))
        bg_error_set(err, "it wrote no list. If it is not a benchgate suite, give its --kind");
    else
        ok = program->adapter->read_list(arena, scratch.file, program, err) &&
             bg_cases_validate(&program->names, err);
    bg_scratch_close(&scratch);
    if (ok) return BG_LISTED;
    bg_error_set(err, "%s: cannot list its cases: %s%s%s", program->path,
                 without_path(arena, err->message, scratch.file, "its list"),
                 *end.output ? "\n" : "", end.output);
    return end.started && end.failure ? BG_LIST_REFUSED : BG_LIST_FAILED;
}

static bool read_run(bg_arena *arena, const bg_program *program, const char *name, const char *file,
                     bg_run *run, bg_error *err) {
    bg_runs runs = {0};
    if (bg_file_absent(file))
        return BG_FAIL(err, "the suite exited with status 0 but wrote no result");
    if (!program->adapter->read_runs(arena, file, program, &runs, err)) return false;
    BG_EACH (found, runs) {
        *run = *found;
        if (bg_same(run->name, name)) return true;
    }
    if (!runs.count) return BG_FAIL(err, "the program ran no benchmark of this name");
    return BG_FAIL(err, "the suite answered for another case, '%s'", run->name);
}

bg_run bg_program_run(bg_arena *arena, const bg_program *program, const char *name,
                      const char **output) {
    bg_error err;
    bg_scratch scratch;
    bg_run run = {0};
    *output = "";
    if (!bg_scratch_open(arena, &scratch, &err))
        return (bg_run){
            .name = name, .status = BG_RUN_ERROR, .message = bg_copy(arena, err.message)};
    bg_strings argv = command_of(arena, program);
    program->adapter->run_arguments(arena, program, name, scratch.file, &argv);
    bg_process_end end = bg_process_run(arena, &argv, &scratch, false, program->timeout_s);
    *output = end.output;
    bool ok = end.failure ? BG_FAIL(&err, "the suite %s", end.failure)
                          : read_run(arena, program, name, scratch.file, &run, &err);
    bg_scratch_close(&scratch);
    if (ok) return run;
    return (bg_run){.name = name,
                    .status = BG_RUN_ERROR,
                    .message =
                        without_path(arena, err.message, scratch.file, "the suite's result")};
}
