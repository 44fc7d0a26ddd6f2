#include "report/report.h"
#include "base/text.h"
#include "cli/cli.h"
#include "gate/commands.h"
#include "gate/history.h"

static bg_job_status report(bg_cli *cli) {
    const char *paths[BG_FORMAT_COUNT] = {0};
    for (size_t i = 0; i < BG_FORMAT_COUNT; i++)
        BG_OFFER(cli, bg_text_option(bg_formats[i].option, "FILE", bg_formats[i].help, &paths[i]));
    bool strict = false, gives_verdict = false;
    const char *since = NULL, *baselines = NULL;
    BG_OFFER(cli, bg_strict_option(&strict),
             bg_text_option("since", "REV",
                            "also show the edits to baselines since that git revision", &since),
             bg_text_option("baselines", "DIR", "their folder; without it, all in the checkout",
                            &baselines),
             bg_switch_option("exit-status", NULL,
                              "exit with the verdict: 0 passed, 1 failed, 77 skipped",
                              &gives_verdict));
    if (!bg_cli_parse(cli)) return BG_JOB_REFUSED;
    bg_result_set set;
    if (!bg_results_load(&cli->arena, &cli->operands, false, &set, &cli->err))
        return BG_JOB_REFUSED;
    bg_results_note_missing_shards(&cli->arena, &set);
    bg_results_audit(&cli->arena, &set, strict);
    set.since = since;
    if (since && !bg_edits_since(&cli->arena, since, baselines, &set.edits, &cli->err))
        return BG_JOB_REFUSED;
    bg_results_add_past(&cli->arena, baselines, &set.current);
    if (baselines && cli->operands.count == 1)
        set.accept = bg_accept_command(&cli->arena, cli->judge, *cli->operands.items, baselines);
    FILE *out = stdout;
    for (size_t i = 0; i < BG_FORMAT_COUNT; i++) {
        const char *path = paths[i];
        if (path && !bg_report_save(bg_formats[i].write, &set, path, &cli->err))
            return BG_JOB_REFUSED;
        if (bg_same(path, "-") || bg_same(path, "/dev/stdout")) out = stderr;
    }
    bg_report_summary(&cli->arena, &set, out);
    return gives_verdict ? bg_job_status_of(&set.current, strict) : BG_JOB_PASSED;
}

const bg_command bg_report_command = {"report", "RESULTS...", "Merge result folders into reports.",
                                      1,        SIZE_MAX,     report};
