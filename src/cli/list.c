#include "cli/cli.h"
#include "report/report.h"

static bg_job_status list(bg_cli *cli) {
    bg_job *job = bg_job_new(cli);
    BG_OFFER(cli, bg_regex_option(&job->pattern));
    bg_job_offer_ctest(job);
    bg_job_status status = bg_cli_parse(cli) ? bg_job_start(job) : BG_JOB_REFUSED;
    BG_EACH (name, job->gate.selected)
        fprintf(bg_data_output(), "%s\n", *name);
    return status;
}

const bg_command bg_list_command = {"list", "SUITE", "Print a suite's case names, one a line.",
                                    1,      1,       list};
