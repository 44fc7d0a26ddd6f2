#include "report/words.h"

#include "base/text.h"
#include "diff/causes.h"
#include "report/figures.h"
#include "report/remarks.h"
#include "store/outcome.h"
#include "verdict/judge.h"

#include <string.h>

const char *bg_verdict_words(bg_arena *arena, bg_verdict verdict) {
    char *text = bg_copy(arena, bg_verdict_name(verdict)), *dash = strchr(text, '-');
    if (dash) *dash = ' ';
    return text;
}

const char *bg_verdict_text(bg_arena *arena, const bg_result *result) {
    const char *verdict = bg_verdict_words(arena, result->judgement.verdict);
    if (result->judgement.quarantine) return bg_format(arena, "%s, quarantined", verdict);
    return bg_is_overruled(result) ? bg_format(arena, "%s, overruled", verdict) : verdict;
}

const char *bg_suite_text(bg_arena *arena, const bg_result *result) {
    return result->variant ? bg_format(arena, "%s@%s", result->suite, result->variant)
                           : result->suite;
}

const char *bg_place_text(bg_arena *arena, const bg_result *result) {
    const char *suite = bg_suite_text(arena, result);
    return result->judgement.model && result->judgement.type != BG_COMPILED_KERNEL
               ? bg_format(arena, "%s on %s", suite, result->judgement.model)
               : suite;
}

bool bg_does_no_work(const bg_result *result) {
    return result->outcome == BG_SKIPPED && bg_same(result->judgement.message, BG_NO_WORK);
}

const char *bg_work_word(const bg_judgement *judgement) {
    static const char *const words[] = {
        [BG_WORK_UNKNOWN] = "unknown", [BG_WORK_SAME] = "same", [BG_WORK_CHANGED] = "changed"};
    bool is_traced =
        judgement->work.trace != BG_UNTRACED || judgement->baseline_work.trace != BG_UNTRACED;
    return is_traced ? words[judgement->work_status] : NULL;
}

bool bg_is_decided_by_figures(const bg_judgement *judgement) {
    return (judgement->verdict <= BG_PARTIAL || judgement->verdict == BG_SLOWER) &&
           bg_judgement_leading(judgement);
}

static const char *figure_headline(bg_arena *arena, const bg_judgement *judgement) {
    const bg_judged_row *figure = bg_judgement_leading(judgement);
    if (bg_is_decided_by_figures(judgement))
        return bg_format(arena, "%s%s", bg_figure_prefix(arena, &figure->row),
                         bg_figure_text(arena, figure));
    const char *message = bg_or_empty(judgement->message);
    return *message ? bg_copy_bytes(arena, message, strcspn(message, "\n"))
                    : bg_verdict_words(arena, judgement->verdict);
}

/* The counts of tests and kernels say less than any cause that stands for them. */
static const char *headline_of(bg_arena *arena, const bg_judgement *judgement, bg_causes causes) {
    BG_EACH (cause, causes)
        if (cause->is_headline && (cause == causes.items || judgement->type != BG_BENCHMARK))
            return cause->text;
    return figure_headline(arena, judgement);
}

const char *bg_headline(bg_arena *arena, const bg_result *result) {
    const bg_judgement *judgement = &result->judgement;
    return headline_of(arena, judgement, bg_case_causes(arena, judgement));
}

const char *bg_opinion_text(bg_arena *arena, const bg_result *result) {
    const bg_judgement *second = result->second_opinion;
    if (result->timed_by && bg_time_may_overrule(&result->judgement))
        return bg_format(arena, "measured time overrules this: %s timed it, and passed",
                         result->timed_by);
    if (!second) return NULL;
    return bg_format(arena, "second opinion, against the target's build: %s: %s",
                     bg_verdict_words(arena, second->verdict), figure_headline(arena, second));
}

static void print_opinion(bg_arena *arena, const bg_result *result, FILE *out) {
    const char *opinion = bg_opinion_text(arena, result);
    if (opinion) fprintf(out, "%s\n", opinion);
    if (!result->second_opinion) return;
    fputs(bg_causes_text(arena, result->second_opinion, 2), out);
    if (bg_is_overruled(result) && !result->timed_by)
        fputs("the target's build is as slow here, so this does not block: the card, the tools or "
              "earlier changes are the cause\n",
              out);
}

/* Old baselines hold facts on a graph's kernels. These go by position, as in "registers.4", so they
 * mislead where kernels came or went, and serve only where the work cannot be compared. */
static bool is_told_by_work(bg_arena *arena, const bg_judgement *judgement, const char *fact) {
    return *fact != '.' &&
           bg_is_among(bg_copy_bytes(arena, fact, strcspn(fact, ".")),
                       "launches kernel grid block registers shared-bytes local-bytes") &&
           bg_can_pair_work(judgement);
}

static void print_fact_changes(bg_arena *arena, const bg_judgement *judgement, bool environment,
                               FILE *out) {
    enum { MAX_LINES = 12 };
    size_t count = 0;
    BG_EACH (change, judgement->changes)
        if (bg_is_environment_change(change) == environment && !bg_is_new_pick(change) &&
            !is_told_by_work(arena, judgement, change->name) && ++count <= MAX_LINES)
            fprintf(out, "%s: %s\n", environment ? "environment changed" : "changed",
                    bg_fact_change_text(arena, change));
    if (count > MAX_LINES) fprintf(out, "%zu more facts changed\n", count - MAX_LINES);
}

