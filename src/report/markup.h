/* Users' text in Markdown, where it must stay text: no tags, links, mentions or new cells. */
#ifndef BG_REPORT_MARKUP_H
#define BG_REPORT_MARKUP_H

#include "profile/quantity.h"

/* One line of text as inline code, safe in a table cell. */
const char *bg_markdown_code(bg_arena *arena, const char *text);

/* Any text as a block of its own, and as a part of a <pre> that is open. */
const char *bg_markdown_block(bg_arena *arena, const char *text);
const char *bg_markdown_in_block(bg_arena *arena, const char *text);

/* One line of text as a quotation. */
const char *bg_markdown_quote(bg_arena *arena, const char *text);

/* A value of the row, for a table cell. Its unit may be users' text. */
const char *bg_markdown_figure(bg_arena *arena, const bg_row *row, const char *text);

#endif
