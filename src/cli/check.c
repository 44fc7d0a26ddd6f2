#include "gate/check.h"
#include "base/file.h"
#include "cli/cli.h"

/* Under CTest every test sees the removed cases, but they fail the closing step, not the test. */
static bool note_removed(bg_job *job) {
    const char *folder = job->gate.results;
    bool is_test = job->is_test && folder;
    if (!is_test && (job->cli->operands.count > 1 || job->pattern)) return true;
    bg_results removed = bg_check_removed(&job->gate);
    BG_EACH (result, removed) {
        bool ok = !is_test ? bg_job_publish(job, result)
                           : !bg_file_absent(bg_result_path(job->gate.arena, folder, result)) ||
                                 bg_result_save(folder, result, &job->cli->err);
        if (!ok) return false;
    }
    return true;
}

static bg_job_status check(bg_cli *cli) {
    bg_job *job = bg_job_new(cli);
    bg_gate *gate = &job->gate;
    bg_job_offer_baselines(job);
    bg_job_offer_variant(job);
    bg_job_offer_judging(job);
    bg_job_offer_measuring(job);
    bg_job_offer_ctest(job);
    if (!bg_cli_parse(cli)) return BG_JOB_REFUSED;
    if (gate->results) bg_gate_find_commit(gate, gate->baselines);
    bg_job_status status = bg_job_start(job);
    if (status != BG_JOB_PASSED) return status;
    bg_job_expect_results(job);
    if (!bg_check_cases(gate, bg_job_sink(job), &cli->err)) {
        bg_job_save_failure(job);
        return BG_JOB_REFUSED;
    }
    return note_removed(job) ? bg_job_conclude(job) : BG_JOB_REFUSED;
}

const bg_command bg_check_command = {"check",
                                     "SUITE [CASE...] --baselines DIR",
                                     "Gate cases against their stored baselines.",
                                     1,
                                     SIZE_MAX,
                                     check};
