#include "source/command/numbers.h"

#include "base/number.h"
#include "base/text.h"
#include "process/plain_output.h"
#include "source/command/figures.h"

#include <regex.h>
#include <string.h>

enum { MAX_NAME_BYTES = 100 };

typedef struct {
    const char *option; /* as the user gave it, for messages */
    bg_row row;
    regex_t *regex;
} number_pattern;

struct bg_number_patterns {
    BG_LIST(number_pattern) all;
};

static void free_regex(void *regex) {
    regfree(regex);
}

static bool compile(bg_arena *arena, const char *text, number_pattern *pattern, bg_error *err) {
    pattern->regex = bg_arena_alloc(arena, 1, sizeof *pattern->regex);
    int status = regcomp(pattern->regex, text, REG_EXTENDED);
    if (status != 0) {
        char cause[128];
        regerror(status, pattern->regex, cause, sizeof cause);
        return BG_FAIL(err, "%s: this is not a POSIX extended regular expression: %s",
                       pattern->option, cause);
    }
    bg_arena_defer(arena, free_regex, pattern->regex);
    return true;
}

static bool add_pattern(bg_arena *arena, const char *text, bool higher_is_better,
                        bg_number_patterns *patterns, bg_error *err) {
    const char *option =
        bg_format(arena, "--%s-is-better %s", higher_is_better ? "higher" : "lower",
                  bg_shell_word(arena, text));
    char *regex = bg_copy(arena, text);
    const char *name = strsep(&regex, "=");
    if (!regex || !*regex || !*name || strlen(name) > MAX_NAME_BYTES ||
        !bg_same(name, bg_one_line(arena, name)))
        return BG_FAIL(err, "%s: give NAME=REGEX, such as 'tokens=([0-9.]+) tokens/s'", option);
    bool is_taken = bg_is_reserved_figure(name);
    BG_EACH (other, patterns->all)
        is_taken |= bg_same(other->row.name, name);
    if (is_taken) return BG_FAIL(err, "%s: another figure has the name '%s'", option, name);
    if (patterns->all.count == BG_MAX_NUMBER_PATTERNS)
        return BG_FAIL(err, "%s: more patterns than the limit of %d", option,
                       BG_MAX_NUMBER_PATTERNS);
    /* Its unit is not known, so a cost is a plain number that varies as the host does. */
    bg_row rate = {.name = name, .method = BG_WALL, .gated = true, .higher_is_better = true};
    bg_row cost = {.name = name, .method = BG_COUNTED, .gated = true, .noise = BG_NOISE_HOST};
    number_pattern *pattern = BG_PUSH(arena, patterns->all);
    *pattern = (number_pattern){option, .row = higher_is_better ? rate : cost};
    return compile(arena, regex, pattern, err);
}

bg_number_patterns *bg_number_patterns_of(bg_arena *arena, const bg_program *program,
                                          bg_error *err) {
    bg_number_patterns *patterns = bg_arena_alloc(arena, 1, sizeof *patterns);
    BG_EACH (text, program->higher_patterns)
        if (!add_pattern(arena, *text, true, patterns, err)) return NULL;
    BG_EACH (text, program->lower_patterns)
        if (!add_pattern(arena, *text, false, patterns, err)) return NULL;
    return patterns;
}

/* Commas may part the thousands, as in 12,345.6. A decimal comma is no number. */
static bool parse_printed(bg_arena *arena, const char *text, size_t length, double *value) {
    char *number = bg_one_line(arena, bg_copy_bytes(arena, text, length));
    if (strchr(number, ',') && bg_matches("^[1-9][0-9]{0,2}(,[0-9]{3})+(\\.[0-9]*)?$", number))
        for (char *comma = number; (comma = strchr(comma, ','));)
            memmove(comma, comma + 1, strlen(comma));
    return bg_parse_number(number, value) && *value > 0;
}

/* The number is what the first group matched, or without a group what the whole pattern did. */
static bool add_matches(bg_arena *arena, const number_pattern *pattern, const char *line,
                        bg_numbers *values, bg_error *err) {
    regoff_t length = (regoff_t)strlen(line);
    regmatch_t found[2] = {{0, length}};
    while (found->rm_so < length && regexec(pattern->regex, line, 2, found, REG_STARTEND) == 0) {
        regmatch_t part = found[pattern->regex->re_nsub > 0];
        const char *text = part.rm_so < 0 ? "" : line + part.rm_so;
        int bytes = part.rm_eo - part.rm_so;
        if (!parse_printed(arena, text, (size_t)bytes, BG_PUSH(arena, *values)))
            return BG_FAIL(err,
                           "%s picked '%.*s', which is not a positive number. The pattern's first "
                           "parentheses must hold only the number",
                           pattern->option, bytes < 200 ? bytes : 200, text);
        found[0] = (regmatch_t){found->rm_eo, length};
    }
    return true;
}

bool bg_add_printed_numbers(bg_arena *arena, const bg_number_patterns *patterns, const char *output,
                            bg_rows *rows, bg_error *err) {
    if (!patterns->all.count) return true;
    bg_strings lines = bg_output_lines(arena, output);
    BG_EACH (pattern, patterns->all) {
        bg_row row = pattern->row;
        BG_EACH (line, lines)
            if (!add_matches(arena, pattern, *line, &row.values, err)) return false;
        if (!row.values.count)
            return BG_FAIL(err, "%s matches no line that the command printed%s", pattern->option,
                           strstr(pattern->option, "\\d") ? ". Write [0-9] for \\d" : "");
        *BG_PUSH(arena, *rows) = row;
    }
    return true;
}
