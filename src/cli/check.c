#include "gate/check.h"
#include "cli/cli.h"
#include "cli/progress.h"

/* Under CTest one test of the suite looks for these, and they fail the closing step, not it. */
static bool note_unlisted(bg_job *job) {
    if (!bg_job_speaks_for_suite(job)) return true;
    bool is_one_test = job->is_test && !job->has_whole_suite;
    bg_results lists[] = {bg_check_removed(&job->gate), bg_check_owed(&job->gate)};
    for (size_t i = 0; i < BG_COUNT(lists); i++)
        BG_EACH (result, lists[i])
            if (!(is_one_test ? bg_job_keep : bg_job_publish)(job, result)) return false;
    return true;
}

static bg_job_status check(bg_cli *cli) {
    bg_job *job = bg_job_new(cli);
    bg_gate *gate = &job->gate;
    bg_job_offer_baselines(job);
    bg_job_offer_variant(job);
    bg_job_offer_judging(job);
    BG_OFFER(cli,
             bg_switch_option("gather", "BENCHGATE_GATHER",
                              "take all the runs that `update --routine` needs", &gate->gathers));
    bg_job_offer_measuring(job);
    bg_job_offer_ctest(job);
    if (!bg_cli_parse(cli)) return BG_JOB_REFUSED;
    if (gate->results) bg_gate_find_commit(gate, gate->baselines);
    bg_job_status status = bg_job_start(job);
    if (status != BG_JOB_PASSED) return status;
    bg_job_expect_results(job);
    if (!bg_check_cases(gate, job->is_test ? NULL : bg_show_round, bg_job_sink(job), &cli->err)) {
        bg_job_save_failure(job);
        return BG_JOB_REFUSED;
    }
    return note_unlisted(job) ? bg_job_conclude(job) : BG_JOB_REFUSED;
}

const bg_command bg_check_command = {"check",
                                     "SUITE [CASE...] --baselines DIR",
                                     "Gate cases against their stored baselines.",
                                     1,
                                     SIZE_MAX,
                                     check};
