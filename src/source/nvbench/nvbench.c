/* Running programs written for NVBench, one state to a process. */
#include "source/nvbench/nvbench.h"
#include "base/number.h"
#include "base/text.h"
#include "source/foreign/foreign.h"
#include "source/foreign/one_pass.h"
#include "source/identity.h"

#include <string.h>

/* What this command has learnt of a case. */
typedef struct {
    double trace_s;   /* how long to trace it; 0 until it has run */
    bool never_waits; /* for the host */
} habits;

typedef struct {
    bg_nvbench_arguments arguments;
    size_t split; /* how many of the program's own stand before ours */
    bg_nvbench_selectors selectors;
    habits *cases; /* in the order of the names */
} nvbench_state;

static void add_around(bg_arena *arena, const nvbench_state *state, const bg_strings *ours,
                       bg_strings *argv) {
    for (size_t i = 0; i <= state->arguments.own.count; i++) {
        if (i == state->split) bg_add_arguments(arena, argv, ours);
        if (i < state->arguments.own.count) *BG_PUSH(arena, *argv) = state->arguments.own.items[i];
    }
}

static bg_listing list(bg_arena *arena, bg_program *program, bg_error *err) {
    nvbench_state *state = program->state;
    bg_scratch scratch;
    bg_process process = bg_program_process_in(arena, program, &scratch);
    process.stdout_file = scratch.file;
    add_around(arena, state, &(bg_strings){(const char *[]){"--jsonlist-benches"}, 1},
               &process.argv);
    bg_process_end end = bg_process_run(arena, &process);
    json_object *found =
        end.failure ? NULL : bg_json_printed(bg_printed_text(arena, scratch.file), "benchmarks");
    bg_scratch_close(&scratch);
    bool ok =
        found
            ? bg_nvbench_list(arena, found, &state->arguments, &program->names, &state->selectors,
                              err)
            : BG_FAIL(err, "it printed no JSON with a \"benchmarks\" array for --jsonlist-benches");
    json_object_put(found);
    return bg_program_listed(program, &end, ok, err);
}

/* A program may take its own arguments from either end. NVBench refuses any that are left to it, so
 * the right place for ours is the one where the list comes out. */
static bg_listing find_split(bg_arena *arena, bg_program *program, bg_error *err) {
    nvbench_state *state = program->state;
    state->split = state->arguments.own.count;
    bg_listing first = list(arena, program, err);
    for (bg_error later; first == BG_LIST_REFUSED && state->split > 0;) {
        state->split--;
        bg_listing listing = list(arena, program, &later);
        if (listing == BG_LIST_FAILED) *err = later;
        if (listing != BG_LIST_REFUSED) return listing;
    }
    return first;
}

static bg_listing open_program(bg_arena *arena, bg_program *program, bg_error *err) {
    nvbench_state *state = program->state = bg_arena_alloc(arena, 1, sizeof *state);
    state->arguments = bg_nvbench_sort(arena, &program->arguments);
    bg_identify(arena, program, &state->arguments.own);
    bg_listing listing = find_split(arena, program, err);
    state->cases = bg_arena_alloc(arena, program->names.count + 1, sizeof *state->cases);
    return listing;
}

/* Run alone, the second benchmark of a name has no twin to be told from. */
static const char *name_when_alone(bg_arena *arena, const char *name) {
    return bg_matches(" #[0-9]+$", name)
               ? bg_copy_bytes(arena, name, (size_t)(strrchr(name, ' ') - name))
               : name;
}

/* With a `trace_s`, it is traced for about that long. */
static bg_reported run_state(bg_arena *arena, const bg_program *program, size_t index,
                             double trace_s) {
    const char *name = program->names.items[index];
    const nvbench_state *state = program->state;
    bg_scratch scratch;
    bg_process process = bg_program_process_in(arena, program, &scratch);
    bg_strings ours = {0};
    bg_add_arguments(arena, &ours, &state->selectors.items[index]);
    if (trace_s > 0)
        BG_ADD_WORDS(arena, &ours, "--timeout", bg_copy(arena, bg_digits(trace_s, 4).text));
    BG_ADD_WORDS(arena, &ours, "--json", scratch.file);
    add_around(arena, state, &ours, &process.argv);
    bg_program_trace traced = {0};
    bg_process_end end = trace_s > 0 ? bg_run_traced(arena, program, &process, &scratch, &traced)
                                     : bg_process_run(arena, &process);
    bg_reported report = bg_foreign_answer(arena, program, name, name, &scratch, &end);
    if (report.run.status == BG_RUN_ERROR && name_when_alone(arena, name) != name)
        report =
            bg_foreign_answer(arena, program, name, name_when_alone(arena, name), &scratch, &end);
    bg_scratch_close(&scratch);
    /* Each dropped sample costs a pause, which can leave the run with only a few others. */
    if (report.is_short_of_samples && strstr(end.output, "GPU throttled"))
        report.run.disturbed = BG_NVBENCH_THROTTLED;
    if (trace_s > 0 && report.run.status == BG_RUN_OK && !report.on_host)
        bg_one_pass_give_state(arena, &traced, &report);
    return report;
}

static bg_run observe(bg_arena *arena, bg_program *program, const char *name, bg_look look) {
    int index = bg_word_index(name, program->names.items, program->names.count);
    if (index < 0) return bg_failed_run(arena, name, "the program has no state of this name");
    bg_watch watch = bg_watch_begin(program);
    habits *known = &((nvbench_state *)program->state)->cases[index];
    if (known->trace_s == 0) known->trace_s = bg_one_pass_seconds(&(bg_run){0});
    bg_reported report =
        run_state(arena, program, (size_t)index, look == BG_WORK_ONLY ? known->trace_s : 0);
    bg_run run = bg_watch_report(arena, program, &watch, &report);
    if (look == BG_WORK_ONLY) return run;
    known->trace_s = bg_one_pass_seconds(&run);
    if (bg_busy_is_wanted(program, &run, known->never_waits)) {
        bg_reported traced = run_state(arena, program, (size_t)index, known->trace_s);
        known->never_waits = bg_busy_add(arena, &traced.run, &run);
    }
    return run;
}

const bg_adapter bg_nvbench_adapter = {.kind = "nvbench",
                                       .usual_target = BG_TARGET_GPU,
                                       .open = open_program,
                                       .offers = bg_one_pass_offered,
                                       .observe = observe};
