/* A second opinion: comparing two builds on the cases that are unsure, or that failed where the
 * machine may be the cause. One command asks whether the old build is needed, and one uses it. */
#include "base/file.h"
#include "cli/cli.h"
#include "gate/compare.h"
#include "report/report.h"
#include "report/words.h"
#include "store/result_set.h"

#include <stdlib.h>

bool bg_wants_second_opinion(const bg_result *result) {
    if (result->judgement.verdict == BG_UNSURE) return result->outcome == BG_SKIPPED;
    return bg_is_doubted(result) && !bg_same(getenv("BENCHGATE_DOUBTS"), "unsure");
}

size_t bg_print_doubts(bg_arena *arena, const bg_results *results, FILE *out) {
    size_t count = 0;
    BG_EACH (result, *results) {
        if (!bg_wants_second_opinion(result)) continue;
        fprintf(out, "%s/%s\n", bg_suite_text(arena, result), result->name);
        count++;
    }
    return count;
}

static bg_job_status doubts(bg_cli *cli) {
    bg_result_set set;
    if (!bg_cli_parse(cli) || !bg_results_load(&cli->arena, &cli->operands, true, &set, &cli->err))
        return BG_JOB_REFUSED;
    bg_results_let_time_overrule(&cli->arena, &set);
    return bg_print_doubts(&cli->arena, &set.current, bg_data_output()) ? BG_JOB_PASSED
                                                                        : BG_JOB_SKIPPED;
}

const bg_command bg_doubts_command = {
    "doubts", "RESULTS...", "List the cases that deserve a second opinion.", 1, SIZE_MAX, doubts};

/* A build that cannot be opened has no opinion, and leaves the results as they are. */
static bg_job_status open_builds(bg_job *job, bg_program **old) {
    const char *results = job->gate.results;
    job->gate.results = NULL;
    bg_job_status status = *old ? BG_JOB_PASSED : bg_job_open_builds(job, old);
    job->gate.results = results;
    return status == BG_JOB_SKIPPED ? BG_JOB_FAILED : status;
}

static bg_job_status settle(bg_job *job, bg_program **old, bg_result *result) {
    bg_job_status status = open_builds(job, old);
    if (status != BG_JOB_PASSED) return status;
    bg_result saved;
    const char *path = bg_result_path(job->gate.arena, job->gate.results, result);
    if (bg_result_read(job->gate.arena, path, &saved, &job->cli->err))
        result->observations = saved.observations;
    bg_compare_again(&job->gate, *old, result);
    return bg_job_publish(job, result) ? BG_JOB_PASSED : BG_JOB_REFUSED;
}

static bg_job_status second_opinion(bg_cli *cli) {
    bg_job *job = bg_job_new(cli);
    bg_gate *gate = &job->gate;
    bg_result_set set;
    BG_OFFER(cli,
             bg_required(bg_text_option(
                 "results", "DIR", "the check's results, which are rewritten", &gate->results)));
    bg_job_offer_variant(job);
    bg_job_offer_measuring(job);
    if (!bg_cli_parse(cli) || !bg_job_prepare(job, cli->operands.items[1]) ||
        !bg_results_load(gate->arena, &(bg_strings){&gate->results, 1}, false, &set, &cli->err))
        return BG_JOB_REFUSED;
    const char *old_path = cli->operands.items[0];
    if (!cli->declared && bg_same_file(old_path, gate->program.path))
        return BG_REFUSE(cli,
                         "%s is the new build's own program, so nothing would be compared. Name "
                         "the program of the target's build; under CMake, in BENCHGATE_COMPARE",
                         old_path);
    bg_results_audit(gate->arena, &set, gate->strict);
    bg_program *old = NULL;
    /* These kinds name their suite when they are opened. */
    bool is_nameless =
        !gate->program.name && bg_is_among(gate->program.adapter->kind, "command pytest");
    bg_job_status status = is_nameless ? open_builds(job, &old) : BG_JOB_PASSED;
    if (status != BG_JOB_PASSED) return status;
    const char *suite = bg_one_line(gate->arena, bg_program_name(&gate->program));
    bg_results own = {0};
    BG_EACH (result, set.current) {
        if (!bg_same(result->suite, suite) || !bg_same(result->variant, gate->variant)) continue;
        if (bg_wants_second_opinion(result) &&
            (!job->pattern || bg_pattern_matches(job->pattern, result->name)))
            status = settle(job, &old, result);
        if (status != BG_JOB_PASSED) return status;
        if (result->outcome == BG_ERRORED) bg_print_result(result, job->out);
        *BG_PUSH(gate->arena, own) = *result;
    }
    job->results = own;
    return bg_job_conclude(job);
}

const bg_command bg_second_opinion_command = {
    "second-opinion",
    "OLD NEW --results DIR",
    "Compare two builds on the cases of a suite that are in doubt.",
    2,
    2,
    second_opinion};
