#include "cli/cli.h"
#include "report/report.h"

static int where(bg_cli *cli) {
    bg_gate gate;
    int status = bg_cli_require(cli, OPT_BASELINES) ? bg_cli_open(cli, &gate) : BG_EXIT_USAGE;
    if (status) return status;
    /* Only a run names the device. */
    gate.takes_disturbed = true;
    bg_result result = bg_gate_start(&gate, gate.selected.items[0]);
    bg_gate_observe(&gate, &gate.program, &result);
    if (result.model)
        return puts(bg_baseline_path(gate.arena, gate.baselines, result.model, result.suite,
                                     result.variant)) < 0;
    bg_gate_finish(&gate, &result, false);
    bg_print_result(&result, stderr);
    return result.outcome == BG_SKIPPED ? BG_EXIT_SKIPPED : BG_EXIT_FAILED;
}

const bg_command bg_where_command = {"where",
                                     "SUITE [CASE] --baselines DIR",
                                     "Print the path of a suite's baseline for this machine.",
                                     1,
                                     2,
                                     OPTS_SUITE | OPT(BASELINES) | OPT(VARIANT),
                                     where};
