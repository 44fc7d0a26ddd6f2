/* What every perf test does before its check, and outside its launcher. */
#include "card/cards.h"
#include "cli/ctest.h"

#include <errno.h>
#include <fcntl.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* The claim lasts as long as this process. CTest starts no more tests than there are cards. */
static void claim_free_card(const bg_ctest_run *run, size_t cards) {
    for (size_t card = 0; card < cards; card++) {
        int fd = open(bg_format(run->arena, "%s/claim-%zu", run->shared, card),
                      O_RDONLY | O_CREAT | O_CLOEXEC, 0600);
        if (fd < 0) return;
        if (flock(fd, LOCK_EX | LOCK_NB) == 0 && bg_use_card(card)) return;
        close(fd);
    }
}

static bg_strings with_run_folder(const bg_ctest_run *run, const bg_strings *command) {
    bg_strings words = {0};
    bool is_due = run->ctest != 0;
    BG_EACH (word, *command) {
        *BG_PUSH(run->arena, words) = *word;
        if (!is_due || !bg_same(*word, "--ctest")) continue;
        *BG_PUSH(run->arena, words) = bg_format(run->arena, "--run-folder=%s", run->shared);
        is_due = false;
    }
    return words;
}

static bg_job_status become(bg_cli *cli, bg_strings words) {
    if (words.count < 2) return BG_REFUSE(cli, "a case needs a command");
    *BG_PUSH(&cli->arena, words) = NULL;
    char **argv = (char **)words.items;
    bool checks = bg_same(argv[1], "check");
    if (!bg_same(argv[0], cli->judge) || !(checks || bg_same(argv[1], "compare"))) {
        execvp(argv[0], argv);
        return BG_REFUSE(cli, "%s cannot be started: %s", argv[0], strerror(errno));
    }
    /* Starting this program a second time would be a large part of a small case. */
    cli->command = checks ? &bg_check_command : &bg_compare_command;
    cli->argv = argv + 1;
    cli->argc = (int)words.count - 2;
    cli->options.items = NULL;
    cli->options.count = 0;
    cli->operands = (bg_strings){0};
    optind = 0;
    return cli->command->run(cli);
}

bg_job_status bg_ctest_case(bg_cli *cli, const bg_ctest_run *run, const char *suite, size_t cards,
                            const bg_strings *command) {
    if (!suite || command->count < 2) return BG_REFUSE(cli, "a case needs --suite and a command");
    const char *const *last = &command->items[command->count - 1];
    const char *test = bg_format(run->arena, "%s/%s", bg_one_line(run->arena, suite),
                                 bg_same(last[-1], "--") ? *last : "");
    if (run->ctest && !(bg_ctest_run_open(run, &cli->err) &&
                        bg_line_append(run->arena, run->started, test, &cli->err)))
        return BG_JOB_REFUSED;
    if (!getenv("CTEST_RESOURCE_GROUP_0_GPUS")) claim_free_card(run, cards);
    return become(cli, with_run_folder(run, command));
}
