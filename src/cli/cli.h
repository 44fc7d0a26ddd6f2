/* The judge's command line: its options, what its commands share, and the commands. */
#ifndef BG_CLI_CLI_H
#define BG_CLI_CLI_H

#include "gate/gate.h"

enum { BG_EXIT_FAILED = 1, BG_EXIT_USAGE = 2, BG_EXIT_SKIPPED = 77 };

typedef enum {
    OPT_REGEX,
    OPT_BASELINES,
    OPT_RESULTS,
    OPT_TOLERANCE,
    OPT_STRICT,
    OPT_ALLOW_NEW,
    OPT_VARIANT,
    OPT_SHARD,
    OPT_RUNS,
    OPT_ADD,
    OPT_PRUNE,
    OPT_FORCE,
    OPT_FROM,
    OPT_TIMEOUT,
    OPT_PATIENCE,
    OPT_KEEP_WARM,
    OPT_KIND,
    OPT_DEVICE,
    OPT_UNSUPPORTED,
    OPT_ARG,
    OPT_JUNIT,
    OPT_MARKDOWN,
    OPT_HTML,
    OPT_CSV,
    OPT_JSON,
    OPT_FORMAT,
    OPT_CTEST,
    OPTION_COUNT
} bg_option;
#define OPT(name) (1U << OPT_##name)

/* The options that say how to talk to a suite, and how to measure one. */
#define OPTS_SUITE (OPT(KIND) | OPT(DEVICE) | OPT(UNSUPPORTED) | OPT(ARG) | OPT(TIMEOUT))
#define OPTS_MEASURE (OPTS_SUITE | OPT(REGEX) | OPT(STRICT) | OPT(PATIENCE) | OPT(KEEP_WARM))

typedef struct {
    bg_arena arena;
    bg_error err; /* main() prints it when a command returns BG_EXIT_USAGE */
    const char *judge;
    const char *values[OPTION_COUNT]; /* NULL if not given; "1" for a switch */
    bg_strings passed_on;             /* each --arg */
    bg_strings operands;
    bool wants_help;
} bg_cli;

typedef struct {
    const char *name, *operands, *summary; /* no summary: not for people to call */
    size_t least_operands, most_operands;
    unsigned options;
    int (*run)(bg_cli *cli); /* returns the exit status */
} bg_command;

extern const bg_command bg_list_command, bg_run_command, bg_check_command, bg_update_command,
    bg_compare_command, bg_report_command, bg_diff_command, bg_where_command, bg_doctor_command,
    bg_ctest_command;

/* options.c: `argv` starts at the command's name. The environment fills what it does not give. */
bool bg_cli_parse(bg_cli *cli, const bg_command *command, int argc, char **argv);
void bg_cli_help(const bg_command *command, FILE *out);

/* options.c: validates the options into a gate for the program at `path`. Starts nothing. */
bool bg_cli_settings(bg_cli *cli, const char *path, bg_gate *gate);
bool bg_cli_require(bg_cli *cli, bg_option option);

/* steps.c: lists a program's cases. Returns 0, or the exit status to end with. */
int bg_cli_list(bg_cli *cli, const bg_gate *gate, bg_program *program);

/* steps.c: selects from `names` by the operands from `first` on, -R and the shard. */
bool bg_cli_select(bg_cli *cli, bg_gate *gate, const bg_strings *names, size_t first);

/* steps.c: settings, list and selection for "SUITE [CASE...]". Returns 0, or the exit status. */
int bg_cli_open(bg_cli *cli, bg_gate *gate);

/* steps.c: under CTest, leaves an error as the case's result until the real one replaces it. */
void bg_cli_expect_result(bg_cli *cli, const bg_gate *gate, const char *name);

/* steps.c: prints a result, saves it if --results is given, and appends it to `results`. */
bool bg_cli_publish(bg_cli *cli, const bg_result *result, bg_results *results);

/* steps.c: prints the tally of two or more results, and gives the exit status. */
int bg_cli_conclude(bg_cli *cli, const bg_gate *gate, const bg_results *results);

#endif
