/* A row's figures as text, each with its unit. */
#ifndef BG_REPORT_FIGURES_H
#define BG_REPORT_FIGURES_H

#include "verdict/judgement.h"

/* Texts that do not apply are empty: all but `measured` unless the row was judged, and the limit
 * unless it is gated. The change and the limit have as many digits as it takes for a pass to read
 * as inside its limit, and a failure as past it. */
typedef struct {
    const char *baseline, *measured, *change, *limit;
} bg_figure_texts;
bg_figure_texts bg_figure_texts_of(bg_arena *arena, const bg_judged_row *figure);

/* "70.11 us", "37.5 MB", "2823000 cycles" */
const char *bg_value_text(bg_arena *arena, const bg_row *row, double value);

/* "+11.6%", "up from zero" */
const char *bg_change_text(bg_arena *arena, double fraction);

/* "2%", "0.5%", "12.3%" */
const char *bg_percent_text(bg_arena *arena, double fraction);

/* "446.7 us -> 498.6 us, +11.6% (limit 2%)"; or, in full, with the limit's reason, the rates and
 * the clock. */
const char *bg_figure_text(bg_arena *arena, const bg_judged_row *figure);
const char *bg_figure_in_full(bg_arena *arena, const bg_judgement *of, const bg_judged_row *figure);

/* "peak-memory " to go before a figure, or nothing for the time and where the unit says as much. */
const char *bg_figure_prefix(bg_arena *arena, const bg_row *row);

/* For a judged figure: what set its limit. */
const char *bg_limit_reason(bg_arena *arena, const bg_judged_row *figure);

/* The SM clock behind the judgement's cycles, or behind its baseline's; 0 if it is not known. */
double bg_clock_mhz(const bg_judgement *judgement, bool of_baseline);

/* True for a count that is not the recorded one, and for a watched figure that has changed. */
bool bg_figure_has_moved(const bg_judged_row *figure);

/* True for a row such as "calls:sync". */
bool bg_counts_calls(const bg_row *row);

#endif
