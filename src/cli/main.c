/* benchgate, the judge: finds the command, and turns its status into the exit status. */
#include "cli/cli.h"
#include "process/keeper.h"
#include "report/report.h"

#include <signal.h>

static const bg_command *const commands[] = {&bg_list_command,    &bg_run_command,
                                             &bg_check_command,   &bg_update_command,
                                             &bg_compare_command, &bg_explain_command,
                                             &bg_doubts_command,  &bg_second_opinion_command,
                                             &bg_report_command,  &bg_diff_command,
                                             &bg_where_command,   &bg_doctor_command,
                                             &bg_ctest_command,   NULL};

static const int exit_statuses[] = {
    [BG_JOB_PASSED] = 0, [BG_JOB_SKIPPED] = 77, [BG_JOB_FAILED] = 1, [BG_JOB_REFUSED] = 2};

static void print_overview(FILE *out) {
    fputs("usage: benchgate COMMAND [ARGUMENT...]\n\n", out);
    for (const bg_command *const *command = commands; *command; command++)
        if ((*command)->summary)
            fprintf(out, "  %-14s %s\n", (*command)->name, (*command)->summary);
    fputs("\nbenchgate COMMAND --help lists its options; benchgate --version prints the release.\n"
          "Exit status: 0 passed, 1 failed, 77 skipped, 2 bad usage or an unreadable file.\n",
          out);
}

static bg_job_status dispatch(bg_cli *cli) {
    const char *word = cli->argv[0];
    if (bg_same(word, "--version")) {
        puts("benchgate " BG_VERSION);
        return BG_JOB_PASSED;
    }
    if (bg_same(word, "--help") || bg_same(word, "-h") || bg_same(word, "help")) {
        print_overview(stdout);
        return BG_JOB_PASSED;
    }
    const bg_command *const *command = commands;
    while (*command && !bg_same((*command)->name, word))
        command++;
    if (!*command) return BG_REFUSE(cli, "'%s' is not a command; see benchgate --help", word);
    cli->command = *command;
    bg_job_status status = cli->command->run(cli);
    return cli->has_helped ? BG_JOB_PASSED : status;
}

int main(int argc, char **argv) {
    bg_keeper_enter(argc, argv);
    bg_guard_log();
    if (argc < 2) {
        print_overview(stderr);
        return exit_statuses[BG_JOB_REFUSED];
    }
    signal(SIGXFSZ, SIG_IGN); /* a file size limit becomes an error that names the file */
    signal(SIGCHLD, SIG_DFL); /* if it was inherited as ignored, no child could be waited for */
    bg_cli cli = {.judge = argv[0], .argc = argc - 1, .argv = argv + 1};
    bg_job_status status = dispatch(&cli);
    FILE *data = bg_data_output();
    if ((fflush(stdout) != 0 || fflush(data) != 0 || ferror(stdout) || ferror(data)) &&
        status == BG_JOB_PASSED)
        status = BG_REFUSE(&cli, "standard output: cannot write");
    if (status == BG_JOB_REFUSED)
        fprintf(stderr, "benchgate: %s\n", bg_clean(&cli.arena, cli.err.message));
    bg_arena_free(&cli.arena);
    return exit_statuses[status];
}
