/* regexec() starts again at each byte, which takes quadratic time on a long line. So the question
 * whether there is a match goes to a form of the pattern that has only one start. */
#include "base/text.h"

#include <regex.h>
#include <string.h>

/* Text of about this length is left to regexec()'s own search. */
enum { SHORT_BYTES = 256 };

struct bg_pattern {
    regex_t plain, anywhere;
};

static void free_regex(void *regex) {
    regfree(regex);
}

static bool compile(bg_arena *arena, regex_t *regex, const char *text, int flags, bg_error *err) {
    int status = regcomp(regex, text, REG_EXTENDED | flags);
    if (status == 0) {
        bg_arena_defer(arena, free_regex, regex);
        return true;
    }
    char cause[128];
    regerror(status, regex, cause, sizeof cause);
    return BG_FAIL(err, "'%s' is not a regular expression: %s", text, cause);
}

const bg_pattern *bg_pattern_compile(bg_arena *arena, const char *text, bg_error *err) {
    bg_pattern *pattern = bg_arena_alloc(arena, 1, sizeof *pattern);
    bool ok = compile(arena, &pattern->plain, text, 0, err);
    if (ok && bg_matches("(^|[^\\])(\\\\\\\\)*\\\\[1-9]", text))
        ok = BG_FAIL(err, "'%s' has a back-reference, which cannot be matched quickly", text);
    return ok && compile(arena, &pattern->anywhere, bg_format(arena, "\\`.*(%s)", text), REG_NOSUB,
                         err)
               ? pattern
               : NULL;
}

static bool matches_in(const bg_pattern *pattern, const bg_search *search, size_t from, size_t to) {
    regmatch_t part = {0, (regoff_t)(to - from)};
    int flags = REG_STARTEND | (from ? REG_NOTBOL : 0) | (to < search->length ? REG_NOTEOL : 0);
    return regexec(&pattern->anywhere, search->text + from, 0, &part, flags) == 0;
}

bool bg_pattern_matches(const bg_pattern *pattern, const char *text) {
    return regexec(&pattern->anywhere, text, 0, NULL, 0) == 0;
}

/* A place shortly before the first match after `from`, of which there is one. */
static size_t near_match(const bg_pattern *pattern, const bg_search *search, size_t from) {
    size_t low = from, high = search->length;
    for (size_t step = SHORT_BYTES; high - low > SHORT_BYTES; step *= 2) {
        size_t end = low + (step && step < (high - low) / 2 ? step : (high - low) / 2);
        *(matches_in(pattern, search, from, end) ? &high : &low) = end;
    }
    for (size_t back = SHORT_BYTES; low - from > 2 * back; back *= 2)
        if (matches_in(pattern, search, low - back, high)) return low - 2 * back;
    return from;
}

bool bg_pattern_find(const bg_pattern *pattern, bg_search *search) {
    size_t from = search->end;
    if (from >= search->length || !matches_in(pattern, search, from, search->length)) return false;
    regmatch_t found[2] = {{(regoff_t)near_match(pattern, search, from), (regoff_t)search->length}};
    if (regexec(&pattern->plain, search->text, 2, found, REG_STARTEND) != 0) return false;
    regmatch_t group = found[pattern->plain.re_nsub > 0];
    search->start = (size_t)found->rm_so;
    search->end = (size_t)found->rm_eo;
    search->group_start = group.rm_so < 0 ? search->end : (size_t)group.rm_so;
    search->group_end = group.rm_so < 0 ? search->end : (size_t)group.rm_eo;
    return true;
}

bool bg_matches(const char *pattern, const char *text) {
    regex_t regex;
    if (regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB) != 0) return false;
    bool found = regexec(&regex, text, 0, NULL, 0) == 0;
    regfree(&regex);
    return found;
}
