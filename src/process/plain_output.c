#include "process/plain_output.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* The length of the control sequence of ECMA-48 that starts the text, or 0. */
static size_t code_length(const char *text, size_t length) {
    if (length < 2 || text[0] != '\033' || text[1] != '[') return 0;
    size_t at = 2;
    while (at < length && text[at] >= ' ' && text[at] < '@')
        at++;
    return at < length && text[at] >= '@' && text[at] <= '~' ? at + 1 : 0;
}

const char *bg_plain_output(bg_arena *arena, const char *text, size_t length) {
    char *plain = bg_must(malloc(length + 1));
    size_t kept = 0;
    for (size_t at = 0; at < length;) {
        size_t code = code_length(text + at, length - at);
        if (code) {
            at += code;
            continue;
        }
        char byte = text[at++];
        if (byte == '\r' && (at == length || text[at] != '\n')) byte = '\n';
        plain[kept++] = byte;
    }
    plain[kept] = '\0';
    const char *clean = bg_clean_bytes(arena, plain, kept);
    free(plain);
    return clean;
}

bg_strings bg_output_lines(bg_arena *arena, const char *text) {
    bg_strings lines = {0};
    for (char *rest = bg_copy(arena, text); rest;)
        *BG_PUSH(arena, lines) = strsep(&rest, "\n");
    return lines;
}
