/* Programs that speak the suite protocol. */
#include "protocol/cases.h"
#include "source/native/served.h"

void bg_native_list_arguments(bg_arena *arena, const bg_program *program, const char *file,
                              bg_strings *argv) {
    bg_add_arguments(arena, argv, &program->arguments);
    BG_ADD_WORDS(arena, argv, "--list", "--out", file);
}

bool bg_native_read_list(bg_arena *arena, const char *file, bg_program *program, bg_error *err) {
    bg_case_list list = {0};
    bool ok = bg_cases_read(arena, file, &list, err);
    program->names = list.names;
    program->serves = list.serves;
    program->note = list.note;
    return ok;
}

void bg_native_run_arguments(bg_arena *arena, const bg_program *program, const char *name,
                             const char *file, bg_strings *argv) {
    bg_add_arguments(arena, argv, &program->arguments);
    BG_ADD_WORDS(arena, argv, "--run", name, "--out", file);
}

bool bg_native_read_runs(bg_arena *arena, const char *file, const bg_program *program,
                         bg_runs *runs, bg_error *err) {
    (void)program;
    return bg_run_read(arena, file, BG_PUSH(arena, *runs), err);
}

const bg_adapter bg_native_adapter = {.kind = "native",
                                      .checks = true,
                                      .open = bg_served_open,
                                      .offers = bg_served_offers,
                                      .observe = bg_served_observe,
                                      .close = bg_served_close,
                                      .list_arguments = bg_native_list_arguments,
                                      .read_list = bg_native_read_list,
                                      .run_arguments = bg_native_run_arguments,
                                      .read_runs = bg_native_read_runs};
