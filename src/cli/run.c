#include "cli/cli.h"
#include "gate/check.h"
#include "report/report.h"

static bg_job_status run(bg_cli *cli) {
    bg_job *job = bg_job_new(cli);
    const char *csv = NULL;
    BG_OFFER(cli, bg_text_option("csv", "FILE", "write CSV; FILE may be -", &csv));
    bg_job_offer_measuring(job);
    if (!bg_cli_parse(cli)) return BG_JOB_REFUSED;
    if (bg_same(csv, "-")) job->out = stderr;
    bg_job_status status = bg_job_start(job);
    if (status != BG_JOB_PASSED) return status;
    bg_gate_find_commit(&job->gate, ".");
    bg_run_cases(&job->gate, bg_job_sink(job));
    bg_result_set set = {.history = job->results, .current = job->results};
    if (csv && !bg_report_save(bg_report_csv, &set, csv, &cli->err)) return BG_JOB_REFUSED;
    return bg_job_conclude(job);
}

const bg_command bg_run_command = {
    "run", "SUITE [CASE...]", "Check and measure cases, with no baseline.", 1, SIZE_MAX, run};
