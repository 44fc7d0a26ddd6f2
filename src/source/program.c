#include "source/program.h"

#include "base/file.h"
#include "base/text.h"
#include "protocol/cases.h"

#include <string.h>

static const bg_adapter *const adapters[] = {&bg_native_adapter,  &bg_google_benchmark_adapter,
                                             &bg_nvbench_adapter, &bg_command_adapter,
                                             &bg_pytest_adapter,  NULL};

const bg_adapter *bg_adapter_find(const char *kind) {
    const bg_adapter *const *adapter = adapters;
    while (*adapter && !bg_same((*adapter)->kind, kind))
        adapter++;
    return *adapter;
}

const char *bg_adapter_kinds(bg_arena *arena) {
    const char *text = adapters[0]->kind;
    for (size_t i = 1; adapters[i]; i++)
        text = bg_format(arena, "%s%s%s", text, adapters[i + 1] ? ", " : " or ", adapters[i]->kind);
    return text;
}

const char *bg_program_name(const bg_program *program) {
    return program->name ? program->name : basename(program->path);
}

bg_run bg_failed_run(bg_arena *arena, const char *name, const char *message) {
    return (bg_run){
        .name = name, .status = BG_RUN_ERROR, .message = bg_copy(arena, message), .output = ""};
}

void bg_program_error(bg_arena *arena, const bg_program *program, bg_run *run,
                      const char *message) {
    run->message = bg_clean(arena, message);
    run->status = program->unsupported && bg_matches(program->unsupported, message)
                      ? BG_RUN_UNSUPPORTED
                      : BG_RUN_ERROR;
}

bg_process bg_program_process(bg_arena *arena, const bg_program *program) {
    /* A bare name is a file here if there is one, and else is looked up in PATH. */
    bool is_here = !strchr(program->path, '/') && !bg_file_absent(program->path) &&
                   !bg_is_folder(program->path);
    bg_process process = {.timeout_s = program->timeout_s};
    *BG_PUSH(arena, process.argv) =
        is_here ? bg_format(arena, "./%s", program->path) : program->path;
    if (program->adapter->prepare) program->adapter->prepare(arena, program, &process);
    return process;
}

bg_listing bg_program_list(bg_arena *arena, bg_program *program, bg_error *err) {
    bg_scratch scratch;
    if (!bg_scratch_open(arena, &scratch, err)) return BG_LIST_FAILED;
    bg_process process = bg_program_process(arena, program);
    process.result_file = scratch.file;
    if (program->adapter->lists_on_stdout) process.stdout_file = scratch.file;
    program->adapter->list_arguments(arena, program, scratch.file, &process.argv);
    bg_process_end end = bg_process_run(arena, &process);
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
                 bg_scratch_message(arena, &scratch, err->message, "its list"),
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

bg_run bg_program_answer(bg_arena *arena, const bg_program *program, const char *name,
                         const bg_scratch *scratch, const bg_process_end *end) {
    bg_error err;
    bg_run run = {0};
    bool ok = end->failure ? BG_FAIL(&err, "the suite %s", end->failure)
                           : read_run(arena, program, name, scratch->file, &run, &err);
    if (!ok)
        run = bg_failed_run(arena, name,
                            bg_scratch_message(arena, scratch, err.message, "the suite's result"));
    run.output = end->output;
    return run;
}

bg_run bg_program_run(bg_arena *arena, const bg_program *program, const char *name,
                      const bg_strings *environment) {
    bg_error err;
    bg_scratch scratch;
    if (!bg_scratch_open(arena, &scratch, &err)) return bg_failed_run(arena, name, err.message);
    bg_process process = bg_program_process(arena, program);
    process.result_file = scratch.file;
    if (environment) bg_add_arguments(arena, &process.environment, environment);
    program->adapter->run_arguments(arena, program, name, scratch.file, &process.argv);
    bg_process_end end = bg_process_run(arena, &process);
    bg_run run = bg_program_answer(arena, program, name, &scratch, &end);
    bg_scratch_close(&scratch);
    return run;
}
