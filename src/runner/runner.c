#include "runner/runner.h"

#include "runner/broker.h"
#include "runner/trace_names.h"

bg_listing bg_runner_open(bg_arena *arena, bg_program *program, bg_error *err) {
    return program->adapter->open(arena, program, err);
}

bool bg_runner_offers(const bg_program *program, bg_look look) {
    return look == BG_FRESH ||
           (program->adapter->offers && program->adapter->offers(program, look));
}

bg_run bg_runner_observe(bg_arena *arena, bg_program *program, const char *name, bg_look look) {
    if (!bg_runner_offers(program, look)) look = BG_FRESH;
    if (look != BG_SHARED) bg_brokers_release(program->run_folder);
    bg_run run = program->adapter->observe(arena, program, name, look);
    if (!run.output) run.output = "";
    bg_demangle_work(arena, &run.work);
    return run;
}

void bg_runner_close(bg_program *program) {
    if (program->state && program->adapter->close) program->adapter->close(program);
    program->state = NULL;
}
