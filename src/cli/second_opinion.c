/* A second opinion: comparing two builds on the cases that failed on a card, or with tools, that
 * the baseline has not seen. One command asks whether the old build is needed, and one uses it. */
#include "base/file.h"
#include "cli/cli.h"
#include "gate/compare.h"
#include "report/report.h"
#include "report/words.h"
#include "store/result_set.h"

static bg_job_status doubts(bg_cli *cli) {
    bg_result_set set;
    if (!bg_cli_parse(cli) || !bg_results_load(&cli->arena, &cli->operands, true, &set, &cli->err))
        return BG_JOB_REFUSED;
    bg_job_status status = BG_JOB_SKIPPED;
    BG_EACH (result, set.current) {
        if (!bg_is_doubted(result)) continue;
        printf("%s/%s\n", bg_suite_text(&cli->arena, result), result->name);
        status = BG_JOB_PASSED;
    }
    return status;
}

const bg_command bg_doubts_command = {
    "doubts", "RESULTS...", "List the failures that deserve a second opinion.",
    1,        SIZE_MAX,     doubts};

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
    if (bg_same_file(old_path, gate->program.path))
        return BG_REFUSE(cli,
                         "%s is the new build's own program, so nothing would be compared. Name "
                         "the program of the target's build; under CMake, in BENCHGATE_COMPARE",
                         old_path);
    bg_results_audit(gate->arena, &set, gate->strict);
    const char *suite = bg_one_line(gate->arena, bg_program_name(&gate->program));
    bg_program *old = NULL;
    bg_results own = {0};
    BG_EACH (result, set.current) {
        if (!bg_same(result->suite, suite) || !bg_same(result->variant, gate->variant)) continue;
        if (bg_is_doubted(result) &&
            (!job->pattern || bg_pattern_matches(job->pattern, result->name))) {
            /* A build that cannot be opened has no opinion, and leaves the results as they are. */
            const char *results = gate->results;
            gate->results = NULL;
            bg_job_status status = old ? BG_JOB_PASSED : bg_job_open_builds(job, &old);
            gate->results = results;
            if (status != BG_JOB_PASSED) return status == BG_JOB_REFUSED ? status : BG_JOB_FAILED;
            bg_compare_again(gate, old, result);
            if (!bg_job_publish(job, result)) return BG_JOB_REFUSED;
        }
        if (result >= set.current.items + set.current.count - set.added)
            bg_print_result(result, job->out);
        *BG_PUSH(gate->arena, own) = *result;
    }
    job->results = own;
    return bg_job_conclude(job);
}

const bg_command bg_second_opinion_command = {"second-opinion",
                                              "OLD NEW --results DIR",
                                              "Compare two builds on a suite's doubted failures.",
                                              2,
                                              2,
                                              second_opinion};
