#include "diff/kernel_labels.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { PLAIN_WIDTH = 48, MAX_WIDTH = 80 };

#define ANONYMOUS "(anonymous namespace)"
#define CUT_MARK "... #" /* and a hash, at the end of a long name in a baseline of release 1.1 */
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

typedef struct {
    const char *name, *label;
    const char *plain; /* the name without its parameters, and if it is long its namespaces */
    size_t position;
} entry;
typedef BG_LIST(entry) entries;

static bool starts_character(char byte) {
    return (byte & 0xC0) != 0x80;
}

size_t bg_width_of(const char *text) {
    size_t width = 0;
    for (; *text; text++)
        width += starts_character(*text);
    return width;
}

static const char *after(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : text;
}

size_t bg_kernel_stem_length(const char *name) {
    const char *at = name + strcspn(name, "<(");
    while (after(at, ANONYMOUS) != at)
        at = after(at, ANONYMOUS) + strcspn(after(at, ANONYMOUS), "<(");
    return (size_t)(at - name);
}

/* A name that was cut for its length may end anywhere. */
static const char *without_parameters(bg_arena *arena, const char *name) {
    int depth = 0;
    for (const char *at = name + bg_kernel_stem_length(name); *at; at++) {
        depth += (*at == '<') - (*at == '>');
        if (*at != '(' || depth != 0 || at == name) continue;
        bool are_parameters = !at[strspn(at, LETTERS " ,:*&<>()[]{}#.-")] &&
                              (at[strlen(at) - 1] == ')' || strstr(at, CUT_MARK));
        return are_parameters ? bg_copy_bytes(arena, name, (size_t)(at - name)) : name;
    }
    return name;
}

static const char *without_namespaces(bg_arena *arena, const char *name) {
    char *plain = bg_copy(arena, name), *end = plain;
    for (const char *at = name; *at;) {
        const char *word_end = after(at, ANONYMOUS) + strspn(at, LETTERS);
        if (word_end > at && after(word_end, "::") != word_end) {
            at = after(word_end, "::");
        } else {
            size_t length = word_end > at ? (size_t)(word_end - at) : 1;
            if (after(at, " >") == at) end = mempcpy(end, at, length);
            at += length;
        }
    }
    *end = '\0';
    return plain;
}

/* A generated name, which has no template arguments and no hash, keeps its end too. */
static const char *cut(bg_arena *arena, const char *text) {
    size_t length = strlen(text), tail = strpbrk(text, "<#") ? 0 : 12, head = MAX_WIDTH - 3 - tail;
    if (length <= MAX_WIDTH) return text;
    while (head && (!starts_character(text[head]) || strchr(" .", text[head - 1])))
        head--;
    while (!starts_character(text[length - tail]))
        tail--;
    return bg_format(arena, "%.*s...%s", (int)head, text, text + length - tail);
}

static const char *plainer(bg_arena *arena, const char *text) {
    return strlen(text) <= PLAIN_WIDTH ? text : without_namespaces(arena, text);
}

/* A piece of a name is one argument, with the bracket or comma that ends it. In a name without
 * arguments, such as a cuBLAS kernel's, it is one word with its underscore. */
static size_t piece_length(const char *name, const char *at) {
    size_t length = strcspn(at, name[bg_kernel_stem_length(name)] ? "<(," : "_");
    return at[length] ? length + 1 + (at[length + 1] == ' ') : length;
}

static size_t piece_count(const char *name) {
    size_t count = 0;
    for (const char *at = name; *at; at += piece_length(name, at))
        count++;
    return count;
}

/* Marks the pieces in which `name` is not like `other`. */
static void mark_differences(const char *name, const char *other, bool *differs) {
    for (const char *a = name, *b = other; *a; differs++) {
        size_t length = piece_length(name, a), other_length = piece_length(other, b);
        *differs |= length != other_length || strncmp(a, b, length) != 0;
        a += length;
        b += other_length;
    }
}

/* Expression templates and generic kernels say what they compute in the names of their functors. */
static bool names_operation(const char *word) {
    static const char *const signs[] = {"_op", "unctor", "_kernel", "Reducer"};
    for (size_t i = 0; i < BG_COUNT(signs); i++)
        if (strstr(word, signs[i])) return true;
    return false;
}