/* A figure that passed beside one that did not has moved only by its noise. The causes have given
 * calls, faults, overlap and the watched figures that changed. */
static void print_figures(bg_arena *arena, const bg_judgement *judgement, FILE *out) {
    enum { MAX_LINES = 10 };
    const bg_judged_row *leading = bg_judgement_leading(judgement);
    bool has_news = leading && leading->is_judged && leading->verdict != BG_PASS;
    size_t lines = 0;
    BG_EACH (figure, judgement->rows) {
        const bg_row *row = &figure->row;
        bool is_told = !row->gated || (has_news && figure->verdict == BG_PASS) ||
                       bg_is_among(row->name, BG_CODE_FAULTS " " BG_OVERLAP) ||
                       bg_counts_calls(row);
        bool is_aside = has_news && !row->gated && !bg_same(row->name, "start-up") &&
                        (row->automatic || bg_same(row->name, BG_ENQUEUE));
        if (is_aside || (figure->is_judged && is_told) ||
            (++lines > MAX_LINES && figure != leading))
            continue;
        fprintf(out, "%s (%s%s): %s\n", row->name, bg_method_name(row->method),
                row->gated ? "" : ", not gated", bg_figure_in_full(arena, judgement, figure));
    }
    if (lines > MAX_LINES) fputs("more figures are in the CSV and JSON reports\n", out);
}

static void print_past(bg_arena *arena, const bg_result *result, FILE *out) {
    enum { MAX_POINTS = 8 };
    const bg_judged_row *leading = bg_judgement_leading(&result->judgement);
    if (!leading || !leading->has_crept || result->past.count < 2) return;
    fputs("the baseline's history:\n", out);
    BG_EACH (point, result->past)
        if (result->past.items + result->past.count - point <= MAX_POINTS)
            fprintf(out, "  %s   %s   %s\n", bg_or_empty(point->date), bg_or_empty(point->commit),
                    bg_value_text(arena, &leading->row, point->value));
}

static const char *advice_for(bg_verdict verdict) {
    if (verdict == BG_SLOWER || verdict == BG_UNSURE) return "if this is intended, accept it with";
    if (verdict == BG_FASTER) return "the baseline is stale; refresh it with";
    return verdict == BG_REMOVED ? "drop it with" : "record it with";
}

static void print_circumstances(const bg_result *result, FILE *out) {
    const bg_judgement *judgement = &result->judgement;
    if (judgement->verdict == BG_UNSURE && !result->second_opinion)
        fputs("past its tolerance, but inside a limit that had to be widened: a comparison of two "
              "builds settles it\n",
              out);
    if (result->processes && judgement->type != BG_COMPILED_KERNEL)
        fprintf(out, "%zu process%s%s%s\n", result->processes, result->processes == 1 ? "" : "es",
                judgement->card ? " on card " : "", bg_or_empty(judgement->card));
    if (result->unchecked && judgement->type == BG_BENCHMARK)
        fputs("unchecked: the program has no result check that benchgate can see\n", out);
    if (judgement->quarantine)
        fprintf(out, "quarantined, so its speed does not block: %s\n", judgement->quarantine);
    if (result->outcome == BG_ERRORED && judgement->verdict != BG_ERROR)
        fputs("strict mode makes this a failure\n", out);
    if (result->accept) fprintf(out, "%s:\n  %s\n", advice_for(judgement->verdict), result->accept);
    if (judgement->output && *judgement->output)
        fprintf(out, "the suite printed:\n%s\n", judgement->output);
}

const char *bg_details(bg_arena *arena, const bg_result *result) {
    const bg_judgement *judgement = &result->judgement;
    bool has_headline = bg_is_decided_by_figures(judgement);
    bg_causes causes = bg_case_causes(arena, judgement);
    const char *headline = headline_of(arena, judgement, causes);
    bg_buffer text;
    FILE *out = bg_buffer_open(&text);
    if (judgement->message && !has_headline) fprintf(out, "%s\n", judgement->message);
    bg_print_causes(&causes, has_headline ? headline : NULL, 0, out);
    if (judgement->message && has_headline) fprintf(out, "%s\n", judgement->message);
    print_past(arena, result, out);
    print_opinion(arena, result, out);
    print_fact_changes(arena, judgement, true, out);
    print_figures(arena, judgement, out);
    if (judgement->verdict != BG_PASS) print_fact_changes(arena, judgement, false, out);
    print_circumstances(result, out);
    const char *body = bg_buffer_close(&text, arena);
    return !has_headline
               ? body
               : bg_format(arena, "%s: %s\n%s", result->name, headline, bg_indented(arena, body));
}

const char *bg_result_text(bg_arena *arena, const bg_result *result) {
    const char *details = bg_details(arena, result);
    return bg_format(arena, "%s%s: %s (%s)\n%s", result->outcome >= BG_FAILED ? "FAILED, " : "",
                     bg_verdict_text(arena, result), result->name, bg_place_text(arena, result),
                     bg_is_decided_by_figures(&result->judgement) ? details
                                                                  : bg_indented(arena, details));
}

const char *bg_indented(bg_arena *arena, const char *text) {
    bg_buffer indented;
    FILE *out = bg_buffer_open(&indented);
    char *rest = bg_copy(arena, text);
    for (const char *line = NULL; (line = strsep(&rest, "\n"));)
        if (*line) fprintf(out, "  %s\n", line);
    return bg_buffer_close(&indented, arena);
}
