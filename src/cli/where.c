#include "cli/cli.h"
#include "gate/check.h"
#include "report/report.h"

static bg_job_status where(bg_cli *cli) {
    bg_job *job = bg_job_new(cli);
    bg_gate *gate = &job->gate;
    const char *baselines = NULL;
    BG_OFFER(cli, bg_required(
                      bg_text_option("baselines", "DIR", "the folder of baselines", &baselines)));
    bg_job_offer_variant(job);
    bg_job_status status = bg_cli_parse(cli) ? bg_job_start(job) : BG_JOB_REFUSED;
    if (status != BG_JOB_PASSED) return status;
    /* Only a run names the device. */
    gate->policy.takes_disturbed = true;
    gate->baselines = baselines;
    bg_results results = {0};
    gate->selected.count = 1;
    bg_run_cases(gate, bg_sink_into(gate, &results));
    bg_result result = *results.items;
    if (!result.judgement.model) {
        bg_print_result(&result, stderr);
        return bg_job_status_of(&(bg_results){&result, 1}, false);
    }
    fprintf(bg_data_output(), "%s\n",
            bg_baseline_path(gate->arena, baselines, result.judgement.model, result.suite,
                             result.variant));
    return BG_JOB_PASSED;
}

const bg_command bg_where_command = {"where",
                                     "SUITE [CASE] --baselines DIR",
                                     "Print the path of a suite's baseline for this machine.",
                                     1,
                                     2,
                                     where};
