#include "source/program.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "card/cards.h"
#include "protocol/cases.h"

#include <string.h>

static const bg_adapter *const adapters[] = {&bg_native_adapter,  &bg_google_benchmark_adapter,
                                             &bg_nvbench_adapter, &bg_command_adapter,
                                             &bg_pytest_adapter,  &bg_pytest_tests_adapter,
                                             &bg_ctest_adapter,   &bg_gtest_adapter,
                                             &bg_binary_adapter,  NULL};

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

bool bg_program_card(const bg_program *program, bg_card *card) {
    return program->target != BG_TARGET_HOST && bg_current_card(card);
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
    bg_process process = {.timeout_s = program->timeout_s, .folder = program->folder};
    /* A bare name is a file here if there is one, and else is looked up in PATH. */
    const char *path = bg_path_from(arena, program->folder, program->path);
    bool is_here = !strchr(program->path, '/') && !bg_file_absent(path) && !bg_is_folder(path);
    bg_add_arguments(arena, &process.argv, &program->launcher);
    BG_ADD_WORDS(arena, &process.argv,
                 is_here ? bg_format(arena, "./%s", program->path) : program->path);
    /* The card that CTest allotted is now the only visible one, and must not be picked again. */
    bg_process_setenv(arena, &process, "CTEST_RESOURCE_GROUP_COUNT", NULL);
    bg_add_arguments(arena, &process.environment, &program->environment);
    if (program->adapter->prepare) program->adapter->prepare(arena, program, &process);
    return process;
}

bg_process bg_program_process_in(bg_arena *arena, const bg_program *program, bg_scratch *scratch) {
    bg_error err;
    bg_process process = bg_program_process(arena, program);
    if (!bg_scratch_open(arena, scratch, &err)) process.refusal = bg_copy(arena, err.message);
    process.result_file = scratch->file;
    return process;
}

bg_listing bg_program_listed(const bg_program *program, const bg_process_end *end, bool was_read,
                             bg_error *err) {
    if (end->failure)
        bg_error_set(err, "it %s", end->failure);
    else if (was_read && bg_cases_validate(&program->names, err))
        return BG_LISTED;
    bg_error_set(err, "%s: cannot list its cases: %s%s%s", program->path, err->message,
                 *end->output ? "\n" : "", end->output);
    return end->started && end->failure ? BG_LIST_REFUSED : BG_LIST_FAILED;
}

bool bg_answered(const bg_scratch *scratch, const bg_process_end *end, bg_error *err) {
    if (end->failure) return BG_FAIL(err, "the suite %s", end->failure);
    return !bg_file_absent(scratch->file) ||
           BG_FAIL(err, "the suite exited with status 0 but wrote no result");
}

const bg_row *bg_recorded_row(const bg_program *program, const char *model, const char *name,
                              const char *row) {
    return program->recorded ? program->recorded(program->gate, model, name, row) : NULL;
}
