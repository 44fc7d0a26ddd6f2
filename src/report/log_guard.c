/* CI hosts obey certain lines of a job's log. A backslash inside the marker leaves them text. */
#include "report/report.h"

#include <string.h>

/* GitHub, Azure, TeamCity, GitLab and CTest find these anywhere in a line. */
static const char *const markers[] = {"##[",          "##vso[",  "##teamcity[", "section_start:",
                                      "section_end:", "<CTestM", "<CTestD",     "<CTestL",
                                      "<DartM"};

typedef struct {
    FILE *plain;
    char tail[16];   /* the last bytes that were written */
    size_t printing; /* ASCII characters other than blanks on this line */
} guard;

static guard guards[2];

static bool ends_marker(const guard *g) {
    const char *end = g->tail + sizeof g->tail;
    /* GitHub skips blanks, Unicode's too, before it looks for this one. */
    if (g->printing == 2 && memcmp(end - 2, "::", 2) == 0) return true;
    for (size_t i = 0; i < BG_COUNT(markers) && strchr("[:MDL", end[-1]); i++)
        if (memcmp(end - strlen(markers[i]), markers[i], strlen(markers[i])) == 0) return true;
    return false;
}

static ssize_t write_guarded(void *cookie, const char *bytes, size_t count) {
    guard *g = cookie;
    bg_arena arena = {0};
    char *text = bg_arena_alloc(&arena, count, 2), *end = text;
    for (const char *at = bytes; at < bytes + count; *end++ = *at++) {
        memmove(g->tail, g->tail + 1, sizeof g->tail - 1);
        g->tail[sizeof g->tail - 1] = *at;
        g->printing = *at == '\n' || *at == '\r' ? 0 : g->printing + (*at > ' ' && *at <= '~');
        if (ends_marker(g)) *end++ = '\\';
    }
    bool ok = fwrite(text, (size_t)(end - text), 1, g->plain) == 1 && fflush(g->plain) == 0;
    bg_arena_free(&arena);
    return ok ? (ssize_t)count : 0;
}

static FILE *guarded(guard *g, FILE *plain, int buffering) {
    g->plain = plain;
    FILE *file = bg_must(fopencookie(g, "w", (cookie_io_functions_t){.write = write_guarded}));
    setvbuf(file, NULL, buffering, 0);
    return file;
}

void bg_guard_log(void) {
    stdout = guarded(&guards[0], stdout, _IOLBF);
    stderr = guarded(&guards[1], stderr, _IONBF);
}

FILE *bg_data_output(void) {
    fflush(stdout);
    return guards[0].plain ? guards[0].plain : stdout;
}
