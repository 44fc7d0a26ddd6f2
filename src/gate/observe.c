/* Getting one undisturbed run: taking turns on the card, and waiting out its other users. */
#include "base/clock.h"
#include "base/host.h"
#include "base/text.h"
#include "gate/gate.h"
#include "runner/cards.h"
#include "runner/runner.h"

#include <math.h>
#include <unistd.h>

enum { MIN_ATTEMPTS = 3 };

static bg_run run_in_turn(bg_arena *arena, const bg_program *program, const char *name,
                          const char **output) {
    bg_error err;
    int turn = bg_card_lock(&err);
    if (turn < 0) return (bg_run){.status = BG_RUN_ERROR, .message = bg_copy(arena, err.message)};
    bg_run run = bg_runner_observe(arena, (bg_program *)program, name, BG_FRESH);
    *output = run.output;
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
