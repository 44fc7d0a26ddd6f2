/* Results as text. */
#include "base/number.h"
#include "base/text.h"
#include "report/figures.h"
#include "report/findings.h"
#include "report/remarks.h"
#include "report/report.h"
#include "report/words.h"

#include <math.h>
#include <string.h>

enum { MAX_FINDINGS = 20, MAX_LINES = 40, MAX_OTHER_FIGURES = 12 };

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

static void print_line(bg_arena *arena, const bg_result *result, FILE *out) {
    const bg_judgement *judgement = &result->judgement;
    const bg_judged_row *leading = bg_judgement_leading(judgement);
    fprintf(out, "%-11s %-30s ", bg_verdict_text(arena, result), result->name);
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

void bg_print_result(const bg_result *result, FILE *out) {
    const bg_judgement *judgement = &result->judgement;
    bg_arena arena = {0};
    if (result->outcome == BG_PASSED && judgement->verdict == BG_PASS && !judgement->quarantine) {
        print_line(&arena, result, out);
        fputs(bg_causes_text(&arena, judgement, 2), out);
        fputs(bg_indented(&arena, bg_or_empty(judgement->message)), out);
    } else {
        fputs(bg_result_text(&arena, result), out);
    }
    fflush(out);
    bg_arena_free(&arena);
}

void bg_print_progress(const bg_result *result, FILE *out) {
    bg_arena arena = {0};
    if (result->judgement.type == BG_BENCHMARK) print_line(&arena, result, out);
    fflush(out);
    bg_arena_free(&arena);
}

void bg_print_environment(bg_arena *arena, const bg_results *results, FILE *out) {
    fputs(bg_remarks_text(arena, &(bg_result_set){.current = *results}), out);
}

void bg_report_summary(bg_arena *arena, const bg_result_set *set, FILE *out) {
    fprintf(out, "benchgate: %s\n%s", bg_summary_line(arena, set), bg_remarks_text(arena, set));
    bg_findings findings = bg_findings_of(arena, set);
    size_t shown = 0, left_out = 0, with_command = 0;
    BG_EACH (finding, findings) {
        const bg_result *first = finding->members.items->result;
        if (first && first->accept) with_command += finding->members.count + !!finding->section;
        if (finding > findings.items && finding[-1].section != finding->section) shown = 0;
        if (!shown && finding->section) fprintf(out, "%s:\n", bg_section_titles[finding->section]);
        if (++shown > MAX_LINES) {
            left_out += finding->members.count;
            continue;
        }
        const char *text = bg_finding_text(arena, finding);
        /* On a machine with no GPU, the cause says all that there is to say. */
        bool is_brief = shown > MAX_FINDINGS || (finding->members.count > 1 && first &&
                                                 first->judgement.verdict == BG_NO_DEVICE);
        fwrite(text, 1, is_brief ? strcspn(text, "\n") + 1 : strlen(text), out);
    }
    if (left_out) fprintf(out, "%zu more are in the reports.\n", left_out);
    if (with_command > 1 && bg_accept_all(set))
        fprintf(out, "To accept all of this run's results:\n  %s\n", bg_accept_all(set));
}

static void print_measurement(const char *row, const char *what, double value, FILE *out) {
    /* CTest finds the tag with a regular expression, so the name must be plain. */
    bg_arena arena = {0};
    fprintf(out, "<CTestMeasurement type=\"numeric/double\" name=\"%s %s\">%s</CTestMeasurement>\n",
            bg_slug(&arena, row), what, bg_digits(value, 7).text);
    bg_arena_free(&arena);
}

void bg_print_measurements(const bg_result *result, FILE *out) {
    if (out == stdout) out = bg_data_output();
    bg_arena arena = {0};
    BG_EACH (figure, result->judgement.rows) {
        const bg_row *row = &figure->row;
        if (!row->gated) continue;
        const char *unit = bg_row_is_time(row) ? "ns" : bg_slug(&arena, bg_or_empty(row->unit));
        print_measurement(row->name, *unit ? unit : "value", figure->measured, out);
        if (figure->is_judged && isfinite(bg_row_change(figure)))
            print_measurement(row->name, "change percent", 100 * bg_row_change(figure), out);
    }
    fflush(out);
    bg_arena_free(&arena);
}
