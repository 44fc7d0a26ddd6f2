#include "report/markup.h"

#include "base/text.h"

#include <string.h>

static const char *tagged(bg_arena *arena, const char *tag, const char *text, const char *escaped) {
    bg_buffer html;
    fprintf(bg_buffer_open(&html), "<%s>", tag);
    for (; *text; text++)
        fprintf(html.file, strchr(escaped, *text) ? "&#%d;" : "%c", *text);
    fprintf(html.file, "</%s>", tag);
    return bg_buffer_close(&html, arena);
}

const char *bg_markdown_code(bg_arena *arena, const char *text) {
    text = bg_one_line(arena, text);
    /* Backticks read best in the source, but renderers disagree on these inside them. */
    if (*text && !strpbrk(text, "`|\\<&")) return bg_format(arena, "`%s`", text);
    return tagged(arena, "code", text, "`|\\<>&*_[]()~!#@:$.");
}

const char *bg_markdown_block(bg_arena *arena, const char *text) {
    /* Nothing inside <pre> is Markdown, blank lines included. */
    return tagged(arena, "pre", bg_clean(arena, text), "<&`");
}

const char *bg_markdown_quote(bg_arena *arena, const char *text) {
    /* Hosts make links and mentions of plain text, even in a tag, but never of code. */
    return bg_format(arena, "> %s", bg_markdown_code(arena, text));
}

const char *bg_markdown_figure(bg_arena *arena, const bg_row *row, const char *text) {
    bool is_ours = !row->unit || bg_same(row->unit, "bytes") || bg_same(row->unit, BG_CYCLES);
    return is_ours || !*text ? text : bg_markdown_code(arena, text);
}
