#include "base/number.h"

#include "base/arena.h"

#include <errno.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A suite may have called setlocale(), so each conversion switches this thread to "C". */
static locale_t enter_c_locale(void) {
    return uselocale(bg_must(newlocale(LC_ALL_MASK, "C", (locale_t)0)));
}

static void leave_c_locale(locale_t previous) {
    freelocale(uselocale(previous));
}

bool bg_parse_span(const char *text, size_t length, double *value) {
    if (!length || strspn(text, "0123456789+-.eE") < length) return false;
    char *end = NULL;
    locale_t previous = enter_c_locale();
    *value = strtod(text, &end);
    leave_c_locale(previous);
    return end == text + length && isfinite(*value);
}

bool bg_parse_number(const char *text, double *value) {
    return bg_parse_span(text, strlen(text), value);
}

bool bg_parse_count(const char *text, uint64_t *value) {
    if (!*text || text[strspn(text, "0123456789")]) return false;
    errno = 0;
    *value = strtoull(text, NULL, 10);
    return errno == 0;
}

bool bg_parse_percent(const char *text, double *fraction) {
    size_t length = strlen(text);
    double percent = 0;
    if (length && text[length - 1] == '%') length--;
    if (!bg_parse_span(text, length, &percent) || percent < 0 || percent > 1e4) return false;
    *fraction = percent / 100;
    return true;
}

static bg_number_text with_unit(double value, int significant, const char *prefix,
                                const char *unit) {
    bg_number_text out;
    locale_t previous = enter_c_locale();
    snprintf(out.text, sizeof out.text, "%.*g%s%s", significant, value, prefix, unit);
    leave_c_locale(previous);
    return out;
}

bg_number_text bg_digits(double value, int significant) {
    if (isinf(value)) value = copysign(1e308, value);
    if (significant != BG_EXACT_DIGITS) return with_unit(value, significant, "", "");
    /* Seventeen digits always suffice, but would spell 0.1 as 0.10000000000000001. */
    bg_number_text shorter = with_unit(value, 16, "", "");
    double parsed = 0;
    bool is_exact = bg_parse_number(shorter.text, &parsed) && parsed == value;
    return is_exact ? shorter : with_unit(value, 17, "", "");
}

static bg_number_text scaled(double value, const char *const *prefixes, size_t count,
                             const char *unit) {
    size_t step = 0;
    for (; value >= 999.95 && step + 1 < count; step++)
        value /= 1000;
    return with_unit(value, 4, prefixes[step], unit);
}

bg_number_text bg_time_text(double ns) {
    static const char *const prefixes[] = {" n", " u", " m", " "};
    return scaled(ns, prefixes, BG_COUNT(prefixes), "s");
}

bg_number_text bg_rate_text(double per_s, const char *unit) {
    static const char *const prefixes[] = {" ", " k", " M", " G", " T", " P"};
    return scaled(per_s, prefixes, BG_COUNT(prefixes), unit);
}

bg_number_text bg_size_text(size_t size) {
    static const char *const suffixes[] = {"", "Ki", "Mi", "Gi", "Ti"};
    size_t step = 0;
    for (; size && size % 1024 == 0 && step + 1 < BG_COUNT(suffixes); step++)
        size /= 1024;
    bg_number_text out;
    snprintf(out.text, sizeof out.text, "%zu%s", size, suffixes[step]);
    return out;
}
