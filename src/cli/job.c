/* The steps that the commands which run a suite have in common. */
#include "base/file.h"
#include "card/cards.h"
#include "cli/cli.h"
#include "cli/job_parts.h"
#include "gate/commands.h"
#include "gate/vanished.h"
#include "report/report.h"
#include "report/words.h"
#include "source/builds.h"

#include <string.h>
#include <unistd.h>

bool bg_job_prepare(bg_job *job, const char *path) {
    bg_program *program = &job->gate.program;
    bool is_command = bg_same(program->adapter->kind, "command");
    program->path = path;
    if (program->target == BG_TARGET_UNSAID) program->target = program->adapter->usual_target;
    job->gate.policy.is_foreign = is_command || !program->adapter->checks;
    if (!is_command && (program->higher_patterns.count || program->lower_patterns.count))
        return BG_FAIL(&job->cli->err,
                       "--higher-is-better and --lower-is-better need --kind command");
    return bg_use_allotted_card(&job->cli->err);
}

static void close_program(void *program) {
    bg_source_close(program);
}

bg_job_status bg_job_open(bg_job *job, bg_program *program) {
    bg_cli *cli = job->cli;
    /* Under CTest the opening step does this, once for all tests. */
    if (job->keeps_warm && !job->is_test) bg_keep_warm(getpid(), NULL);
    job->keeps_warm = false;
    bg_job_expect_list(job);
    bg_listing listing = bg_source_open(&cli->arena, program, &cli->err);
    bg_arena_defer(&cli->arena, close_program, program);
    if (listing == BG_LISTED) {
        if (program->note && program->adapter->type != BG_EXISTING_TEST)
            fprintf(stderr, "benchgate: note: %s: %s\n", program->path, program->note);
        return BG_JOB_PASSED;
    }
    bg_card card;
    if (listing != BG_LIST_REFUSED || program->adapter->checks ||
        program->target == BG_TARGET_HOST || bg_current_card(&card)) {
        bg_job_save_failure(job);
        return BG_JOB_REFUSED;
    }
    bg_result result =
        bg_gate_result_unrun(&job->gate, BG_WHOLE_SUITE, BG_NO_DEVICE,
                             bg_format(&cli->arena, "there is no GPU, and %s", cli->err.message));
    return bg_job_publish(job, &result) ? bg_job_conclude(job) : BG_JOB_REFUSED;
}

bg_job_status bg_job_open_builds(bg_job *job, bg_program **old) {
    *old = bg_arena_alloc(job->gate.arena, 1, sizeof **old);
    **old = job->gate.program;
    const bg_declared *declared = job->cli->declared;
    if (declared)
        bg_program_move(job->gate.arena, *old, &declared->program.roots, &declared->old_roots);
    (*old)->path = job->gate.program.other_path = job->cli->operands.items[0];
    (*old)->is_old = true;
    (*old)->other_path = job->gate.program.path;
    bg_job_status status = bg_job_open(job, &job->gate.program);
    bool is_absent = job->is_test && strchr((*old)->path, '/') && bg_file_absent((*old)->path);
    if (status != BG_JOB_PASSED || is_absent) return status;
    if (bg_programs_differ(*old, &job->gate.program, &job->cli->err)) return bg_job_open(job, *old);
    bg_job_save_failure(job);
    return BG_JOB_REFUSED;
}

bg_job_status bg_job_start(bg_job *job) {
    bg_job_find_parts(job);
    if (!bg_job_prepare(job, job->cli->operands.items[0])) return BG_JOB_REFUSED;
    bg_job_status status = bg_job_open(job, &job->gate.program);
    if (status != BG_JOB_PASSED) return status;
    if (!bg_job_select(job, &job->gate.program.names, 1)) return BG_JOB_REFUSED;
    job->gate.speaks_for_suite = bg_job_speaks_for_suite(job);
    if (job->gate.baselines && job->gate.speaks_for_suite) bg_gate_open_vanished(&job->gate);
    return BG_JOB_PASSED;
}

bool bg_job_publish(bg_job *job, const bg_result *result) {
    *BG_PUSH(job->gate.arena, job->results) = *result;
    if (!job->is_quiet)
        (job->gate.selected.count > 1 ? bg_print_progress : bg_print_result)(result, job->out);
    if (job->is_test && result->judgement.type == BG_BENCHMARK)
        bg_print_measurements(result, job->out);
    return bg_job_keep(job, result);
}

/* True if a benchmark of the same CTest run could yet excuse every failure. */
static bool is_left_to_closing_step(const bg_job *job) {
    BG_EACH (result, job->results)
        if (result->outcome >= BG_FAILED && !bg_time_may_overrule(&result->judgement)) return false;
    const bg_declared *declared = job->cli->declared;
    return declared && declared->run && declared->has_benchmarks;
}

bg_job_status bg_job_conclude(bg_job *job) {
    const bg_results *results = &job->results;
    bg_arena *arena = job->gate.arena;
    if (!results->count && job->plan.stamp.shards) {
        fputs("benchgate: this shard was dealt no case\n", job->out);
        return BG_JOB_SKIPPED;
    }
    /* One case may be skipped for a good reason, but not every one of several. */
    bool stands_alone = results->count == 1 && (job->is_test || !bg_is_open(results->items));
    bg_job_status lenient = bg_job_status_of(results, false);
    bg_job_status status = bg_job_status_of(results, job->gate.strict && !stands_alone);
    bg_job_take_notes(job);
    if (job->is_quiet) return status;
    bg_result_set set = {.current = *results, .notes = job->plan.notes};
    if (job->gate.selected.count > 1) {
        if (job->gate.results && job->gate.baselines)
            set.accept =
                bg_accept_command(arena, job->gate.judge, job->gate.results, job->gate.baselines);
        bg_report_summary(arena, &set, job->out);
    } else {
        bg_print_environment(arena, results, job->out);
        BG_EACH (note, set.notes)
            fprintf(job->out, "%s\n", bg_one_line(arena, *note));
        if (results->count > 1) fprintf(job->out, "benchgate: %s\n", bg_summary_line(arena, &set));
    }
    if (status != lenient) fputs("Strict mode does not pass without measuring.\n", job->out);
    if (lenient != BG_JOB_FAILED || !is_left_to_closing_step(job)) return status;
    fputs("benchgate:end decides, since a benchmark that timed these kernels may overrule this.\n",
          job->out);
    return BG_JOB_SKIPPED;
}

static bool publish(void *job, const bg_result *result) {
    return bg_job_publish(job, result);
}

bg_sink bg_job_sink(bg_job *job) {
    return (bg_sink){publish, job};
}
