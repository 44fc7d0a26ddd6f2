#include "report/report.h"
#include "base/text.h"
#include "cli/cli.h"

static bg_job_status report(bg_cli *cli) {
    struct {
        const char *option, *help;
        bg_report_fn *write;
        const char *path;
    } formats[] = {{"junit", "write JUnit XML; FILE may be -", bg_report_junit, NULL},
                   {"markdown", "write Markdown for a merge request", bg_report_markdown, NULL},
                   {"html", "write one self-contained page", bg_report_html, NULL},
                   {"csv", "write CSV", bg_report_csv, NULL},
                   {"json", "write JSON", bg_report_json, NULL}};
    for (size_t i = 0; i < BG_COUNT(formats); i++)
        BG_OFFER(cli, bg_text_option(formats[i].option, "FILE", formats[i].help, &formats[i].path));
    bool strict = false, gives_verdict = false;
    BG_OFFER(cli, bg_strict_option(&strict),
             bg_switch_option("exit-status", NULL,
                              "exit with the verdict: 0 passed, 1 failed, 77 skipped",
                              &gives_verdict));
    if (!bg_cli_parse(cli)) return BG_JOB_REFUSED;
    bg_result_set set;
    if (!bg_results_load(&cli->arena, &cli->operands, false, &set, &cli->err))
        return BG_JOB_REFUSED;
    bg_results_note_missing_shards(&cli->arena, &set);
    bg_results_audit(&cli->arena, &set, strict);
    FILE *out = stdout;
    for (size_t i = 0; i < BG_COUNT(formats); i++) {
        const char *path = formats[i].path;
        if (path && !bg_report_save(formats[i].write, &set, path, &cli->err)) return BG_JOB_REFUSED;
        if (bg_same(path, "-") || bg_same(path, "/dev/stdout")) out = stderr;
    }
    bg_report_summary(&cli->arena, &set, out);
    return gives_verdict ? bg_job_status_of(&set.current, strict) : BG_JOB_PASSED;
}

const bg_command bg_report_command = {"report", "RESULTS...", "Merge result folders into reports.",
                                      1,        SIZE_MAX,     report};
