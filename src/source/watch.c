#include "source/watch.h"

#include "base/clock.h"
#include "base/host.h"
#include "base/text.h"
#include "card/cards.h"

bg_watch bg_watch_begin(const bg_program *program) {
    bg_watch watch = {0};
    watch.has_card = bg_program_card(program, &watch.card);
    watch.was_busy = watch.has_card && bg_nvml_busy(&watch.card);
    return watch;
}

void bg_watch_follow(bg_watch *watch, const char *uuid) {
    if (!uuid || bg_card_has_uuid(&watch->card, uuid)) return;
    bg_card card;
    bool is_found = bg_nvml_find(uuid, &card);
    for (size_t i = 0; !is_found && bg_card_at(i, &card); i++)
        is_found = bg_card_has_uuid(&card, uuid);
    if (is_found) *watch = (bg_watch){card, true, bg_nvml_busy(&card)};
}

void bg_put_on_host(bg_arena *arena, bg_run *run) {
    run->model = bg_host_model(arena);
    run->card = bg_host_card(arena);
    bg_facts_set(arena, &run->facts, "cpu", run->model);
}

void bg_watch_end(bg_arena *arena, const bg_program *program, const bg_watch *watch, bg_run *run) {
    bg_facts_set(arena, &run->facts, "cpu", bg_host_model(arena));
    if (!run->model && program->target == BG_TARGET_GPU && watch->has_card)
        run->model = bg_one_line(arena, watch->card.model);
    if (run->model && watch->has_card) {
        run->card = bg_card_id(arena, &watch->card);
        const char *cause = watch->was_busy ? BG_BUSY_CAUSE : bg_nvml_slowdown(&watch->card);
        if (cause) run->disturbed = cause;
        bg_nvml_facts(arena, &watch->card, &run->facts);
        int count = bg_facts_get(&run->facts, "sm-count") ? 0 : bg_card_sm_count(&watch->card);
        if (count) bg_facts_set(arena, &run->facts, "sm-count", bg_format(arena, "%d", count));
    } else if (run->model) {
        run->card = bg_host_card(arena); /* the nearest thing to the card that we can name */
    } else if (program->target == BG_TARGET_HOST) {
        bg_put_on_host(arena, run);
    } else if (program->target == BG_TARGET_GPU) {
        run->status = BG_RUN_NO_DEVICE;
        run->message = "the program measures a GPU, and the driver shows none";
    } else if (run->status != BG_RUN_ERROR) {
        run->status = BG_RUN_ERROR;
        run->message = "the program does not name its device: give --device gpu or --device host "
                       "(DEVICE in CMake), or add a \"gpu\" entry to its context";
    }
}

bg_process_end bg_run_traced(bg_arena *arena, const bg_program *program, bg_process *process,
                             const bg_scratch *scratch, bg_program_trace *trace) {
    *trace =
        (bg_program_trace){.problem = bg_trace_environment(arena, scratch, &process->environment)};
    bg_process_end end = bg_process_run(arena, process);
    double start_ns = bg_now_ns() - end.elapsed_ns;
    if (!trace->problem) *trace = bg_trace_program(arena, scratch, &program->sources, start_ns);
    return end;
}
