/* Markdown for a merge request: the verdict, the failures, the rest folded. */
#include "base/number.h"
#include "base/text.h"
#include "report/markup.h"
#include "report/report.h"
#include "report/words.h"

#include <string.h>

/* A GitHub comment holds 65,536 characters, which is the smallest of the hosts' limits. */
enum { MAX_BYTES = 60000, MAX_DETAIL_BYTES = 3000 };

typedef struct {
    bg_arena *arena;
    FILE *out;
    size_t bytes, left_out;
} page;

static bool fits(const page *p, const char *text, size_t limit) {
    return p->bytes + strlen(text) <= limit;
}

static void put(page *p, const char *text) {
    fputs(text, p->out);
    p->bytes += strlen(text);
}

static const char *row_of(bg_arena *arena, const bg_result *result) {
    const bg_metric_result *figure = bg_judgement_leading(&result->judgement);
    const char *figures = "| | |",
               *note = result->judgement.quarantine ? result->judgement.quarantine : result->judgement.message;
    if (figure && figure->is_judged) {
        figures =
            bg_format(arena, "%s | %s | %+.1f%% | %s", bg_time_text(figure->reference).text,
                      bg_time_text(figure->measured).text, 100 * bg_metric_change(figure),
                      bg_percent_text(arena, figure->limit));
        if (!note &&
            (figure->basis != BG_BY_TOLERANCE || !bg_same(figure->tolerance_source, "default")))
            note = bg_limit_reason(arena, figure);
    } else if (figure) {
        figures = bg_format(arena, "| %s | |", bg_time_text(figure->measured).text);
    }
    return bg_format(arena, "| %s%s | %s | %s | %s | %s |\n", bg_verdict_text(arena, result),
                     result->unchecked ? ", unchecked" : "", bg_markdown_code(arena, result->name),
                     bg_markdown_code(arena, bg_place_text(arena, result)), figures,
                     note ? bg_markdown_code(arena, bg_format(arena, "%.200s", note)) : "");
}

static void put_table(page *p, const bg_results *results, const char *opening,
                      const char *closing) {
    if (!results->count) return;
    put(p, opening);
    put(p, "| Verdict | Case | Suite | Baseline | Measured | Change | Limit | Note "
           "|\n|---|---|---|--:|--:|--:|--:|---|\n");
    BG_EACH (result, *results) {
        const char *row = p->left_out ? NULL : row_of(p->arena, result);
        if (row && fits(p, row, MAX_BYTES))
            put(p, row);
        else
            p->left_out++;
    }
    put(p, closing);
}

/* Gives the failures for which there was no room, since half of it is kept for tables. */
static bg_results put_failures(page *p, const bg_results *failures) {
    bg_results rest = *failures;
    for (; rest.count; rest.items++, rest.count--) {
        bg_arena *arena = p->arena;
        const bg_result *result = rest.items;
        const char *details = bg_format(arena, "%.*s", MAX_DETAIL_BYTES, bg_details(arena, result));
        const char *section =
            bg_format(arena, "### %s: %s\n\n%s\n\n%s\n\n", bg_verdict_text(arena, result),
                      bg_markdown_code(arena, result->name),
                      bg_markdown_code(arena, bg_place_text(arena, result)),
                      bg_markdown_block(arena, details));
        if (!fits(p, section, MAX_BYTES / 2)) break;
        put(p, section);
    }
    return rest;
}

void bg_report_markdown(bg_arena *arena, const bg_result_set *set, FILE *out) {
    page p = {.arena = arena, .out = out};
    bg_results failures = {0}, notable = {0}, unchanged = {0};
    bool acceptable = false;
    BG_EACH (result, set->current) {
        bg_results *group = result->outcome >= BG_FAILED ? &failures
                            : bg_is_plain_pass(result)   ? &unchanged
                                                         : &notable;
        *BG_PUSH(arena, *group) = *result;
        acceptable |= result->accept != NULL;
    }
    put(&p, bg_format(arena, "## Performance gate %s\n\n", bg_tally_text(arena, &set->current)));
    const char *environment = bg_environment_text(arena, &set->current);
    if (*environment)
        put(&p, bg_format(arena,
                          "**The environment changed since the baseline**, which may explain what "
                          "follows:\n\n%s\n\n",
                          bg_markdown_block(arena, environment)));
    bg_results more = put_failures(&p, &failures);
    put_table(&p, &more, "### More failures\n\n", "\n");
    put_table(&p, &notable, "### Not blocking\n\n", "\n");
    if (acceptable)
        put(&p, "To accept this job's results without a GPU: `benchgate update --from RESULTS "
                "--baselines DIR`\n\n");
    put_table(&p, &unchanged,
              bg_format(arena, "<details><summary>%zu unchanged</summary>\n\n", unchanged.count),
              "\n</details>\n");
    if (p.left_out)
        fprintf(out,
                "\n%zu more cases do not fit here; the JUnit and HTML reports have them all.\n",
                p.left_out);
}
