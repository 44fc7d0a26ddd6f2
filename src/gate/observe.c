/* Getting one undisturbed run: taking turns on the card, and waiting out its other users. */
#include "base/clock.h"
#include "base/host.h"
#include "base/text.h"
#include "gate/cards.h"
#include "gate/gate.h"

#include <math.h>
#include <unistd.h>

enum { MIN_ATTEMPTS = 3 };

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

static bg_run run_in_turn(bg_arena *arena, const bg_program *program, const char *name,
                          const char **output) {
    bg_error err;
    int turn = bg_take_turn(&err);
    if (turn < 0) return (bg_run){.status = BG_RUN_ERROR, .message = bg_copy(arena, err.message)};
    bg_run run =
        (program->adapter->checks ? bg_program_run : run_foreign)(arena, program, name, output);
    close(turn);
    return run;
}

bool bg_gate_observe(const bg_gate *gate, const bg_program *program, bg_result *result) {
    double start_s = bg_now_s(), pause_s = 0.1;
    bg_arena scratch = {0};
    const char *output = "";
    bg_run run;
    bool is_disturbed = false;
    for (int attempt = 1;; attempt++) {
        run = run_in_turn(&scratch, program, result->name, &output);
        result->processes++;
        is_disturbed = run.status == BG_RUN_OK && run.disturbed && !gate->takes_disturbed;
        double left_s = gate->patience_s - (bg_now_s() - start_s);
        if (!is_disturbed || (left_s <= 0 && attempt >= MIN_ATTEMPTS)) break;
        bg_sleep_s(fmin(pause_s, left_s));
        pause_s = fmin(2 * pause_s, 1);
    }

    bg_arena *arena = gate->arena;
    bool added = !is_disturbed && bg_result_add_run(arena, result, &run);
    if (is_disturbed) {
        result->model = bg_copy(arena, run.model);
        result->figures.count = 0;
        bg_result_worsen(result, BG_DISTURBED,
                         bg_format(arena, "%s, still after %.0f s of retries", run.disturbed,
                                   bg_now_s() - start_s));
    }
    if (added && run.disturbed) result->disturbed = bg_copy(arena, run.disturbed);
    if (result->verdict >= BG_ERROR) result->output = bg_copy(arena, output);
    result->seconds += bg_now_s() - start_s;
    bg_arena_free(&scratch);
    return added;
}
