/* Under CTest each case is a command, and parsing a baseline of thousands would take longer than
 * the case. These pick its lines out for the parser, and pass over only what they know. */
#include "store/baseline_parts.h"

#include <libxml/entities.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct {
    const char *start, *end;
} span;

static size_t length_of(span text) {
    return (size_t)(text.end - text.start);
}

static bool starts_with(span text, const char *start) {
    return length_of(text) >= strlen(start) && memcmp(text.start, start, strlen(start)) == 0;
}

static bool ends_with(span text, const char *end) {
    return length_of(text) >= strlen(end) && memcmp(text.end - strlen(end), end, strlen(end)) == 0;
}

/* Takes the next line that is not blank from `rest`, without the space around it. */
static span take_line(span *rest) {
    while (rest->start < rest->end && (unsigned char)*rest->start <= ' ')
        rest->start++;
    span line = {rest->start, memchr(rest->start, '\n', length_of(*rest))};
    rest->start = line.end = line.end ? line.end : rest->end;
    line.end -= ends_with(line, "\r");
    return line;
}

static void print_line(span line, FILE *out) {
    fwrite(line.start, 1, length_of(line), out);
    fputc('\n', out);
}

static bool is_one_tag(span line, const char *start, const char *end) {
    return starts_with(line, start) && ends_with(line, end) &&
           !memchr(line.start + 1, '<', length_of(line) - 1);
}

/* If `line` starts a case that has no more than its kernels in it, moves `rest` past that. */
static bool passes_case(span line, span *rest) {
    if (!is_one_tag(line, "<case name=\"", ">")) return false;
    if (ends_with(line, "/>")) return true;
    span ahead = *rest;
    do
        line = take_line(&ahead);
    while (is_one_tag(line, "<kernel ", "/>"));
    if (!is_one_tag(line, "</case", ">")) return false;
    *rest = ahead;
    return true;
}

static bool pick_reviewed(span file, const char *key, FILE *out) {
    size_t length = strlen(key);
    for (span line = take_line(&file); length_of(line); line = take_line(&file)) {
        if (starts_with(line, "<recording")) return false;
        if ((length_of(line) > length && memcmp(line.start, key, length) == 0) ||
            !passes_case(line, &file))
            print_line(line, out);
    }
    return true;
}

/* The line that starts with `key` among sorted ones; an empty one if there is none. */
static span find_line(span lines, const char *key) {
    while (lines.start < lines.end) {
        const char *before = memrchr(lines.start, '\n', length_of(lines) / 2);
        span rest = {before ? before + 1 : lines.start, lines.end};
        const char *from = rest.start;
        span line = take_line(&rest);
        if (starts_with(line, key)) return line;
        size_t length = length_of(line) < strlen(key) ? length_of(line) : strlen(key);
        if (length && memcmp(line.start, key, length) < 0)
            lines.start = rest.start + (rest.start < lines.end);
        else
            lines.end = from;
    }
    return (span){lines.start, lines.start};
}

static bool pick_card(span file, const char *key, FILE *out) {
    static const char mark[] = " base=\"";
    span heading = take_line(&file), root = take_line(&file);
    if (!starts_with(heading, BG_CARD_HEADING) || !starts_with(root, "<recordings format=\""))
        return false;
    print_line(root, out);
    span last = {memrchr(file.start, '<', length_of(file)), file.end};
    if (!last.start || !starts_with(last, "</recordings>")) return false;
    file.end = last.start;

    span line = find_line(file, key), after = {line.end, file.end};
    /* One that is not in its place may yet be there, after a merge by hand. */
    if (!length_of(line) && memmem(file.start, length_of(file), key, strlen(key))) return false;
    span next = take_line(&after);
    if (length_of(line) &&
        (!(ends_with(line, "</case>") || is_one_tag(line, key, "/>")) || starts_with(next, key) ||
         (length_of(next) && !starts_with(next, "<case "))))
        return false;
    for (span rest = line;
         (rest.start = memmem(rest.start, length_of(rest), mark, strlen(mark)));) {
        char base[64];
        rest.start += strlen(mark);
        snprintf(base, sizeof base, "<base id=\"%.*s\"", (int)strcspn(rest.start, "\"<"),
                 rest.start);
        span found = find_line(file, base);
        if (!ends_with(found, "</base>")) return false;
        print_line(found, out);
    }
    print_line(line, out);
    fputs("</recordings>", out);
    return true;
}

static const char *excerpt(bg_arena *arena, const char *path, const char *name,
                           bool (*pick)(span file, const char *key, FILE *out)) {
    int fd = bg_file_open(path, BG_MAX_BASELINE_BYTES, &(bg_error){0});
    if (fd < 0) return NULL;
    size_t length = (size_t)lseek(fd, 0, SEEK_END);
    char *bytes = mmap(NULL, length, PROT_READ, MAP_PRIVATE, fd, 0);
    close(fd);
    if (bytes == MAP_FAILED) return NULL;
    xmlChar *escaped = bg_must(xmlEncodeSpecialChars(NULL, BAD_CAST name));
    bg_buffer buffer;
    bool ok = pick((span){bytes, bytes + length},
                   bg_format(arena, "<case name=\"%s\"", (char *)escaped), bg_buffer_open(&buffer));
    const char *text = bg_buffer_close(&buffer, arena);
    xmlFree(escaped);
    munmap(bytes, length);
    return ok && strlen(text) == buffer.length && *text ? text : NULL;
}

const char *bg_reviewed_excerpt(bg_arena *arena, const char *path, const char *name) {
    return excerpt(arena, path, name, pick_reviewed);
}

const char *bg_card_excerpt(bg_arena *arena, const char *path, const char *name) {
    return excerpt(arena, path, name, pick_card);
}
