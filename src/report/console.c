/* Results as text. */
#include "base/number.h"
#include "base/text.h"
#include "diff/causes.h"
#include "report/figures.h"
#include "report/remarks.h"
#include "report/report.h"
#include "report/sections.h"
#include "report/words.h"

#include <math.h>

enum { MAX_BLOCKS = 20, MAX_LINES = 40, MAX_OTHER_FIGURES = 12 };

static void print_other_figure(bg_arena *arena, const bg_judgement *judgement,
                               const bg_judged_row *figure, FILE *out) {
    bg_figure_texts texts = bg_figure_texts_of(arena, figure);
    fprintf(out, "; %s%s",
            bg_same(figure->row.name, "time") ? "time " : bg_figure_prefix(arena, &figure->row),
            texts.measured);
    double clock_mhz = bg_same(figure->row.name, BG_CYCLES) ? bg_clock_mhz(judgement, false) : 0;
    if (clock_mhz > 0) fprintf(out, " at %.0f MHz", clock_mhz);
    if (figure->is_judged)
        fprintf(out, " (%s, %s%s)", texts.change, *texts.limit ? "limit " : "not gated",
                texts.limit);
}

/* What the harness adds to every case, and no baseline would gate, is left to a check's details. */
static bool belongs_on_line(const bg_judgement *judgement, const bg_judged_row *figure) {
    const bg_judged_row *leading = bg_judgement_leading(judgement);
    if (!bg_is_decided_by_figures(judgement)) return true;
    bool is_aside = !figure->is_judged && !figure->to_be_gated &&
                    (figure->row.automatic || bg_same(figure->row.name, BG_ENQUEUE));
    return figure != leading && !(is_aside && leading->is_judged);
}

static void print_line(bg_arena *arena, const bg_result *result, const char *name, FILE *out) {
    const bg_judgement *judgement = &result->judgement;
    const bg_judged_row *leading = bg_judgement_leading(judgement);
    fprintf(out, "%-11s %-30s ", bg_verdict_text(arena, result), name);
    if (bg_is_decided_by_figures(judgement))
        fprintf(out, "%s%s, %zu process%s", bg_figure_prefix(arena, &leading->row),
                bg_figure_in_full(arena, judgement, leading), result->processes,
                result->processes == 1 ? "" : "es");
    else
        fputs(bg_headline(arena, result), out);
    size_t others = 0;
    BG_EACH (figure, judgement->rows)
        if (belongs_on_line(judgement, figure) && ++others <= MAX_OTHER_FIGURES)
            print_other_figure(arena, judgement, figure, out);
    if (others > MAX_OTHER_FIGURES) fprintf(out, "; %zu more", others - MAX_OTHER_FIGURES);
    fputs(result->unchecked ? "; unchecked\n" : "\n", out);
}

static void print_causes(bg_arena *arena, const bg_result *result, FILE *out) {
    bg_strings causes = bg_causes_of(arena, &result->judgement);
    BG_EACH (line, causes)
        fprintf(out, "  %s\n", *line);
}

static void print_block(bg_arena *arena, const bg_result *result, FILE *out) {
    fprintf(out, "%s%s: %s (%s)\n", result->outcome >= BG_FAILED ? "FAILED, " : "",
            bg_verdict_text(arena, result), result->name, bg_place_text(arena, result));
    const char *details = bg_details(arena, result);
    fputs(bg_is_decided_by_figures(&result->judgement) ? details : bg_indented(arena, details),
          out);
}

void bg_print_result(const bg_result *result, FILE *out) {
    const bg_judgement *judgement = &result->judgement;
    bg_arena arena = {0};
    if (bg_section_of(result) == BG_UNCHANGED ||
        (result->outcome == BG_PASSED && judgement->verdict == BG_PASS && !judgement->message &&
         !judgement->quarantine)) {
        print_line(&arena, result, result->name, out);
        print_causes(&arena, result, out);
    } else {
        print_block(&arena, result, out);
    }
    fflush(out);
    bg_arena_free(&arena);
}

