#include "gate/check.h"
#include "base/file.h"
#include "cli/cli.h"

/* Under CTest every test sees the removed cases, but they fail the closing step, not the test. */
static bool note_removed(bg_cli *cli, bg_gate *gate, bg_results *results) {
    const char *folder = cli->values[OPT_RESULTS];
    bool is_test = cli->values[OPT_CTEST] && folder;
    if (!is_test && (cli->operands.count > 1 || cli->values[OPT_REGEX])) return true;
    bg_results removed = bg_check_removed(gate);
    BG_EACH (result, removed) {
        bool ok = !is_test ? bg_cli_publish(cli, result, results)
                           : !bg_file_absent(bg_result_path(gate->arena, folder, result)) ||
                                 bg_result_save(folder, result, &cli->err);
        if (!ok) return false;
    }
    return true;
}

static int check(bg_cli *cli) {
    bg_gate gate;
    int status = bg_cli_require(cli, OPT_BASELINES) ? bg_cli_open(cli, &gate) : BG_EXIT_USAGE;
    if (status) return status;
    if (gate.keeps_results) gate.commit = bg_find_commit(gate.arena, gate.baselines);
    bg_results results = {0};
    BG_EACH (name, gate.selected) {
        bg_result result;
        bg_cli_expect_result(cli, &gate, *name);
        if (!bg_check_case(&gate, *name, &result, &cli->err)) {
            if (gate.keeps_results)
                bg_result_save(cli->values[OPT_RESULTS], &result, &(bg_error){0});
            return BG_EXIT_USAGE;
        }
        if (!bg_cli_publish(cli, &result, &results)) return BG_EXIT_USAGE;
    }
    return note_removed(cli, &gate, &results) ? bg_cli_conclude(cli, &gate, &results)
                                              : BG_EXIT_USAGE;
}

const bg_command bg_check_command = {"check",
                                     "SUITE [CASE...] --baselines DIR",
                                     "Gate cases against their stored baselines.",
                                     1,
                                     SIZE_MAX,
                                     OPTS_MEASURE | OPT(BASELINES) | OPT(RESULTS) | OPT(TOLERANCE) |
                                         OPT(ALLOW_NEW) | OPT(VARIANT) | OPT(SHARD) | OPT(CTEST),
                                     check};
