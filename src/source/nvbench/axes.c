/* The values of an NVBench axis, as listed or as an -a gives them: "N=2", "T=[F32,F64]" or
 * "N[pow2]=[10:20:2]". */
#include "base/number.h"
#include "base/text.h"
#include "protocol/cases.h"
#include "source/nvbench/nvbench.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    bg_arena *arena;
    const char *name, *type;
    bool is_power;
    bg_axis_values *values;
} builder;

static void add_value(const builder *b, const char *shown, const char *exact) {
    /* NVBench has no way to quote these. That axis then runs whole, and the state is picked out. */
    bool can_choose = *exact && !strpbrk(exact, ",:[]") && !strpbrk(b->name, ":[=") &&
                      *exact != ' ' && exact[strlen(exact) - 1] != ' ';
    *BG_PUSH(b->arena, *b->values) = (bg_axis_value){
        bg_format(b->arena, "%s=%s%s", b->name, b->is_power ? "2^" : "", shown),
        can_choose ? bg_format(b->arena, "%s%s=%s", b->name, b->is_power ? "[pow2]" : "", exact)
                   : NULL};
}

/* A float's name is rounded to five digits. */
static void add_float(const builder *b, double value) {
    add_value(b, bg_digits(value, 5).text, bg_digits(value, 17).text);
}

static void add_integer(const builder *b, long long value) {
    const char *text = bg_format(b->arena, "%lld", value);
    add_value(b, text, text);
}

static void add_listed(const builder *b, json_object *value) {
    const char *text = bg_or_empty(bg_json_text(value, "input_string"));
    add_value(b, text,
              bg_same(b->type, "float64") ? bg_digits(bg_json_number(value, "value"), 17).text
                                          : text);
}

static char *trimmed(char *text) {
    text += strspn(text, BG_SPACE);
    for (size_t length = strlen(text); length && strchr(BG_SPACE, text[length - 1]);)
        text[--length] = '\0';
    return text;
}

const char *bg_axis_named(bg_arena *arena, const char *given) {
    return trimmed(bg_copy_bytes(arena, given, strcspn(given, "[=")));
}

static bool add_range(const builder *b, const bg_strings *words) {
    double bounds[3] = {0, 0, 1};
    for (size_t i = 0; i < words->count; i++)
        if (i == BG_COUNT(bounds) || !bg_parse_number(words->items[i], &bounds[i])) return false;
    bool is_float = bg_same(b->type, "float64");
    double value = bounds[0], stride = bounds[2], last = bounds[1] + (is_float ? stride / 2 : 0);
    if (!is_float && !(bg_same(b->type, "int64") && stride >= 1 && value > -1e15 && last < 1e15))
        return false;
    /* Added up as NVBench does it, so that floats come out the same. */
    while (value <= last && b->values->count <= BG_MAX_CASES) {
        if (is_float)
            add_float(b, value);
        else
            add_integer(b, (long long)value);
        value += stride;
    }
    return b->values->count <= BG_MAX_CASES;
}

static bool add_word(const builder *b, json_object *listed, const char *word) {
    if (bg_same(b->type, "float64")) {
        double value = 0;
        bool ok = bg_parse_number(word, &value);
        if (ok) add_float(b, value);
        return ok;
    }
    if (bg_same(b->type, "int64")) {
        char *end = NULL;
        errno = 0;
        add_integer(b, strtoll(word, &end, 10));
        return *word && !*end && !errno;
    }
    /* A string may be new, but a type must be one that the program was built with. */
    bool is_known = !bg_same(b->type, "type");
    for (size_t i = 0; i < bg_json_length(listed); i++)
        is_known |= bg_same(bg_json_text(bg_json_at(listed, i), "input_string"), word);
    add_value(b, word, word);
    return is_known && *word;
}

static bool add_given(builder *b, json_object *listed, const char *given) {
    const char *equals = strchr(given, '=');
    if (!equals) return false;
    b->is_power = strstr(
        bg_copy_bytes(b->arena, given, (size_t)(equals - given)) + strcspn(given, "[="), "pow2");
    char *rest = trimmed(bg_copy(b->arena, equals + 1));
    rest += *rest == '[';
    rest[strcspn(rest, "]")] = '\0';
    bool is_range = !strchr(rest, ',') && strchr(rest, ':');
    bg_strings words = {0};
    while (rest)
        *BG_PUSH(b->arena, words) = trimmed(strsep(&rest, is_range ? ":" : ","));
    if (is_range) return add_range(b, &words);
    BG_EACH (word, words)
        if (!add_word(b, listed, *word)) return false;
    return true;
}

bool bg_axis_values_of(bg_arena *arena, json_object *axis, const char *given,
                       bg_axis_values *values, bg_error *err) {
    builder b = {arena, bg_or_empty(bg_json_text(axis, "name")), bg_json_text(axis, "type"),
                 bg_same(bg_json_text(axis, "flags"), "pow2"), values};
    json_object *listed = bg_json_get(axis, "values");
    for (size_t i = 0; !given && i < bg_json_length(listed); i++)
        add_listed(&b, bg_json_at(listed, i));
    return !given || (add_given(&b, listed, given) && values->count) ||
           BG_FAIL(err, "-a '%s' gives no values that the %s axis '%s' can take, or more than %d",
                   given, bg_or_empty(b.type), b.name, BG_MAX_CASES);
}
