#include "cli/cli.h"
#include "report/report.h"

static int run(bg_cli *cli) {
    bg_gate gate;
    int status = bg_cli_open(cli, &gate);
    if (status) return status;
    gate.commit = bg_find_commit(gate.arena, ".");
    bg_results results = {0};
    BG_EACH (name, gate.selected) {
        bg_result result = bg_gate_start(&gate, *name);
        bg_gate_observe(&gate, &gate.program, &result);
        bg_gate_finish(&gate, &result, result.verdict == BG_UNSUPPORTED);
        bg_cli_publish(cli, &result, &results);
    }
    const char *csv = cli->values[OPT_CSV];
    if (csv && !bg_report_save(bg_report_csv, &(bg_result_set){results, results}, csv, &cli->err))
        return BG_EXIT_USAGE;
    return bg_cli_conclude(cli, &gate, &results);
}

const bg_command bg_run_command = {
    "run", "SUITE [CASE...]", "Check and measure cases, with no baseline.",
    1,     SIZE_MAX,          OPTS_MEASURE | OPT(CSV),
    run};
