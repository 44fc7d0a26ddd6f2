#include "source/google/list.h"

#include "base/text.h"
#include "source/foreign/json.h"

#include <ctype.h>
#include <libxml/hash.h>
#include <string.h>

/* Of a banner's lines that differ by more than their numbers. Each is compared with every line. */
enum { MAX_CHANGING_LINES = 100 };

static bg_strings lines_of(bg_arena *arena, const char *text) {
    bg_strings lines = {0};
    char *rest = bg_copy(arena, text);
    for (char *line = NULL; (line = strsep(&rest, "\n"));)
        if (*line && !strstr(line, BG_GOOGLE_NO_MATCH)) *BG_PUSH(arena, lines) = line;
    return lines;
}

/* The line with one 0 for each number, since times and process ids change from run to run. */
static const xmlChar *outline(bg_arena *arena, const char *line) {
    xmlChar *kept = bg_arena_alloc(arena, strlen(line) + 1, 1), *end = kept;
    for (const unsigned char *at = (const unsigned char *)line; *at; at++)
        if (!isdigit(*at) || !isdigit(at[1])) *end++ = isdigit(*at) ? '0' : *at;
    return kept;
}

/* Blanks one line for each line of the banner that it repeats. Returns the banner's other lines. */
static bg_strings drop_repeated(bg_arena *arena, bg_strings *lines, const bg_strings *banner) {
    xmlHashTable *counts = bg_must(xmlHashCreate((int)banner->count + 1));
    BG_EACH (line, *banner) {
        xmlHashAddEntry(counts, outline(arena, *line), bg_arena_alloc(arena, 1, sizeof(size_t)));
        size_t *count = bg_must(xmlHashLookup(counts, outline(arena, *line)));
        ++*count;
    }
    BG_EACH (line, *lines) {
        size_t *count = xmlHashLookup(counts, outline(arena, *line));
        if (!count || !*count) continue;
        --*count;
        *line = "";
    }
    bg_strings left = {0};
    BG_EACH (line, *banner) {
        size_t *count = bg_must(xmlHashLookup(counts, outline(arena, *line)));
        if (!*count || left.count == MAX_CHANGING_LINES) continue;
        --*count;
        *BG_PUSH(arena, left) = *line;
    }
    xmlHashFree(counts, NULL);
    return left;
}

/* "Loading... " with no newline stands before the first name, and its "done" after the last. */
static bool drop_unfinished(bg_strings *lines, const char *banner_line) {
    size_t head = strlen(banner_line);
    const char **tail = NULL;
    BG_EACH (line, *lines) {
        size_t length = strlen(*line), whole = strlen(banner_line);
        if (!length || length >= whole || !bg_same(*line, banner_line + whole - length)) continue;
        tail = line;
        head = whole - length;
    }
    BG_EACH (line, *lines) {
        if (line == tail || strncmp(*line, banner_line, head) != 0) continue;
        *line += head;
        if (tail) *tail = "";
        return true;
    }
    return false;
}

/* The characters that two lines share at their start and at their end. */
static size_t likeness(const char *a, const char *b) {
    size_t left = strlen(a), right = strlen(b), start = 0, end = 0;
    while (a[start] && a[start] == b[start])
        start++;
    while (start + end < left && start + end < right && a[left - 1 - end] == b[right - 1 - end])
        end++;
    return start + end;
}

/* A line with a random path or id in it still has its label, or else half of its text. */
static void drop_likest(bg_strings *lines, const char *banner_line) {
    const char **likest = NULL;
    size_t most = 0, label = strcspn(banner_line, " :=") + 1;
    BG_EACH (line, *lines) {
        size_t shared = likeness(*line, banner_line);
        bool is_alike = strncmp(*line, banner_line, label) == 0 || 2 * shared > strlen(banner_line);
        if (!is_alike || shared <= most) continue;
        likest = line;
        most = shared;
    }
    if (likest) *likest = "";
}

/* A CSVReporter of a newer release lists a heading, and then each name in quotes. */
static bg_strings csv_names(bg_arena *arena, const char *printed) {
    static const char heading[] = "name\n";
    const char *start = strstr(printed, "name\n\"");
    bg_strings names = {0}, lines = lines_of(arena, start ? start + strlen(heading) : "");
    BG_EACH (line, lines) {
        if (!bg_matches("^\"([^\"]|\"\")*\"$", *line)) break;
        char *name = bg_arena_alloc(arena, strlen(*line), 1), *end = name;
        for (const char *at = *line + 1; at[1]; at += *at == '"' ? 2 : 1)
            *end++ = *at;
        *BG_PUSH(arena, names) = name;
    }
    return names;
}

static bg_strings printed_names(bg_arena *arena, const char *printed, const char *banner) {
    /* A program whose display reporter writes JSON lists in JSON, in newer releases. */
    json_object *list = bg_json_printed(printed, "benchmarks"),
                *rows = bg_json_get(list, "benchmarks");
    bg_strings lines = {0};
    for (size_t i = 0; i < bg_json_length(rows); i++)
        *BG_PUSH(arena, lines) =
            bg_copy(arena, bg_or_empty(bg_json_text(bg_json_at(rows, i), "name")));
    json_object_put(list);
    if (!lines.count) lines = csv_names(arena, printed);
    if (lines.count) return lines;
    lines = lines_of(arena, printed);
    bg_strings banner_lines = lines_of(arena, bg_or_empty(banner)),
               left = drop_repeated(arena, &lines, &banner_lines);
    BG_EACH (line, left)
        if (!drop_unfinished(&lines, *line)) drop_likest(&lines, *line);
    return lines;
}

bg_strings bg_google_names(bg_arena *arena, const char *printed, const char *banner) {
    bg_strings lines = printed_names(arena, printed, banner), names = {0};
    /* No filter can tell two benchmarks of one name apart, so they are one case. */
    xmlHashTable *seen = bg_must(xmlHashCreate((int)lines.count + 1));
    BG_EACH (line, lines)
        if (**line && xmlHashAddEntry(seen, BAD_CAST * line, line) == 0)
            *BG_PUSH(arena, names) = *line;
    xmlHashFree(seen, NULL);
    return names;
}
