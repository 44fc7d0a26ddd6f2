#include "source/existing.h"

#include "base/text.h"

bool bg_tests_offer(const bg_program *program, bg_look look) {
    (void)program;
    return look == BG_SHARED;
}

static const char *no_own_work(bg_arena *arena, const bg_tests_trace *trace) {
    if (trace->own_launches || !trace->launches) return NULL;
    const char *program = trace->lacks_debug_information;
    return bg_format(arena, "--source matches none of the %llu launches that the tests made: %s",
                     (unsigned long long)trace->launches,
                     program ? bg_format(arena, "build %s with -g", program)
                             : "name the folder that the tests load the project from");
}

bg_process_end bg_tests_run(bg_arena *arena, const bg_program *program, bg_process *process,
                            const bg_scratch *scratch, size_t count, bg_tests_look *look) {
    process->timeout_s *= (double)count;
    /* We hold the card, so a test that is a gate itself must not wait for it. */
    bg_process_setenv(arena, process, "BENCHGATE_LOCK_DIR", scratch->folder);
    look->watch.has_card = bg_program_card(program, &look->watch.card);
    look->watch.was_busy =
        look->look != BG_SHARED && look->watch.has_card && bg_nvml_busy(&look->watch.card);
    look->problem = bg_trace_environment(arena, scratch, &process->environment);
    bg_process_end end = bg_process_run(arena, process);
    bg_tests_read(arena, program, scratch->folder, count, look);
    return end;
}

void bg_tests_read(bg_arena *arena, const bg_program *program, const char *folder, size_t count,
                   bg_tests_look *look) {
    look->trace = bg_trace_tests(arena, folder, &program->sources, look->look != BG_SHARED);
    if (!look->problem && count == program->names.count)
        look->problem = no_own_work(arena, &look->trace);
    if (look->watch.has_card) bg_watch_follow(&look->watch, look->trace.uuid);
    look->device = (bg_run){0};
    bg_watch_end(arena, program, &look->watch, &look->device);
    /* Counts need no quiet card, and the usual run's times are not believed anyway. */
    if (look->look == BG_SHARED) look->device.disturbed = NULL;
}

void bg_tests_complete(bg_arena *arena, const bg_tests_look *look, const char *key, bg_run *run) {
    const bg_run *device = &look->device;
    run->model = device->model;
    run->card = device->card;
    run->disturbed = device->disturbed;
    BG_EACH (fact, device->facts)
        *BG_PUSH(arena, run->facts) = *fact;
    if (device->status != BG_RUN_OK &&
        (run->status == BG_RUN_WRONG || run->status == BG_RUN_ERROR)) {
        run->message = bg_format(arena, "%s, and the driver shows no GPU", run->message);
    } else if (device->status != BG_RUN_OK) {
        run->status = device->status;
        run->message = device->message;
    } else if (run->status == BG_RUN_OK) {
        bg_run traced = look->problem ? (bg_run){.untraced = look->problem}
                                      : bg_test_run(arena, &look->trace, key);
        run->rows = traced.rows;
        run->work = traced.work;
        run->untraced = traced.untraced;
        BG_EACH (fact, traced.facts)
            bg_facts_set(arena, &run->facts, fact->name, fact->value);
    }
}
