/* The steps that the CMake package puts around CTest's perf tests, on its folder of the build. */
#include "base/clock.h"
#include "base/file.h"
#include "base/text.h"
#include "cli/cli.h"
#include "report/report.h"
#include "report/words.h"
#include "runner/cards.h"

#include <unistd.h>

static const struct {
    const char *name;
    bg_report_fn *write;
} reports[] = {{"report.html", bg_report_html},
               {"summary.md", bg_report_markdown},
               {"junit.xml", bg_report_junit}};

typedef struct {
    bool strict, keeps_warm;
} step_options;

/* `running` lasts from the opening step to the closing one, and `pending` until the summary. */
static const char *path_of(bg_cli *cli, const char *name) {
    return bg_format(&cli->arena, "%s/%s", cli->operands.items[1], name);
}

static bg_job_status begin(bg_cli *cli, const step_options *how) {
    bg_remove_tree(path_of(cli, "results"));
    for (size_t i = 0; i < BG_COUNT(reports); i++)
        unlink(path_of(cli, reports[i].name));
    if (!bg_make_parent(path_of(cli, "results/"), &cli->err) ||
        !bg_file_replace(path_of(cli, "running"), "\n", 1, BG_CACHED, &cli->err) ||
        !bg_file_replace(path_of(cli, "pending"), "\n", 1, BG_CACHED, &cli->err))
        return BG_JOB_REFUSED;
    if (how->keeps_warm) bg_keep_warm(getppid(), path_of(cli, "running"));
    return BG_JOB_PASSED;
}

/* Writes the reports, unless the closing step has, and prints the summary. */
static bg_job_status end(bg_cli *cli, const step_options *how) {
    bool is_closing = unlink(path_of(cli, "running")) == 0;
    const char *folder = path_of(cli, "results");
    bg_result_set set;
    if (!bg_results_load(&cli->arena, &(bg_strings){&folder, 1}, true, &set, &cli->err))
        return BG_JOB_REFUSED;
    bg_overview any = bg_overview_of(&set.current);
    bool fails = how->strict && !any.measured;
    BG_EACH (result, set.current)
        fails |= result->judgement.verdict == BG_REMOVED && result->outcome >= BG_FAILED;
    if (fails && !any.failed) {
        /* Saved, so that a report that merges this job with others shows it too. */
        bg_result nothing = {
            .suite = "(gate)",
            .name = "closing step",
            .judgement.verdict = BG_ERROR,
            .outcome = BG_ERRORED,
            .time = bg_timestamp(&cli->arena),
            .judgement.message = "nothing was measured, and strict mode does not pass without measuring"};
        *BG_PUSH(&cli->arena, set.current) = nothing;
        if (!bg_result_save(folder, &nothing, &cli->err)) return BG_JOB_REFUSED;
    }
    for (size_t i = 0; is_closing && i < BG_COUNT(reports); i++)
        if (!bg_report_save(reports[i].write, &set, path_of(cli, reports[i].name), &cli->err))
            return BG_JOB_REFUSED;
    bg_report_summary(&cli->arena, &set, stdout);
    printf("Reports: %s, summary.md and report.html\n", path_of(cli, "junit.xml"));
    return fails ? BG_JOB_FAILED : BG_JOB_PASSED;
}

/* CTest's last hook. It also fires after runs with no perf test, and when --stop-on-failure has
 * skipped the closing step. The tests have decided the exit status already. */
static bg_job_status summary(bg_cli *cli, const step_options *how) {
    return unlink(path_of(cli, "pending")) == 0 && end(cli, how) == BG_JOB_REFUSED ? BG_JOB_REFUSED : BG_JOB_PASSED;
}

static bg_job_status count_cards(bg_cli *cli, const step_options *how) {
(void)how;
    (void)cli;
    printf("%zu\n", bg_card_count());
    return BG_JOB_PASSED;
}

static bg_job_status ctest(bg_cli *cli) {
    static const char *const names[] = {"begin", "end", "summary", "cards"};
    static bg_job_status (*const steps[])(bg_cli *, const step_options *) = {begin, end, summary, count_cards};
    step_options how = {0};
    BG_OFFER(cli, bg_strict_option(&how.strict), bg_switch_option("keep-warm", "BENCHGATE_KEEP_WARM", NULL, &how.keeps_warm));
    if (!bg_cli_parse(cli)) return BG_JOB_REFUSED;
    int at = bg_word_index(cli->operands.items[0], names, BG_COUNT(names));
    if (at >= 0) return steps[at](cli, &how);
    bg_error_set(&cli->err, "'%s' is not a step", cli->operands.items[0]);
    return BG_JOB_REFUSED;
}

const bg_command bg_ctest_command = {"ctest", "begin|end|summary|cards FOLDER", NULL, 2,
                                     2, ctest};
