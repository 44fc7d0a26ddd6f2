#include "runner/foreign.h"

#include "base/host.h"
#include "base/text.h"
#include "runner/cards.h"

static void end_run(bg_run *run, bg_status status, const char *message) {
    run->status = status;
    run->message = message;
}

bg_run bg_foreign_observe(bg_arena *arena, bg_program *program, const char *name, bg_look look) {
    (void)look;
    bg_card card;
    bool has_card = program->target != BG_TARGET_HOST && bg_current_card(&card);
    bool was_busy = has_card && bg_nvml_busy(&card);
    bg_run run = bg_program_run(arena, program, name, NULL);
    bg_facts_set(arena, &run.facts, "cpu", bg_host_model(arena));
    if (!run.model && program->target == BG_TARGET_GPU && has_card)
        run.model = bg_one_line(arena, card.model);
    if (run.model && has_card) {
        run.card = bg_short_hash(arena, card.uuid);
        run.disturbed = was_busy ? BG_BUSY_CAUSE : bg_nvml_slowdown(&card);
        bg_nvml_facts(arena, &card, &run.facts);
    } else if (run.model) {
        run.card = bg_host_card(arena); /* the nearest thing to the card that we can name */
    } else if (program->target == BG_TARGET_HOST) {
        run.model = bg_host_model(arena);
        run.card = bg_host_card(arena);
    } else if (program->target == BG_TARGET_GPU) {
        end_run(&run, BG_RUN_NO_DEVICE, "the program measures a GPU, and the driver shows none");
    } else if (run.status != BG_RUN_ERROR) {
        end_run(&run, BG_RUN_ERROR,
                "the program does not name its device: give --device gpu or --device host "
                "(DEVICE in CMake), or add a \"gpu\" entry to its context");
    }
    return run;
}
