/* Any program, as it is: one case, whose check is the exit status. */
#include "base/file.h"
#include "base/text.h"
#include "process/plain_output.h"
#include "source/command/figures.h"
#include "source/command/numbers.h"
#include "source/foreign/foreign.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char CASE[] = "run";

static const char LAUNCHED_NOTHING[] =
    "the command launched nothing on the GPU. If it is meant to work only on the host, give "
    "--device host (DEVICE host in CMake). Otherwise it may have skipped its work, or started it "
    "without its own environment, as ssh, sudo and docker do";

static bool can_be_run(const char *path) {
    return access(path, X_OK) == 0 && !bg_is_folder(path);
}

static bool is_in_path(bg_arena *arena, const char *name) {
    char *rest = bg_copy(arena, bg_or_empty(getenv("PATH")));
    for (const char *folder = NULL; (folder = strsep(&rest, ":"));)
        if (can_be_run(bg_format(arena, "%s/%s", *folder ? folder : ".", name))) return true;
    return false;
}

static bool find_program(bg_arena *arena, const char *path, bg_error *err) {
    if (can_be_run(path) || (!strchr(path, '/') && bg_is_folder(path) && is_in_path(arena, path)))
        return true;
    if (!bg_file_absent(path))
        return BG_FAIL(err,
                       "%s cannot be run: it is not an executable file. For a script, name its "
                       "interpreter, and give the script with --arg",
                       path);
    if (strchr(path, '/')) return BG_FAIL(err, "%s cannot be run: there is no such file", path);
    return is_in_path(arena, path) ||
           BG_FAIL(err,
                   "%s cannot be run: it is neither here nor in PATH. Give each of its arguments "
                   "with --arg",
                   path);
}

static bg_listing open_command(bg_arena *arena, bg_program *program, bg_error *err) {
    program->state = bg_number_patterns_of(arena, program, err);
    if (!program->state || !find_program(arena, program->path, err)) return BG_LIST_FAILED;
    program->names = (bg_strings){0};
    *BG_PUSH(arena, program->names) = CASE;
    return BG_LISTED;
}

/* `trace` is NULL for a command that works on the host. */
static bg_process_end execute(bg_arena *arena, const bg_program *program, bg_program_trace *trace) {
    bg_error err;
    bg_scratch scratch;
    if (!bg_scratch_open(arena, &scratch, &err))
        return (bg_process_end){.failure = bg_format(arena, "cannot be started: %s", err.message),
                                .exit_status = -1,
                                .output = ""};
    bg_process process = bg_program_process(arena, program);
    bg_add_arguments(arena, &process.argv, &program->arguments);
    process.keeps_all_output = true;
    if (trace) trace->problem = bg_trace_environment(arena, &scratch, &process.environment);
    bg_process_end end = bg_process_run(arena, &process);
    if (trace && !trace->problem && !end.failure) *trace = bg_trace_gather(arena, &scratch);
    bg_scratch_close(&scratch);
    return end;
}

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

static bg_run failed_run(bg_arena *arena, const bg_program *program, const bg_process_end *end) {
    bg_run run = bg_failed_run(arena, CASE, bg_format(arena, "the command %s", end->failure));
    if (end->exit_status <= 0) return run;
    run.status = says_unsupported(program, end->all_output) ? BG_RUN_UNSUPPORTED : BG_RUN_WRONG;
    return run;
}

static bg_run measured_run(bg_arena *arena, const bg_program *program, const bg_process_end *end,
                           const bg_program_trace *trace) {
    const bg_work *work = &trace->work;
    bool is_whole = work->trace == BG_TRACE_COMPLETE;
    if (is_whole && !work->kernels.count && !work->transfers.count)
        return bg_failed_run(arena, CASE, LAUNCHED_NOTHING);
    bg_run run = {.name = CASE, .work = *work, .untraced = trace->problem};
    bg_error err;
    bg_add_elapsed_time(arena, end->elapsed_ns, &run.rows);
    if (!bg_add_printed_numbers(arena, program->state, end->all_output, &run.rows, &err))
        return bg_failed_run(arena, CASE, err.message);
    if (is_whole) bg_add_traced_figures(arena, trace, &run.rows);
    return run;
}

static bg_run observe(bg_arena *arena, bg_program *program, const char *name, bg_look look) {
    (void)name, (void)look;
    bg_run run = {.name = CASE};
    bg_watch watch = bg_watch_begin(program);
    /* Without a GPU it would fail for that reason, and count as wrong. */
    if (watch.has_card || program->target == BG_TARGET_HOST) {
        bg_program_trace trace = {0};
        bg_process_end end = execute(arena, program, watch.has_card ? &trace : NULL);
        run = end.failure ? failed_run(arena, program, &end)
                          : measured_run(arena, program, &end, &trace);
        run.output = end.output;
    }
    bg_watch_end(arena, program, &watch, &run);
    return run;
}

const bg_adapter bg_command_adapter = {.kind = "command",
                                       .checks = true,
                                       .usual_target = BG_TARGET_GPU,
                                       .open = open_command,
                                       .observe = observe};
