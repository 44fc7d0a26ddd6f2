#include "source/command/numbers.h"

#include "base/number.h"
#include "base/text.h"
#include "process/plain_output.h"
#include "source/trace/trace.h"

#include <ctype.h>
#include <string.h>

enum { MAX_NAME_BYTES = 100 };

typedef struct {
    const char *option; /* as the user gave it, for messages */
    bg_row row;
    const bg_pattern *regex;
} number_pattern;

struct bg_number_patterns {
    BG_LIST(number_pattern) all;
};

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
    bool is_taken = bg_is_own_figure(name);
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
    pattern->regex = bg_pattern_compile(arena, regex, err);
    return pattern->regex || BG_FAIL(err, "%s: %s", option, err->message);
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

static bool is_digit(char letter) {
    return isdigit((unsigned char)letter);
}

/* True if the byte at `at` is part of a number by what stands around it. Some of these, such as the
 * colon of 1:30, make one that we do not read. */
static bool is_of_number(const char *line, size_t at) {
    const char *here = line + at;
    char before = at ? here[-1] : ' ';
    if (!*here || is_digit(*here)) return *here;
    if (strchr("eE", *here))
        return is_digit(before) && is_digit(here[1 + (here[1] == '+' || here[1] == '-')]);
    if (!is_digit(here[1])) return false;
    if (strchr("+-", *here) && strchr("eE", before)) return at > 1 && is_digit(here[-2]);
    if (*here == '.') return before != '.' && !isalpha((unsigned char)before);
    if (*here == '-') return before != '-' && !isalnum((unsigned char)before);
    return strchr(",_':", *here) && is_digit(before);
}

/* A group may hold only a part of its number, as 06 is of 9.5e+06. Only where the pattern itself
 * matched a comma or the like is that taken to part two numbers. */
static bool continues(const bg_search *found, size_t at) {
    bool is_matched = at >= found->start && at < found->end;
    return is_of_number(found->text, at) && !(is_matched && strchr(",_':-", found->text[at]) &&
                                              !(at && strchr("eE", found->text[at - 1])));
}

static void take_whole_number(bg_search *found) {
    size_t *start = &found->group_start, *end = &found->group_end;
    if (*start == *end) return;
    while (*start && is_of_number(found->text, *start) && continues(found, *start - 1))
        --*start;
    while (is_of_number(found->text, *end - 1) && continues(found, *end))
        ++*end;
    if (*end > found->end) found->end = *end;
}

static bool add_matches(bg_arena *arena, const number_pattern *pattern, const char *line,
                        bg_numbers *values, bg_error *err) {
    for (bg_search found = {line, strlen(line), .end = 0};
         bg_pattern_find(pattern->regex, &found);) {
        take_whole_number(&found);
        const char *text = line + found.group_start;
        size_t bytes = found.group_end - found.group_start;
        if (!parse_printed(arena, text, bytes, BG_PUSH(arena, *values)))
            return BG_FAIL(err,
                           "%s picked '%.*s', which is not a positive number. The pattern's first "
                           "parentheses must hold only the number, and the pattern whatever parts "
                           "it from the next one",
                           pattern->option, bytes < 200 ? (int)bytes : 200, text);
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
