#include "report/figures.h"

#include "base/number.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *bg_value_text(bg_arena *arena, const bg_row *row, double value) {
    bool has_prefixes = bg_row_is_time(row) || bg_same(row->unit, "bytes");
    if (has_prefixes || value < (bg_same(row->unit, BG_CYCLES) ? 1e3 : 1e5) || value >= 1e15 ||
        bg_row_noise(row) == BG_NOISE_EXACT)
        return bg_row_text(arena, row, value);
    return bg_format(arena, "%.0f%s%s", value, row->unit ? " " : "", bg_or_empty(row->unit));
}

static const char *signed_percent(bg_arena *arena, double percent, int decimals) {
    bool rounds_to_zero = fabs(percent) < 0.5 * pow(10, -decimals);
    return bg_format(arena, "%+.*f%%", decimals, rounds_to_zero ? 0 : percent);
}

const char *bg_change_text(bg_arena *arena, double fraction) {
    return isfinite(fraction) ? signed_percent(arena, 100 * fraction, 1) : "up from zero";
}

static const char *percent_with(bg_arena *arena, double fraction, int more_digits) {
    return fraction < 9 ? bg_format(arena, "%.*g%%", 3 + more_digits, 100 * fraction)
                        : bg_format(arena, "%.*f%%", more_digits, 100 * fraction);
}

const char *bg_percent_text(bg_arena *arena, double fraction) {
    return percent_with(arena, fraction, 0);
}

/* A result file holds rounded figures, which at the very limit may no longer bear out its verdict.
 */
static void set_change_and_limit(bg_arena *arena, const bg_judged_row *figure,
                                 bg_figure_texts *texts) {
    enum { MAX_MORE_DIGITS = 13 };
    double worse = figure->row.higher_is_better ? -1 : 1, change = bg_row_change(figure);
    bool is_past = figure->verdict == BG_SLOWER && !figure->has_crept;
    /* The rule may pass more launches, or fail slow runs that recur, far from the limit. */
    if (fabs(worse * change - figure->limit) > 1e-4) is_past = worse * change > figure->limit;
    if (is_past != (worse * change > figure->limit))
        change = worse * (figure->limit + (is_past ? 1e-7 : 0));
    for (int more = 0; more <= MAX_MORE_DIGITS; more++) {
        texts->change = signed_percent(arena, 100 * change, 1 + more);
        texts->limit = percent_with(arena, figure->limit, more);
        if (is_past == (worse * strtod(texts->change, NULL) > strtod(texts->limit, NULL))) return;
    }
}

bg_figure_texts bg_figure_texts_of(bg_arena *arena, const bg_judged_row *figure) {
    const bg_row *row = &figure->row;
    bg_figure_texts texts = {"", bg_value_text(arena, row, figure->measured), "", ""};
    if (!figure->is_judged) return texts;
    texts.baseline = bg_value_text(arena, row, figure->reference);
    if (bg_figure_has_moved(figure) && bg_same(row->unit, "bytes") &&
        bg_same(texts.baseline, texts.measured)) {
        texts.baseline = bg_format(arena, "%.0f B", figure->reference);
        texts.measured = bg_format(arena, "%.0f B", figure->measured);
    }
    if (row->gated && isfinite(bg_row_change(figure))) {
        set_change_and_limit(arena, figure, &texts);
        return texts;
    }
    texts.change = bg_change_text(arena, bg_row_change(figure));
    if (row->gated) texts.limit = bg_percent_text(arena, figure->limit);
    return texts;
}

const char *bg_limit_reason(bg_arena *arena, const bg_judged_row *figure) {
    static const char *const widenings[] = {
        [BG_BY_NOISE] = "for noise",
        [BG_BY_OTHER_CARD] = "for a card that is not in the baseline",
        [BG_BY_OTHER_HOST] = "for a host that is not in the baseline, or is busy",
        [BG_BY_SAVED_FILES] =
            "because fewer than three files a side show no noise between processes"};
    const char *source = bg_same(figure->tolerance_source, "default")
                             ? "default tolerance"
                             : bg_format(arena, "tolerance of %s", figure->tolerance_source);
    if (figure->basis == BG_BY_TOLERANCE) return source;
    return bg_format(arena, "%s %s, widened %s", source, bg_percent_text(arena, figure->tolerance),
                     widenings[figure->basis]);
}

static const char *text_of(bg_arena *arena, const bg_judged_row *figure, bool with_reason) {
    bg_figure_texts texts = bg_figure_texts_of(arena, figure);
    if (!figure->is_judged) return texts.measured;
    const char *limit =
        !*texts.limit ? ""
                      : bg_format(arena, " (limit %s%s%s%s)", texts.limit, with_reason ? ": " : "",
                                  with_reason ? bg_limit_reason(arena, figure) : "",
                                  figure->row.higher_is_better ? "; higher is better" : "");
    return bg_format(arena, "%s -> %s, %s%s", texts.baseline, texts.measured, texts.change, limit);
}

const char *bg_figure_text(bg_arena *arena, const bg_judged_row *figure) {
    return text_of(arena, figure, false);
}

double bg_clock_mhz(const bg_judgement *judgement, bool of_baseline) {
    const bg_judged_row *cycles = bg_judgement_row(judgement, BG_CYCLES),
                        *time = bg_judgement_row(judgement, "time");
    if (!cycles || !bg_same(cycles->row.unit, BG_CYCLES)) return 0;
    bool has_time = time && bg_row_is_time(&time->row);
    if (of_baseline)
        return has_time && time->is_judged && cycles->is_judged
                   ? 1e3 * cycles->reference / time->reference
                   : 0;
    return has_time ? 1e3 * cycles->measured / time->measured
                    : strtod(bg_or_empty(bg_facts_get(&judgement->facts, "sm-clock")), NULL);
}

static const char *clock_text(bg_arena *arena, const bg_judgement *judgement) {
    double before = bg_clock_mhz(judgement, true), after = bg_clock_mhz(judgement, false);
    if (before > 0) return bg_format(arena, "clock %.0f MHz -> %.0f MHz", before, after);
    return after > 0 ? bg_format(arena, "clock %.0f MHz", after) : "";
}

const char *bg_figure_in_full(bg_arena *arena, const bg_judgement *of,
                              const bg_judged_row *figure) {
    const char *more = bg_same(figure->row.name, BG_CYCLES) && !bg_row_is_time(&figure->row)
                           ? clock_text(arena, of)
                           : bg_row_rates(arena, &figure->row, figure->measured);
    const char *text = text_of(arena, figure, true);
    return *more ? bg_format(arena, "%s, %s", text, more) : text;
}

const char *bg_figure_prefix(bg_arena *arena, const bg_row *row) {
    return bg_same(row->name, "time") || bg_same(row->name, row->unit)
               ? ""
               : bg_format(arena, "%s ", row->name);
}

bool bg_counts_calls(const bg_row *row) {
    return strncmp(row->name, "calls:", strlen("calls:")) == 0;
}

bool bg_figure_has_moved(const bg_judged_row *figure) {
    bool is_count = bg_row_noise(&figure->row) == BG_NOISE_EXACT;
    return figure->is_judged &&
           (is_count ? figure->measured != figure->reference : !figure->row.gated);
}
