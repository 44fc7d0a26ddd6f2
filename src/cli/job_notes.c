/* What a job has to say beside its results: above all, which settings could not take effect. */
#include "base/file.h"
#include "cli/cli.h"

static void note(bg_job *job, const char *text) {
    bg_arena *arena = job->gate.arena;
    *BG_PUSH(arena, job->plan.notes) =
        bg_format(arena, "%s: %s.", bg_program_name(&job->gate.program), text);
}

static void note_options(bg_job *job) {
    bg_arena *arena = job->gate.arena;
    const bg_program *program = &job->gate.program;
    const char *kind = program->adapter->kind;
    bool is_timed = program->adapter->type == BG_BENCHMARK;
    const struct {
        bool is_idle;
        const char *option, *cause;
    } settings[] = {
        {program->shares_process && !(is_timed && bg_source_offers(program, BG_SHARED)),
         "--shared-process (SHARED_PROCESS)", "the program cannot run benchmarks in one process"},
        {program->unsupported && (!is_timed || bg_is_among(kind, "native pytest")),
         "--unsupported (UNSUPPORTED)", "its cases say by themselves that they are unsupported"},
        {bg_cli_was_given(job->cli, "device") && bg_is_among(kind, "native binary"),
         "--device (DEVICE)", "its cases name their device by themselves"},
        {bg_cli_was_given(job->cli, "tolerance") && program->adapter->type == BG_COMPILED_KERNEL,
         "--tolerance", "machine code is not timed"}};
    for (size_t i = 0; i < BG_COUNT(settings); i++)
        if (settings[i].is_idle)
            note(job,
                 bg_format(arena, "%s has no effect: %s", settings[i].option, settings[i].cause));
    BG_EACH (source, program->sources)
        if (bg_file_absent(*source))
            note(job, bg_format(arena, "--source (SOURCE) %s does not exist", *source));
    /* It may be a secret, so it is not named. */
    BG_EACH (argument, program->volatile_arguments)
        if (!program->test &&
            bg_word_index(*argument, program->arguments.items, program->arguments.count) < 0)
            note(job, "one of VOLATILE_ARGS has no effect: it is none of the program's arguments");
}

static void note_patterns(bg_job *job, const bg_baseline *baseline) {
    BG_EACH (setting, baseline->patterns) {
        bool matches = false;
        BG_EACH (name, job->gate.program.names)
            matches = matches || bg_pattern_matches(setting->pattern, *name);
        if (!matches)
            note(job,
                 bg_format(job->gate.arena, "pattern %td of %s has no effect: it matches no case",
                           setting - baseline->patterns.items + 1, baseline->path));
    }
}

void bg_job_take_notes(bg_job *job) {
    const bg_program *program = &job->gate.program;
    if (!job->gate.selected.count || (job->is_test && !bg_job_speaks_for_suite(job))) return;
    if (program->note && program->adapter->type == BG_EXISTING_TEST)
        *BG_PUSH(job->gate.arena, job->plan.notes) = program->note;
    note_options(job);
    BG_EACH (baseline, job->gate.opened)
        if (bg_job_speaks_for_suite(job) && !program->left_out.count) note_patterns(job, baseline);
    bg_error unused; /* saving the results has reported it */
    if (job->plan.notes.count && job->plan.stamp.suite && job->gate.results)
        bg_plan_save(job->gate.results, &job->plan, &unused);
}