/* Marks the first piece with each word that names an operation, or that `other` lacks. */
static bool mark_words(bg_arena *arena, const char *name, const char *other, bool *differs) {
    bool has_any = false;
    for (const char *at = name; *at; at += piece_length(name, at), differs++) {
        const char *word = bg_copy_bytes(arena, at, strspn(at, LETTERS));
        *differs = at > name && strstr(name, word) == at &&
                   (names_operation(word) || (other && !strstr(other, word)));
        has_any |= *differs;
    }
    return has_any;
}

static const char *marked_pieces(bg_arena *arena, const char *name, const bool *differs) {
    size_t stem = bg_kernel_stem_length(name), always = name[stem] ? stem + 1 : PLAIN_WIDTH / 2;
    bg_buffer text;
    FILE *out = bg_buffer_open(&text);
    const char *gap = "";
    for (const char *at = name; *at; at += piece_length(name, at), differs++) {
        bool is_kept = *differs || at < name + always;
        if (is_kept) fprintf(out, "%s%.*s", gap, (int)piece_length(name, at), at);
        gap = is_kept ? "" : name[stem] ? "..., " : "..._";
    }
    if (*gap) fputs("...", out);
    return bg_buffer_close(&text, arena);
}

static const char *label_by_words(bg_arena *arena, const char *name, const char *other) {
    bool *differs = bg_arena_alloc(arena, strlen(name) + 1, sizeof *differs);
    if (!strchr(name, '<') || !mark_words(arena, name, NULL, differs))
        if (!other || !mark_words(arena, name, other, differs)) return cut(arena, name);
    return cut(arena, marked_pieces(arena, name, differs));
}

/* Names of one build keep the pieces in which any differs from the first. Those of other builds,
 * whose pieces do not line up, keep the words that tell them from a neighbour. */
static void label_by_differences(bg_arena *arena, entries alike) {
    size_t pieces = piece_count(alike.items->plain);
    bool *differs = bg_arena_alloc(arena, pieces + 1, sizeof *differs), line_up = true;
    BG_EACH (e, alike) {
        line_up &= piece_count(e->plain) == pieces;
        if (line_up) mark_differences(e->plain, alike.items->plain, differs);
    }
    BG_EACH (e, alike)
        e->label = strlen(e->plain) <= MAX_WIDTH ? e->plain
                   : line_up ? cut(arena, marked_pieces(arena, e->plain, differs))
                             : label_by_words(arena, e->plain, e[e == alike.items ? 1 : -1].plain);
}

static void label_by_whole_names(bg_arena *arena, entries alike) {
    BG_EACH (e, alike)
        e->plain = after(e->name, "void ");
    label_by_differences(arena, alike);
}

static void label_by_hashes(bg_arena *arena, entries alike) {
    BG_EACH (e, alike)
        e->label = bg_format(arena, "%s #%s", e->label, bg_short_hash(arena, e->name));
}

static int compare_labels(const void *x, const void *y) {
    const entry *a = x, *b = y;
    int order = bg_order(a->label, b->label);
    return order ? order : bg_order(a->name, b->name);
}

static void tell_apart(bg_arena *arena, entries all, void (*relabel)(bg_arena *, entries)) {
    qsort(all.items, all.count, sizeof *all.items, compare_labels);
    for (size_t first = 0, end = 0; first < all.count; first = end) {
        while (end < all.count && bg_same(all.items[end].label, all.items[first].label))
            end++;
        if (!bg_same(all.items[first].name, all.items[end - 1].name))
            relabel(arena, (entries){all.items + first, end - first});
    }
}

bg_strings bg_kernel_labels(bg_arena *arena, const bg_strings *names) {
    entries all = {bg_arena_alloc(arena, names->count, sizeof(entry)), names->count};
    /* At first the long variants of one kernel all get its stem, so that they are told apart
     * together. */
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i],
                   *plain = plainer(arena, without_parameters(arena, after(name, "void ")));
        const char *label =
            strlen(plain) <= MAX_WIDTH
                ? plain
                : bg_format(arena, "%.*s\n", (int)bg_kernel_stem_length(plain), plain);
        all.items[i] = (entry){name, label, plain, i};
    }
    tell_apart(arena, all, label_by_differences);
    BG_EACH (e, all)
        if (strchr(e->label, '\n')) e->label = label_by_words(arena, e->plain, NULL);
    tell_apart(arena, all, label_by_differences);
    tell_apart(arena, all, label_by_whole_names);
    tell_apart(arena, all, label_by_hashes);
    bg_strings labels = {bg_arena_alloc(arena, names->count, sizeof(char *)), names->count};
    BG_EACH (e, all)
        labels.items[e->position] = e->label;
    return labels;
}
