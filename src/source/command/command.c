/* Any program, as it is: one case, whose check is the exit status. */
#include "base/text.h"
#include "process/plain_output.h"
#include "source/command/crossing.h"
#include "source/command/open.h"
#include "source/watch.h"

static const char LAUNCHED_NOTHING[] =
    "the command launched nothing on the GPU. If it is meant to work only on the host, give "
    "--device host (DEVICE host in CMake). Otherwise it may have skipped its work, or started it "
    "without its own environment, as ssh, sudo and docker do";

static bool says_unsupported(const bg_program *program, const char *output) {
    if (!program->unsupported) return false;
    bg_arena arena = {0};
    bg_error unused; /* the option was checked */
    const bg_pattern *pattern = bg_pattern_compile(&arena, program->unsupported, &unused);
    bg_strings lines = bg_output_lines(&arena, output);
    bool found = false;
    BG_EACH (line, lines)
        found = found || (pattern && bg_pattern_matches(pattern, *line));
    bg_arena_free(&arena);
    return found;
}

static void read_end(bg_arena *arena, const bg_program *program, const bg_process_end *end,
                     bg_run *run) {
    const bg_command_state *state = program->state;
    const char *why = end->failure;
    run->status =
        end->exit_status < 0 ? BG_RUN_ERROR : bg_test_outcome(arena, &state->test, end, &why);
    if (run->status == BG_RUN_WRONG && says_unsupported(program, end->all_output))
        run->status = BG_RUN_UNSUPPORTED;
    if (why) run->message = bg_format(arena, "the command %s", why);
    run->output = end->output;
}

static void measure(bg_arena *arena, const bg_program *program, bg_watch *watch, bg_run *run) {
    const bg_command_state *state = program->state;
    bg_scratch scratch;
    bg_process process = bg_program_process_in(arena, &state->runs, &scratch);
    bg_add_arguments(arena, &process.argv, &state->runs.arguments);
    process.keeps_all_output = true;
    bg_program_trace trace = {0};
    bg_process_end end = watch->has_card ? bg_run_traced(arena, program, &process, &scratch, &trace)
                                         : bg_process_run(arena, &process);
    bg_scratch_close(&scratch);
    read_end(arena, program, &end, run);
    if (run->status != BG_RUN_OK) return;
    run->work = trace.work;
    run->untraced = trace.problem;
    bool is_whole = run->work.trace == BG_TRACE_COMPLETE;
    bg_error err;
    bg_watch_follow(watch, trace.uuid);
    bg_row *elapsed = BG_PUSH(arena, run->rows);
    *elapsed = (bg_row){.name = "time", .method = BG_WALL, .gated = true};
    *BG_PUSH(arena, elapsed->values) = end.elapsed_ns;
    bool ok =
        is_whole && !run->work.kernels.count && !run->work.transfers.count
            ? BG_FAIL(&err, LAUNCHED_NOTHING)
            : bg_add_printed_numbers(arena, state->patterns, end.all_output, &run->rows, &err);
    if (!ok)
        *run = (bg_run){
            .status = BG_RUN_ERROR, .message = bg_copy(arena, err.message), .output = end.output};
    else if (is_whole)
        bg_trace_rows(arena, &trace, run);
}

/* Another program, such as an editor, may read the other tree once, but hardly in each run. */
static void measure_own_code(bg_arena *arena, const bg_program *program, bg_watch *watch,
                             bg_run *run) {
    bg_command_state *state = program->state;
    const char *foreign = "";
    for (int tries = 0; foreign && tries < 3; tries++) {
        bg_crossing crossing = bg_crossing_begin(arena, state->unproven);
        *run = (bg_run){0};
        measure(arena, program, watch, run);
        foreign = bg_crossing_end(arena, &crossing);
    }
    if (!foreign) {
        state->unproven = (bg_trees){0};
        return;
    }
    *run = bg_failed_run(
        arena, NULL,
        bg_format(
            arena,
            "%s reads %s in place of its own tree's version, so that code would be compared with "
            "itself. Look for an absolute path, or an editable install",
            program->path, foreign));
}

static bg_run observe(bg_arena *arena, bg_program *program, const char *name, bg_look look) {
    (void)look;
    const bg_command_state *state = program->state;
    bg_run run = {0};
    bg_watch watch = bg_watch_begin(program);
    if (state->test.is_disabled)
        run = (bg_run){.status = BG_RUN_UNSUPPORTED, .message = "the test is disabled"};
    /* Without a GPU it would fail for that reason, and count as wrong. */
    else if (watch.has_card || program->target == BG_TARGET_HOST)
        measure_own_code(arena, program, &watch, &run);
    run.name = name;
    bg_watch_end(arena, program, &watch, &run);
    return run;
}

const bg_adapter bg_command_adapter = {.kind = "command",
                                       .checks = true,
                                       .usual_target = BG_TARGET_GPU,
                                       .open = bg_command_open,
                                       .observe = observe};
