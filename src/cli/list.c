#include "cli/cli.h"

static int list(bg_cli *cli) {
    bg_gate gate;
    int status = bg_cli_open(cli, &gate);
    if (status) return status;
    BG_EACH (name, gate.selected)
        puts(*name);
    return 0;
}

const bg_command bg_list_command = {
    "list", "SUITE", "Print a suite's case names, one a line.",
    1,      1,       OPTS_SUITE | OPT(REGEX) | OPT(SHARD) | OPT(CTEST),
    list};
