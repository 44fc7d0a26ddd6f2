/* The hidden command that the CMake package calls. Its words go by position and those left over are
 * ignored, since `ctest -- ARGS` adds its own to every test. */
#include "cli/ctest.h"
#include "base/file.h"
#include "card/cards.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bg_job_status begin(bg_step *s) {
    bg_suite first;
    if (!bg_ctest_open(s) || !bg_suite_read(&s->project, 1, &first, s->err)) return BG_JOB_REFUSED;
    const char *mark = bg_format(s->arena, "%s/begun", s->run.shared);
    if (s->run.name && !bg_file_replace(mark, "\n", 1, BG_CACHED, s->err)) return BG_JOB_REFUSED;
    if ((s->keeps_warm || first.keeps_warm) && !first.launcher.count && s->run.name)
        bg_keep_warm((pid_t)strtol(s->run.name, NULL, 10), s->run.shared);
    return BG_JOB_PASSED;
}

static bool read_suite(bg_step *s, bg_suite *suite) {
    return bg_suite_read(&s->project, strtoul(s->words.items[0], NULL, 10), suite, s->err);
}

/* One perf test, outside its launcher. The words are SUITE CARDS CASE. */
static bg_job_status run_case(bg_step *s) {
    bg_suite suite;
    bg_strings name = {s->words.items + 2, 1};
    if (!read_suite(s, &suite) || !bg_ctest_open(s) || !bg_ctest_note_start(s, &suite, *name.items))
        return BG_JOB_REFUSED;
    bg_ctest_claim_card(s, strtoul(s->words.items[1], NULL, 10));
    /* Starting this program a second time would be a large part of a small case. */
    if (!suite.launcher.count || bg_same(suite.kind, "binary"))
        return bg_ctest_do(s, &suite, "gate", &name);
    bg_strings command = bg_ctest_command_for(s, &suite, true, "gate");
    BG_ADD_WORDS(s->arena, &command, *name.items, NULL);
    execvp(*command.items, (char **)command.items);
    return BG_REFUSE(s->cli, "%s cannot be started: %s", *command.items, strerror(errno));
}

/* The words are SUITE VERB, and the verb's. */
static bg_job_status do_to_suite(bg_step *s) {
    bg_suite suite;
    if (!read_suite(s, &suite)) return BG_JOB_REFUSED;
    return bg_ctest_do(s, &suite, s->words.items[1],
                       &(bg_strings){s->words.items + 2, s->words.count - 2});
}

static bg_job_status end(bg_step *s) {
    bg_result_set set;
    return bg_ctest_open(s) ? bg_ctest_judge(s, false, &set) : BG_JOB_REFUSED;
}

/* CTest's last hook. It fails only in place of a closing step that did not run. */
static bg_job_status summary(bg_step *s) {
    if (!bg_ctest_is_open(s))
        return BG_REFUSE(s->cli, "another gate has replaced this one's results in %s",
                         s->project.folder);
    bg_result_set set;
    bool closes = bg_is_folder(s->run.shared);
    bg_job_status status = bg_ctest_judge(s, true, &set);
    bg_remove_tree(s->run.planned);
    return status == BG_JOB_REFUSED || (closes && status == BG_JOB_FAILED) ? status : BG_JOB_PASSED;
}

static const struct {
    const char *name;
    int words;
    bg_job_status (*run)(bg_step *step);
} steps[] = {{"tests", 2, bg_ctest_discover},
             {"begin", 0, begin},
             {"case", 3, run_case},
             {"do", 2, do_to_suite},
             {"end", 0, end},
             {"summary", 0, summary},
             {"update", 0, bg_ctest_update},
             {"second-opinion", 0, bg_ctest_second_opinion}};

static bg_job_status ctest(bg_cli *cli) {
    enum { STEP = 1, FOLDER, CONFIG, WORDS };
    const char **argv = (const char **)cli->argv;
    int argc = cli->argc;
    size_t at = 0;
    while (at < BG_COUNT(steps) &&
           !(argc >= WORDS + steps[at].words && bg_same(argv[STEP], steps[at].name)))
        at++;
    if (at == BG_COUNT(steps) || *argv[CONFIG] != '=')
        return BG_REFUSE(cli, "usage: benchgate ctest %s", cli->command->operands);
    bg_step s = {cli, &cli->arena, &cli->err, .words = {argv + WORDS, (size_t)(argc - WORDS)}};
    BG_OFFER(cli, bg_strict_option(&s.strict), bg_shard_option(&s.shard),
             bg_switch_option("keep-warm", "BENCHGATE_KEEP_WARM", NULL, &s.keeps_warm));
    cli->argc = 1; /* which leaves the variables */
    if (!bg_cli_parse(cli) ||
        !bg_project_read(s.arena, argv[FOLDER], argv[CONFIG] + 1, &s.project, s.err))
        return BG_JOB_REFUSED;
    s.run = bg_ctest_run_named(&s.project, getenv("BENCHGATE_RUN"));
    return steps[at].run(&s);
}

const bg_command bg_ctest_command = {"ctest", "STEP FOLDER =CONFIG [WORD...]", NULL, 0, 0, ctest};
