/* benchgate, the judge: finds the command, and prints the error that ends one. */
#include "base/text.h"
#include "cli/cli.h"

#include <signal.h>

static const bg_command *const commands[] = {&bg_list_command,
                                             &bg_run_command,
                                             &bg_check_command,
                                             &bg_update_command,
                                             &bg_compare_command,
                                             &bg_report_command,
                                             &bg_diff_command,
                                             &bg_where_command,
                                             &bg_doctor_command,
                                             &bg_ctest_command,
                                             NULL};

static void print_overview(FILE *out) {
    fputs("usage: benchgate COMMAND [ARGUMENT...]\n\n", out);
    for (const bg_command *const *command = commands; *command; command++)
        if ((*command)->summary) fprintf(out, "  %-8s %s\n", (*command)->name, (*command)->summary);
    fputs("\nbenchgate COMMAND --help lists its options; benchgate --version prints the release.\n"
          "Exit status: 0 passed, 1 failed, 77 skipped, 2 bad usage or an unreadable file.\n",
          out);
}

static int dispatch(bg_cli *cli, int argc, char **argv) {
    const char *word = argv[1];
    if (bg_same(word, "--version")) return puts("benchgate " BG_VERSION) < 0;
    if (bg_same(word, "--help") || bg_same(word, "-h") || bg_same(word, "help")) {
        print_overview(stdout);
        return 0;
    }
    const bg_command *const *command = commands;
    while (*command && !bg_same((*command)->name, word))
        command++;
    if (!*command) {
        bg_error_set(&cli->err, "'%s' is not a command; see benchgate --help", word);
        return BG_EXIT_USAGE;
    }
    if (!bg_cli_parse(cli, *command, argc - 1, argv + 1)) return BG_EXIT_USAGE;
    if (!cli->wants_help) return (*command)->run(cli);
    bg_cli_help(*command, stdout);
    return 0;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        print_overview(stderr);
        return BG_EXIT_USAGE;
    }
    signal(SIGXFSZ, SIG_IGN); /* a file size limit becomes an error that names the file */
    signal(SIGCHLD, SIG_DFL); /* if it was inherited as ignored, no child could be waited for */
    bg_cli cli = {.judge = argv[0]};
    int status = dispatch(&cli, argc, argv);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == 0) {
        bg_error_set(&cli.err, "standard output: cannot write");
        status = BG_EXIT_USAGE;
    }
    if (status == BG_EXIT_USAGE)
        fprintf(stderr, "benchgate: %s\n", bg_clean(&cli.arena, cli.err.message));
    bg_arena_free(&cli.arena);
    return status;
}
