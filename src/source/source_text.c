/* Source as C++ reads it, which will do for scripts too. */
#include "base/file.h"
#include "base/text.h"
#include "source/existing.h"

#include <ctype.h>
#include <string.h>

/* The end of the comment or the literal that starts at `at`, or else of that one byte. */
static const char *token_end(const char *text, const char *at) {
    const char *end = NULL;
    if (strncmp(at, "//", 2) == 0) return strchrnul(at, '\n');
    if (strncmp(at, "/*", 2) == 0 && (end = strstr(at + 2, "*/"))) return end + 2;
    if (strncmp(at, "R\"(", 3) == 0 && (end = strstr(at, ")\""))) return end + 2;
    /* After a digit, an apostrophe parts the thousands. */
    if (*at != '"' && (*at != '\'' || (at > text && isalnum((unsigned char)at[-1])))) return at + 1;
    for (end = at + 1; *end && *end != *at && *end != '\n'; end++)
        end += *end == '\\' && end[1];
    return *end == *at ? end + 1 : at + 1;
}

static bool go_to(bg_text_reader *reader, const char *path, size_t line) {
    if (!bg_same(reader->path, path)) {
        size_t length = 0;
        bg_error unused;
        reader->path = bg_copy(reader->arena, path);
        reader->text = bg_file_read(reader->arena, path, 16 * BG_MIB, &length, &unused);
        reader->line = SIZE_MAX;
    }
    if (line < reader->line) {
        reader->at = reader->text;
        reader->line = 1;
    }
    for (; reader->at && reader->line < line; reader->line++)
        if ((reader->at = strchr(reader->at, '\n'))) reader->at++;
    return reader->at;
}

const char *bg_plain_source(bg_text_reader *reader, const char *path, size_t line) {
    /* A test is asked for once for each of its parameters. */
    if (bg_same(reader->path, path) && line == reader->asked) return reader->answer;
    reader->asked = line;
    if (!go_to(reader, path, line)) return reader->answer = NULL;
    bg_buffer kept;
    bg_buffer_open(&kept);
    long depth = 0;
    for (const char *at = reader->at, *end = NULL, *word_end = NULL; *at; at = end) {
        end = token_end(reader->text, at);
        if (isspace((unsigned char)*at) || (*at == '/' && end > at + 1)) continue;
        bool is_word = isalnum((unsigned char)*at) || *at == '_';
        if (is_word && word_end && word_end != at) fputc(' ', kept.file);
        word_end = is_word ? end : NULL;
        fwrite(at, 1, (size_t)(end - at), kept.file);
        depth += (*at == '{' || *at == '(') - (*at == '}' || (*at == ')' && depth));
        if (line && depth <= 0 && (*at == '}' || *at == ';')) break;
    }
    return reader->answer = bg_buffer_close(&kept, reader->arena);
}
