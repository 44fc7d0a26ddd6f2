#include "base/text.h"
#include "cli/cli.h"
#include "report/changes.h"

static int diff(bg_cli *cli) {
    const char *format = cli->values[OPT_FORMAT];
    bool markdown = bg_same(format, "markdown");
    bg_changes changes = {0};
    if (format && !markdown && !bg_same(format, "text")) {
        bg_error_set(&cli->err, "--format takes text or markdown, not '%s'", format);
        return BG_EXIT_USAGE;
    }
    if (!bg_changes_between(&cli->arena, cli->operands.items[0], cli->operands.items[1], &changes,
                            &cli->err))
        return BG_EXIT_USAGE;
    (markdown ? bg_print_changes_markdown : bg_print_changes)(&cli->arena, &changes, stdout);
    return 0;
}

const bg_command bg_diff_command = {
    "diff",      "OLD NEW", "Explain a change between two baseline files or folders.", 2, 2,
    OPT(FORMAT), diff};