static void print_remarks(bg_arena *arena, const bg_result_set *set, FILE *out) {
    const char *environment = bg_environment_text(arena, &set->current);
    if (*environment) fprintf(out, "The environment changed since the baseline: %s\n", environment);
    bg_remarks remarks = bg_remarks_on(arena, set);
    BG_EACH (remark, remarks) {
        fprintf(out, "%s\n", remark->text);
        if (remark->command) fprintf(out, "  %s\n", remark->command);
    }
}

void bg_print_environment(bg_arena *arena, const bg_results *results, FILE *out) {
    print_remarks(arena, &(bg_result_set){.current = *results}, out);
}

static void print_entry(const bg_result *result, bg_section section, bool with_causes, FILE *out) {
    bg_arena arena = {0};
    const char *name = bg_format(&arena, "%s/%s", bg_suite_text(&arena, result), result->name);
    if (section == BG_FAILURES && with_causes) {
        print_block(&arena, result, out);
    } else {
        fprintf(out, "%-11s %-30s %s\n", bg_verdict_text(&arena, result), name,
                bg_headline(&arena, result));
        if (with_causes) print_causes(&arena, result, out);
        if (result->second_opinion) fprintf(out, "  %s\n", bg_second_opinion_text(&arena, result));
    }
    bg_arena_free(&arena);
}

/* Returns how many were left out, which none with changed work or a second opinion is. */
static size_t print_section(bg_arena *arena, const bg_results *results, bg_section section,
                            FILE *out) {
    static const char *const titles[] = {[BG_FAILURES] = "",
                                         [BG_OVERRULED] = "Overruled by a second opinion:\n",
                                         [BG_CHANGED_WORK] = "The work changed:\n",
                                         [BG_CHANGED_FIGURES] =
                                             "Counts or watched figures changed:\n",
                                         [BG_NOT_BLOCKING] = "Not blocking:\n"};
    bg_result_list list = bg_results_in(arena, results, section);
    size_t shown = 0, left_out = 0;
    BG_EACH (each, list) {
        const bg_result *result = *each;
        /* On a machine with no GPU, the count says all that there is to say. */
        if (section == BG_NOT_BLOCKING && result->judgement.verdict == BG_NO_DEVICE) continue;
        if (shown >= MAX_LINES && result->judgement.work_status != BG_WORK_CHANGED &&
            section != BG_OVERRULED) {
            left_out++;
            continue;
        }
        if (!shown) fputs(titles[section], out);
        print_entry(result, section, shown++ < MAX_BLOCKS, out);
    }
    return left_out;
}

void bg_report_summary(bg_arena *arena, const bg_result_set *set, FILE *out) {
    print_remarks(arena, set, out);
    fprintf(out, "benchgate: %s\n", bg_tally_text(arena, &set->current));
    size_t left_out = 0;
    for (bg_section section = BG_FAILURES; section < BG_UNCHANGED; section++)
        left_out += print_section(arena, &set->current, section, out);
    if (left_out) fprintf(out, "%zu more are in the reports.\n", left_out);
}

static void print_measurement(const char *row, const char *what, double value, FILE *out) {
    /* CTest finds the tag with a regular expression, so the name must be plain. */
    bg_arena arena = {0};
    fprintf(out, "<CTestMeasurement type=\"numeric/double\" name=\"%s %s\">%s</CTestMeasurement>\n",
            bg_slug(&arena, row), what, bg_digits(value, 7).text);
    bg_arena_free(&arena);
}

void bg_print_measurements(const bg_result *result, FILE *out) {
    bg_arena arena = {0};
    BG_EACH (figure, result->judgement.rows) {
        const bg_row *row = &figure->row;
        if (!row->gated) continue;
        const char *unit = bg_row_is_time(row) ? "ns" : bg_slug(&arena, bg_or_empty(row->unit));
        print_measurement(row->name, *unit ? unit : "value", figure->measured, out);
        if (figure->is_judged && isfinite(bg_row_change(figure)))
            print_measurement(row->name, "change percent", 100 * bg_row_change(figure), out);
    }
    bg_arena_free(&arena);
}
