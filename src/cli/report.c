#include "report/report.h"
#include "base/text.h"
#include "cli/cli.h"

static int report(bg_cli *cli) {
    static const struct {
        bg_option option;
        bg_report_fn *write;
    } formats[] = {{OPT_JUNIT, bg_report_junit},
                   {OPT_MARKDOWN, bg_report_markdown},
                   {OPT_HTML, bg_report_html},
                   {OPT_CSV, bg_report_csv},
                   {OPT_JSON, bg_report_json}};
    bg_result_set set;
    if (!bg_results_load(&cli->arena, &cli->operands, false, &set, &cli->err)) return BG_EXIT_USAGE;
    bg_results_note_missing_shards(&cli->arena, &set);
    FILE *out = stdout;
    for (size_t i = 0; i < BG_COUNT(formats); i++) {
        const char *path = cli->values[formats[i].option];
        if (path && !bg_report_save(formats[i].write, &set, path, &cli->err)) return BG_EXIT_USAGE;
        if (bg_same(path, "-") || bg_same(path, "/dev/stdout")) out = stderr;
    }
    bg_report_summary(&cli->arena, &set, out);
    return 0;
}

const bg_command bg_report_command = {
    "report", "RESULTS...", "Merge result folders into reports.",
    1,        SIZE_MAX,     OPT(JUNIT) | OPT(MARKDOWN) | OPT(HTML) | OPT(CSV) | OPT(JSON),
    report};
