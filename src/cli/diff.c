#include "base/file.h"
#include "cli/cli.h"
#include "gate/history.h"
#include "report/changes.h"
#include "report/report.h"

#include <string.h>

static bg_job_status diff(bg_cli *cli) {
    const char *format = NULL;
    BG_OFFER(cli, bg_text_option("format", "FORMAT", "text or markdown", &format));
    if (!bg_cli_parse(cli)) return BG_JOB_REFUSED;
    bool markdown = bg_same(format, "markdown");
    bg_changes changes = {0};
    if (format && !markdown && !bg_same(format, "text")) {
        bg_error_set(&cli->err, "--format takes text or markdown, not '%s'", format);
        return BG_JOB_REFUSED;
    }
    const char *old = cli->operands.items[0], *new = cli->operands.items[1];
    bool is_revision = strchr(old, ':') && bg_file_absent(old);
    if (!(is_revision ? bg_changes_since : bg_changes_between)(&cli->arena, old, new, &changes,
                                                               &cli->err))
        return BG_JOB_REFUSED;
    (markdown ? bg_print_changes_markdown : bg_print_changes)(&cli->arena, &changes,
                                                              markdown ? bg_data_output() : stdout);
    return BG_JOB_PASSED;
}

const bg_command bg_diff_command = {
    "diff",
    "OLD NEW",
    "Explain a change between two baseline files or folders. OLD may be git's REV:PATH.",
    2,
    2,
    diff};
