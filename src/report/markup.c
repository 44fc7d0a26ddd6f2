#include "report/markup.h"

#include "base/text.h"

#include <string.h>

static const char *escaped(bg_arena *arena, const char *text, const char *signs) {
    bg_buffer html;
    FILE *out = bg_buffer_open(&html);
    for (; *text; text++)
        fprintf(out, strchr(signs, *text) ? "&#%d;" : "%c", *text);
    return bg_buffer_close(&html, arena);
}

const char *bg_markdown_code(bg_arena *arena, const char *text) {
    text = bg_one_line(arena, text);
    /* Backticks read best in the source, but renderers disagree on these inside them. */
    if (*text && !strpbrk(text, "`|\\<&")) return bg_format(arena, "`%s`", text);
    return bg_format(arena, "<code>%s</code>", escaped(arena, text, "`|\\<>&*_[]()~!#@:$."));
}

const char *bg_markdown_in_block(bg_arena *arena, const char *text) {
    /* Nothing inside <pre> is Markdown, blank lines included. GitLab would still run a line that
     * starts with a slash as a quick action. */
    const char *safe = escaped(arena, bg_clean(arena, text), "<&`");
    for (const char *at = NULL; (at = *safe == '/' ? safe : strstr(safe, "\n/"));) {
        at += *at == '\n';
        safe = bg_format(arena, "%.*s&#47;%s", (int)(at - safe), safe, at + 1);
    }
    return safe;
}

const char *bg_markdown_block(bg_arena *arena, const char *text) {
    return bg_format(arena, "<pre>%s</pre>", bg_markdown_in_block(arena, text));
}

const char *bg_markdown_quote(bg_arena *arena, const char *text) {
    /* Hosts make links and mentions of plain text, even in a tag, but never of code. */
    return bg_format(arena, "> %s", bg_markdown_code(arena, text));
}

const char *bg_markdown_figure(bg_arena *arena, const bg_row *row, const char *text) {
    bool is_ours = !row->unit || bg_same(row->unit, "bytes") || bg_same(row->unit, BG_CYCLES);
    return is_ours || !*text ? text : bg_markdown_code(arena, text);
}
