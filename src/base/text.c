#include "base/text.h"

#include <inttypes.h>
#include <libxml/parserInternals.h>
#include <stdlib.h>
#include <string.h>

const char *bg_or_empty(const char *text) {
    return text ? text : "";
}

int bg_order(const char *a, const char *b) {
    return strcmp(bg_or_empty(a), bg_or_empty(b));
}

bool bg_same(const char *a, const char *b) {
    return bg_order(a, b) == 0;
}

int bg_word_index(const char *word, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (bg_same(word, words[i])) return (int)i;
    return -1;
}

static int compare_strings(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool bg_is_among(const char *word, const char *words) {
    size_t length = strlen(word);
    for (const char *at = strstr(words, word); at; at = strstr(at + 1, word))
        if ((at == words || at[-1] == ' ') && (!at[length] || at[length] == ' ')) return true;
    return false;
}

bg_strings bg_sorted(bg_arena *arena, const bg_strings *strings) {
    bg_strings sorted = {0};
    BG_EACH (text, *strings)
        *BG_PUSH(arena, sorted) = *text;
    if (sorted.count) qsort(sorted.items, sorted.count, sizeof(char *), compare_strings);
    return sorted;
}

bool bg_starts_with_any(const char *text, const bg_strings *starts) {
    BG_EACH (start, *starts)
        if (strncmp(text, *start, strlen(*start)) == 0) return true;
    return false;
}

bool bg_strings_have(const bg_strings *sorted, const char *text) {
    return sorted->count &&
           bsearch(&text, sorted->items, sorted->count, sizeof(char *), compare_strings);
}

/* The bytes of the printable character at `text`, or 0 if there is none. */
static size_t printable_length(const char *text, size_t left) {
    if (*text >= ' ' && *text <= '~') return 1;
    int length = left < 4 ? (int)left : 4;
    int code = xmlGetUTF8Char((const xmlChar *)text, &length);
    if (code < 0xA0 || !IS_CHAR(code)) return 0;
    /* The decoder lets overlong forms and stray continuation bytes through; the parser does not. */
    int shortest = code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    return length == shortest && (unsigned char)*text >= 0xC2 ? (size_t)length : 0;
}

char *bg_clean_bytes(bg_arena *arena, const char *text, size_t length) {
    char *clean = bg_arena_alloc(arena, length + 1, 3), *end = clean;
    for (size_t i = 0; i < length;) {
        size_t good =
            text[i] == '\n' || text[i] == '\t' ? 1 : printable_length(text + i, length - i);
        if (good)
            end = mempcpy(end, text + i, good);
        else if (text[i] != '\r')
            end = stpcpy(end, "\xEF\xBF\xBD");
        i += good ? good : 1;
    }
    return clean;
}

char *bg_clean(bg_arena *arena, const char *text) {
    return bg_clean_bytes(arena, text, strlen(text));
}

char *bg_one_line(bg_arena *arena, const char *text) {
    char *line = bg_clean(arena, text), *end = line;
    for (const char *at = line; *at; at++) {
        if (!strchr(BG_SPACE, *at))
            *end++ = *at;
        else if (end > line && end[-1] != ' ')
            *end++ = ' ';
    }
    if (end > line && end[-1] == ' ') end--;
    *end = '\0';
    return line;
}

bool bg_is_name(const char *text) {
    size_t length = strlen(text);
    for (size_t i = 0, step = 0; i < length; i += step) {
        step = text[i] >= ' ' && text[i] <= '~' ? 1 : printable_length(text + i, length - i);
        if (!step) return false;
    }
    return length > 0;
}

char *bg_slug(bg_arena *arena, const char *text) {
    enum { MAX_BYTES = 64 };
    char *slug = bg_arena_alloc(arena, MAX_BYTES + 1, 1);
    size_t length = 0;
    for (; *text && length < MAX_BYTES; text++) {
        if (*text >= 'A' && *text <= 'Z')
            slug[length++] = (char)(*text - 'A' + 'a');
        else if ((*text >= 'a' && *text <= 'z') || (*text >= '0' && *text <= '9'))
            slug[length++] = *text;
        else if (length && slug[length - 1] != '-')
            slug[length++] = '-';
    }
    if (length && slug[length - 1] == '-') slug[length - 1] = '\0';
    return slug;
}

char *bg_shell_word(bg_arena *arena, const char *text) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=./,:@";
    if (*text && !text[strspn(text, plain)]) return bg_copy(arena, text);
    char *word = bg_arena_alloc(arena, strlen(text) + 1, 4), *end = word;
    *end++ = '\'';
    for (; *text; text++)
        end = *text == '\'' ? stpcpy(end, "'\\''") : mempcpy(end, text, 1);
    *end = '\'';
    return word;
}

uint64_t bg_hash(const char *text) {
    uint64_t hash = 0xcbf29ce484222325U;
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3U;
    return hash;
}

char *bg_short_hash(bg_arena *arena, const char *text) {
    uint64_t hash = bg_hash(text);
    return bg_format(arena, "%08" PRIx32, (uint32_t)(hash ^ (hash >> 32)));
}
