#include "runner/runner.h"

#include "base/host.h"
#include "base/text.h"
#include "runner/cards.h"

static void end_run(bg_run *run, bg_status status, const char *message) {
    run->status = status;
    run->message = message;
}

/* Does for another tool's program what our harness does for itself: names the card and watches it.
 */
static bg_run run_foreign(bg_arena *arena, const bg_program *program, const char *name,
                          const char **output) {
    bg_card card;
    bool has_card = program->target != BG_TARGET_HOST && bg_current_card(&card);
    bool was_busy = has_card && bg_nvml_busy(&card);
    bg_run run = bg_program_run(arena, program, name, output);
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

bg_listing bg_runner_open(bg_arena *arena, bg_program *program, bg_error *err) {
    return bg_program_list(arena, program, err);
}

bool bg_runner_offers(const bg_program *program, bg_look look) {
    (void)program;
    return look == BG_FRESH;
}

bg_run bg_runner_observe(bg_arena *arena, bg_program *program, const char *name, bg_look look) {
    (void)look;
    const char *output = "";
    bg_run run =
        (program->adapter->checks ? bg_program_run : run_foreign)(arena, program, name, &output);
    run.output = output;
    return run;
}

bool bg_runner_observe_in_turns(bg_arena *arena, bg_program *const programs[2], const char *name,
                                bg_run runs[2]) {
    (void)arena, (void)programs, (void)name, (void)runs;
    return false;
}

void bg_runner_close(bg_program *program) {
    (void)program;
}
