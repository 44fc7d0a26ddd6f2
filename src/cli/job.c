/* The steps that the commands which run a suite have in common. */
#include "base/file.h"
#include "card/cards.h"
#include "cli/cli.h"
#include "report/report.h"
#include "report/words.h"

#include <unistd.h>

/* Stands for all the cases of a suite that could not name them. */
static const char WHOLE_SUITE[] = "(list of cases)";

static void save_failure(const bg_job *job, const char *name, const char *message) {
    if (!job->gate.results) return;
    bg_result result = bg_gate_result_unrun(&job->gate, name, BG_ERROR, message);
    bg_error unused; /* saving the real result, or the exit status, reports it */
    bg_result_save(job->gate.results, &result, &unused);
}

void bg_job_expect_results(bg_job *job) {
    BG_EACH (name, job->gate.selected)
        save_failure(job, *name, "benchgate was stopped before it judged this case");
}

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
    bg_listing listing = bg_source_open(&cli->arena, program, &cli->err);
    bg_arena_defer(&cli->arena, close_program, program);
    if (listing == BG_LISTED) {
        if (program->note)
            fprintf(stderr, "benchgate: note: %s: %s\n", program->path, program->note);
        return BG_JOB_PASSED;
    }
    bg_card card;
    if (listing != BG_LIST_REFUSED || program->adapter->checks ||
        program->target == BG_TARGET_HOST || bg_current_card(&card)) {
        save_failure(job, WHOLE_SUITE, cli->err.message);
        return BG_JOB_REFUSED;
    }
    bg_result result =
        bg_gate_result_unrun(&job->gate, WHOLE_SUITE, BG_NO_DEVICE,
                             bg_format(&cli->arena, "there is no GPU, and %s", cli->err.message));
    return bg_job_publish(job, &result) ? bg_job_conclude(job) : BG_JOB_REFUSED;
}

bg_job_status bg_job_open_builds(bg_job *job, bg_program **old) {
    *old = bg_arena_alloc(job->gate.arena, 1, sizeof **old);
    **old = job->gate.program;
    (*old)->path = job->gate.program.other_path = job->cli->operands.items[0];
    (*old)->other_path = job->gate.program.path;
    bg_job_status status = bg_job_open(job, &job->gate.program);
    bool is_absent = job->is_test && bg_file_absent((*old)->path);
    if (status != BG_JOB_PASSED || is_absent) return status;
    if (bg_programs_differ(*old, &job->gate.program, &job->cli->err)) return bg_job_open(job, *old);
    save_failure(job, WHOLE_SUITE, job->cli->err.message);
    return BG_JOB_REFUSED;
}

bool bg_job_select(bg_job *job, const bg_strings *names, size_t first) {
    bg_cli *cli = job->cli;
    bg_gate *gate = &job->gate;
    const char *path = gate->program.path;
    bg_strings asked = {cli->operands.items + first, cli->operands.count - first};
    BG_EACH (name, asked)
        if (bg_word_index(*name, names->items, names->count) < 0)
            return BG_FAIL(&cli->err, "%s has no case '%s'; benchgate list names them", path,
                           *name);
    asked = bg_sorted(&cli->arena, &asked);
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        bool is_chosen = (!asked.count && !job->pattern) || bg_strings_have(&asked, name) ||
                         (job->pattern && bg_pattern_matches(job->pattern, name));
        if (is_chosen && (!gate->shards || i % gate->shards + 1 == gate->shard))
            *BG_PUSH(&cli->arena, gate->selected) = name;
    }
    /* A small suite may have nothing in one shard, which CTest's discovery must be able to learn.
     */
    if (gate->selected.count || (names->count && gate->shards && job->is_test)) return true;
    bg_error_set(&cli->err, names->count ? "%s: the selection holds no case" : "%s has no cases",
                 path);
    if (job->is_test) save_failure(job, WHOLE_SUITE, cli->err.message);
    return false;
}

bg_job_status bg_job_start(bg_job *job) {
    if (!bg_job_prepare(job, job->cli->operands.items[0])) return BG_JOB_REFUSED;
    bg_job_status status = bg_job_open(job, &job->gate.program);
    if (status != BG_JOB_PASSED) return status;
    return bg_job_select(job, &job->gate.program.names, 1) ? BG_JOB_PASSED : BG_JOB_REFUSED;
}

bool bg_job_publish(bg_job *job, const bg_result *result) {
    *BG_PUSH(job->gate.arena, job->results) = *result;
    bg_print_result(result, job->out);
    if (job->is_test) bg_print_measurements(result, job->out);
    return !job->gate.results || bg_result_save(job->gate.results, result, &job->cli->err);
}

bg_job_status bg_job_conclude(bg_job *job) {
    const bg_results *results = &job->results;
    /* One case may be skipped for a good reason, but not every one of several. */
    bool stands_alone = results->count == 1 && (job->is_test || !bg_is_open(results->items));
    bg_job_status status = bg_job_status_of(results, job->gate.strict && !stands_alone);
    bg_print_environment(job->gate.arena, results, job->out);
    if (results->count > 1)
        fprintf(job->out, "benchgate: %s\n", bg_tally_text(job->gate.arena, results));
    if (status != bg_job_status_of(results, false))
        fputs("Strict mode does not pass without measuring.\n", job->out);
    return status;
}
