/* The hidden command that the CMake package calls: its steps and their options. */
#include "cli/ctest.h"
#include "base/file.h"
#include "base/number.h"
#include "card/cards.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    bg_cli *cli;
    bg_ctest_run run;
    bg_strings words; /* the operands after the folder */
    const char *suite, *directory;
    size_t cards;
    bool strict, keeps_warm;
} step;

/* The words are BASELINES/SUITE, for each suite of the build. */
static bg_job_status begin(step *s) {
    if (!bg_ctest_run_open(&s->run, &s->cli->err)) return BG_JOB_REFUSED;
    BG_EACH (suite, s->words)
        if (!bg_line_append(s->run.arena, s->run.suites, *suite, &s->cli->err))
            return BG_JOB_REFUSED;
    if (s->keeps_warm) bg_keep_warm(s->run.ctest ? s->run.ctest : getppid(), s->run.shared);
    return BG_JOB_PASSED;
}

static bg_job_status run_case(step *s) {
    if (s->directory && chdir(s->directory) != 0) {
        bg_error_set(&s->cli->err, "%s: cannot work there: %s", s->directory, strerror(errno));
        return BG_JOB_REFUSED;
    }
    return bg_ctest_case(s->cli, &s->run, s->suite, s->cards, &s->words);
}

/* Stands for a suite that cannot be gated. The words are the name of that test, and the cause. */
static bg_job_status refuse(step *s) {
    bg_error *err = &s->cli->err;
    if (!s->suite || s->words.count != 2)
        return BG_REFUSE(s->cli, "a refusal needs --suite, a name and a cause");
    if ((!s->run.ctest || bg_ctest_run_open(&s->run, err)) &&
        bg_ctest_save_error(&s->run, s->suite, s->words.items[0], s->words.items[1], err))
        bg_error_set(err, "%s", s->words.items[1]);
    return BG_JOB_REFUSED;
}

/* Outside ctest it judges the last run again, as after a second opinion. */
static bg_job_status end(step *s) {
    if (s->run.ctest && !bg_ctest_run_open(&s->run, &s->cli->err)) return BG_JOB_REFUSED;
    bg_job_status status = bg_ctest_judge(&s->run, s->strict, false, &s->cli->err);
    if (!s->run.ctest) unlink(s->run.pending); /* no hook will follow */
    return status;
}

/* CTest's last hook. It fails only in place of a closing step that did not run. */
static bg_job_status summary(step *s) {
    if (bg_file_absent(s->run.pending)) return BG_JOB_PASSED;
    bool closes = bg_is_folder(s->run.shared);
    bg_job_status status = bg_ctest_judge(&s->run, s->strict, true, &s->cli->err);
    unlink(s->run.pending);
    return status == BG_JOB_REFUSED || (closes && status == BG_JOB_FAILED) ? status : BG_JOB_PASSED;
}

static bg_job_status count_cards(step *s) {
    (void)s;
    printf("%zu\n", bg_card_count());
    return BG_JOB_PASSED;
}

static const char *parse_cards(bg_cli *cli, const char *text, void *cards) {
    (void)cli;
    return bg_parse_count(text, cards) ? NULL : "a whole number";
}

static bg_job_status ctest(bg_cli *cli) {
    static const char *const names[] = {"begin", "case", "refuse", "end", "summary", "cards"};
    static bg_job_status (*const steps[])(step *) = {begin, run_case, refuse,
                                                     end,   summary,  count_cards};
    step s = {.cli = cli};
    BG_OFFER(cli, bg_strict_option(&s.strict),
             bg_switch_option("keep-warm", "BENCHGATE_KEEP_WARM", NULL, &s.keeps_warm),
             bg_text_option("suite", "NAME", NULL, &s.suite),
             bg_text_option("directory", "DIR", NULL, &s.directory),
             {"cards", "N", NULL, NULL, parse_cards, .target = &s.cards});
    if (!bg_cli_parse(cli)) return BG_JOB_REFUSED;
    int at = bg_word_index(cli->operands.items[0], names, BG_COUNT(names));
    if (at < 0) return BG_REFUSE(cli, "'%s' is not a step", cli->operands.items[0]);
    s.run = bg_ctest_run_find(&cli->arena, cli->operands.items[1]);
    s.words = (bg_strings){cli->operands.items + 2, cli->operands.count - 2};
    return steps[at](&s);
}

const bg_command bg_ctest_command = {
    "ctest", "begin|case|refuse|end|summary|cards FOLDER [WORD...]", NULL, 2, SIZE_MAX, ctest};
