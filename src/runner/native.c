/* Programs that speak the suite protocol. */
#include "protocol/cases.h"
#include "runner/program.h"

static void list_arguments(bg_arena *arena, const bg_program *program, const char *file,
                           bg_strings *argv) {
    bg_add_arguments(arena, argv, &program->arguments);
    BG_ADD_WORDS(arena, argv, "--list", "--out", file);
}

static bool read_list(bg_arena *arena, const char *file, bg_program *program, bg_error *err) {
    return bg_cases_read(arena, file, &program->names, err);
}

static void run_arguments(bg_arena *arena, const bg_program *program, const char *name,
                          const char *file, bg_strings *argv) {
    bg_add_arguments(arena, argv, &program->arguments);
    BG_ADD_WORDS(arena, argv, "--run", name, "--out", file);
}

static bool read_runs(bg_arena *arena, const char *file, const bg_program *program, bg_runs *runs,
                      bg_error *err) {
    (void)program;
    return bg_run_read(arena, file, BG_PUSH(arena, *runs), err);
}

static bg_run observe(bg_arena *arena, bg_program *program, const char *name, bg_look look) {
    (void)look;
    return bg_program_run(arena, program, name, NULL);
}

const bg_adapter bg_native_adapter = {.kind = "native",
                                      .checks = true,
                                      .open = bg_program_list,
                                      .observe = observe,
                                      .list_arguments = list_arguments,
                                      .read_list = read_list,
                                      .run_arguments = run_arguments,
                                      .read_runs = read_runs};
