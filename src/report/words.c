#include "report/words.h"

#include "base/text.h"
#include "diff/causes.h"
#include "report/figures.h"
#include "report/remarks.h"
#include "store/outcome.h"

#include <string.h>

static char *spoken(bg_arena *arena, bg_verdict verdict) {
    char *text = bg_copy(arena, bg_verdict_name(verdict)), *dash = strchr(text, '-');
    if (dash) *dash = ' ';
    return text;
}

const char *bg_verdict_text(bg_arena *arena, const bg_result *result) {
    const char *verdict = spoken(arena, result->judgement.verdict);
    if (result->judgement.quarantine) return bg_format(arena, "%s, quarantined", verdict);
    return bg_is_overruled(result) ? bg_format(arena, "%s, overruled", verdict) : verdict;
}

const char *bg_suite_text(bg_arena *arena, const bg_result *result) {
    return result->variant ? bg_format(arena, "%s@%s", result->suite, result->variant)
                           : result->suite;
}

const char *bg_place_text(bg_arena *arena, const bg_result *result) {
    const char *suite = bg_suite_text(arena, result);
    return result->judgement.model ? bg_format(arena, "%s on %s", suite, result->judgement.model)
                                   : suite;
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

static const char *headline_of(bg_arena *arena, const bg_judgement *judgement) {
    const bg_judged_row *figure = bg_judgement_leading(judgement);
    if (bg_is_decided_by_figures(judgement))
        return bg_format(arena, "%s%s", bg_figure_prefix(arena, &figure->row),
                         bg_figure_text(arena, figure));
    const char *message = bg_or_empty(judgement->message);
    return *message ? bg_copy_bytes(arena, message, strcspn(message, "\n"))
                    : spoken(arena, judgement->verdict);
}

const char *bg_headline(bg_arena *arena, const bg_result *result) {
    bool lacks_a_figure = result->judgement.verdict == BG_PARTIAL && result->outcome >= BG_FAILED;
    return lacks_a_figure && result->judgement.message ? result->judgement.message
                                                       : headline_of(arena, &result->judgement);
}

const char *bg_second_opinion_text(bg_arena *arena, const bg_result *result) {
    const bg_judgement *second = result->second_opinion;
    if (!second) return NULL;
    return bg_format(arena, "second opinion, against the target's build: %s: %s",
                     spoken(arena, second->verdict), headline_of(arena, second));
}

static void print_causes(bg_arena *arena, const bg_judgement *judgement, const char *indent,
                         FILE *out) {
    bg_strings causes = bg_causes_of(arena, judgement);
    BG_EACH (line, causes)
        fprintf(out, "%s%s\n", indent, *line);
}

static void print_second_opinion(bg_arena *arena, const bg_result *result, FILE *out) {
    if (!result->second_opinion) return;
    fprintf(out, "%s\n", bg_second_opinion_text(arena, result));
    print_causes(arena, result->second_opinion, "  ", out);
    if (bg_is_overruled(result))
        fputs("the target's build is as slow here, so this does not block: the card, the tools or "
              "earlier changes are the cause\n",
              out);
}

/* Facts on a graph's kernels go by position, as in "registers.4", so they mislead where kernels
 * came or went. They serve only where the work cannot be compared. */
static bool is_told_by_work(bg_arena *arena, const bg_judgement *judgement, const char *fact) {
    return bg_can_pair_work(judgement) && *fact != '.' &&
           bg_is_among(bg_copy_bytes(arena, fact, strcspn(fact, ".")),
                       "launches kernel grid block registers shared-bytes local-bytes");
}

static void print_fact_changes(bg_arena *arena, const bg_judgement *judgement, bool environment,
                               FILE *out) {
    enum { MAX_LINES = 12 };
    size_t count = 0;
    BG_EACH (change, judgement->changes)
        if (bg_is_environment_change(change) == environment &&
            !is_told_by_work(arena, judgement, change->name) && ++count <= MAX_LINES)
            fprintf(out, "%s: %s\n", environment ? "environment changed" : "changed",
                    bg_fact_change_text(arena, change));
    if (count > MAX_LINES) fprintf(out, "%zu more facts changed\n", count - MAX_LINES);
}

/* Those that failed come first. Of the rest, the causes have listed the watched ones that changed.
 */
static void print_figures(bg_arena *arena, const bg_judgement *judgement, FILE *out) {
    enum { MAX_LINES = 10 };
    size_t lines = 0, failed = 0;
    for (int of_failed = 1; of_failed >= 0; of_failed--)
        BG_EACH (figure, judgement->rows) {
            const bg_row *row = &figure->row;
            if ((figure->verdict == BG_SLOWER) != of_failed || (figure->is_judged && !row->gated))
                continue;
            if (++lines > MAX_LINES && figure != bg_judgement_leading(judgement))
                failed += (size_t)of_failed;
            else
                fprintf(out, "%s (%s%s): %s\n", row->name, bg_method_name(row->method),
                        row->gated ? "" : ", not gated",
                        bg_figure_in_full(arena, judgement, figure));
        }
    if (lines > MAX_LINES)
        fprintf(out,
                "more figures, %zu of them past their limits, are in the CSV and JSON reports\n",
                failed);
}

static void print_what_a_refresh_gates(const bg_judgement *judgement, FILE *out) {
    enum { MAX_NAMES = 8 };
    size_t names = 0;
    BG_EACH (figure, judgement->rows)
        if (figure->to_be_gated && !figure->row.gated && ++names <= MAX_NAMES)
            fprintf(out, "%s%s", names > 1 ? ", " : "a refresh of the baseline would also gate: ",
                    figure->row.name);
    if (names) fputs(names > MAX_NAMES ? " and more\n" : "\n", out);
}

static const char *advice_for(bg_verdict verdict) {
    if (verdict == BG_SLOWER) return "if this is intended, accept it with";
    if (verdict == BG_FASTER) return "the baseline is stale; refresh it with";
    return verdict == BG_REMOVED ? "drop it with" : "record it with";
}

static void print_circumstances(const bg_result *result, FILE *out) {
    const bg_judgement *judgement = &result->judgement;
    if (result->processes)
        fprintf(out, "%zu process%s%s%s\n", result->processes, result->processes == 1 ? "" : "es",
                judgement->card ? " on card " : "", bg_or_empty(judgement->card));
    if (result->unchecked)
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
    bool causes_lead = has_headline && judgement->verdict != BG_PARTIAL;
    bg_buffer text;
    FILE *out = bg_buffer_open(&text);
    if (causes_lead) print_causes(arena, judgement, "", out);
    if (judgement->message) fprintf(out, "%s\n", judgement->message);
    if (!causes_lead) print_causes(arena, judgement, "", out);
    print_second_opinion(arena, result, out);
    print_fact_changes(arena, judgement, true, out);
    print_figures(arena, judgement, out);
    if (judgement->verdict == BG_SLOWER && result->accept)
        print_what_a_refresh_gates(judgement, out);
    if (judgement->verdict != BG_PASS) print_fact_changes(arena, judgement, false, out);
    print_circumstances(result, out);
    const char *body = bg_buffer_close(&text, arena);
    return !has_headline ? body
                         : bg_format(arena, "%s: %s\n%s", result->name,
                                     headline_of(arena, judgement), bg_indented(arena, body));
}

const char *bg_indented(bg_arena *arena, const char *text) {
    bg_buffer indented;
    FILE *out = bg_buffer_open(&indented);
    char *rest = bg_copy(arena, text);
    for (const char *line = NULL; (line = strsep(&rest, "\n"));)
        if (*line) fprintf(out, "  %s\n", line);
    return bg_buffer_close(&indented, arena);
}

bg_overview bg_overview_of(const bg_results *results) {
    bg_overview any = {0};
    BG_EACH (result, *results) {
        any.failed |= result->outcome >= BG_FAILED;
        any.passed |= result->outcome == BG_PASSED;
        any.measured |= result->judgement.rows.count > 0;
    }
    return any;
}

const char *bg_tally_text(bg_arena *arena, const bg_results *results) {
    size_t counts[BG_WRONG + 1] = {0}, quarantined = 0, overruled = 0, unchecked = 0;
    BG_EACH (result, *results) {
        counts[result->judgement.verdict]++;
        quarantined += result->judgement.quarantine != NULL;
        overruled += bg_is_overruled(result);
        unchecked += result->unchecked;
    }
    bg_job_status status = bg_job_status_of(results, false);
    bg_buffer text;
    fputs(status == BG_JOB_FAILED            ? "FAILED"
          : status == BG_JOB_PASSED          ? "passed"
          : bg_overview_of(results).measured ? "nothing was judged"
                                             : "nothing was measured",
          bg_buffer_open(&text));
    const char *separator = ": ";
    for (int verdict = BG_WRONG; verdict >= 0; verdict--) {
        if (!counts[verdict]) continue;
        fprintf(text.file, "%s%zu %s", separator, counts[verdict],
                spoken(arena, (bg_verdict)verdict));
        separator = ", ";
    }
    if (quarantined) fprintf(text.file, "; %zu quarantined", quarantined);
    if (overruled) fprintf(text.file, "; %zu overruled by a second opinion", overruled);
    if (unchecked) fprintf(text.file, "; %zu unchecked", unchecked);
    return bg_buffer_close(&text, arena);
}
