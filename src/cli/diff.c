#include "base/text.h"
#include "cli/cli.h"
#include "report/changes.h"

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
    if (!bg_changes_between(&cli->arena, cli->operands.items[0], cli->operands.items[1], &changes,
                            &cli->err))
        return BG_JOB_REFUSED;
    (markdown ? bg_print_changes_markdown : bg_print_changes)(&cli->arena, &changes, stdout);
    return BG_JOB_PASSED;
}

const bg_command bg_diff_command = {
    "diff", "OLD NEW", "Explain a change between two baseline files or folders.", 2, 2, diff};
