/* Markdown for a merge request: the verdict, the failures, what changed, and the rest folded. */
#include "base/text.h"
#include "diff/causes.h"
#include "report/figures.h"
#include "report/markup.h"
#include "report/remarks.h"
#include "report/report.h"
#include "report/sections.h"
#include "report/words.h"

#include <string.h>

/* A GitHub comment holds 65,536 characters, which is the smallest of the hosts' limits. What is
 * left over is for the tables' headings and the last lines. */
enum {
    MAX_BYTES = 62000,
    MAX_REMARK_BYTES = 12000,
    MAX_BLOCKS_BYTES = 30000,
    MAX_DETAIL_BYTES = 3000
};

/* A section leaves this much to those after it, for each row that those have. */
enum { ROW_BYTES = 200 };

enum { MAX_CAUSES = 20 }; /* cases of a section whose causes are given in full */

typedef struct {
    bg_arena *arena;
    FILE *out;
    size_t bytes, left_out;
    bg_result_list sections[BG_SECTION_COUNT];
} page;

static void put(page *p, const char *text) {
    fputs(text, p->out);
    p->bytes += strlen(text);
}

static bool put_within(page *p, const char *text, size_t limit) {
    bool fits = p->bytes + strlen(text) <= limit;
    if (fits) put(p, text);
    return fits;
}

static const char *note_on(bg_arena *arena, const bg_result *result, const bg_judged_row *figure) {
    const bg_judgement *judgement = &result->judgement;
    bg_section section = bg_section_of(result);
    if (judgement->quarantine) return judgement->quarantine;
    if (result->second_opinion) return bg_second_opinion_text(arena, result);
    bg_strings causes = bg_causes_of(arena, judgement);
    if (causes.count && judgement->verdict != BG_NO_BASELINE) return causes.items[0];
    if (judgement->message && section != BG_UNCHANGED) return judgement->message;
    bool has_usual_limit =
        !figure || !figure->is_judged ||
        (figure->basis == BG_BY_TOLERANCE && bg_same(figure->tolerance_source, "default"));
    return has_usual_limit ? NULL : bg_limit_reason(arena, figure);
}

static const char *row_of(bg_arena *arena, const bg_result *result) {
    const bg_judged_row *figure = bg_judgement_leading(&result->judgement);
    const char *figures = "| | |", *name = bg_markdown_code(arena, result->name),
               *note = note_on(arena, result, figure);
    if (figure) {
        const bg_row *row = &figure->row;
        bg_figure_texts texts = bg_figure_texts_of(arena, figure);
        figures =
            bg_format(arena, "%s | %s | %s | %s", bg_markdown_figure(arena, row, texts.baseline),
                      bg_markdown_figure(arena, row, texts.measured), texts.change, texts.limit);
        if (!bg_same(row->name, "time"))
            name = bg_format(arena, "%s (%s)", name, bg_markdown_code(arena, row->name));
    }
    return bg_format(arena, "| %s%s | %s | %s | %s | %s |\n", bg_verdict_text(arena, result),
                     result->unchecked ? ", unchecked" : "", name,
                     bg_markdown_code(arena, bg_place_text(arena, result)), figures,
                     note ? bg_markdown_code(arena, bg_format(arena, "%.200s", note)) : "");
}

static void put_table(page *p, bg_result_list results, const char *opening, size_t limit) {
    if (!results.count) return;
    put(p, opening);
    put(p, "| Verdict | Case | Suite | Baseline | Measured | Change | Limit | Note "
           "|\n|---|---|---|--:|--:|--:|--:|---|\n");
    while (results.count && put_within(p, row_of(p->arena, *results.items), limit))
        results.items++, results.count--;
    p->left_out += results.count;
    put(p, "\n");
    if (results.count) put(p, bg_format(p->arena, "And %zu more.\n\n", results.count));
}

/* Gives the failures for which there was no room. */
static bg_result_list put_failures(page *p, bg_result_list rest) {
    for (; rest.count; rest.items++, rest.count--) {
        bg_arena *arena = p->arena;
        const bg_result *result = *rest.items;
        const char *details = bg_format(arena, "%.*s", MAX_DETAIL_BYTES, bg_details(arena, result));
        const char *section =
            bg_format(arena, "### %s: %s\n\n%s\n\n%s\n\n", bg_verdict_text(arena, result),
                      bg_markdown_code(arena, result->name),
                      bg_markdown_code(arena, bg_place_text(arena, result)),
                      bg_markdown_block(arena, details));
        if (!put_within(p, section, MAX_BLOCKS_BYTES)) break;
    }
    return rest;
}

/* Where a section must end, so that those after it, up to the folded one, get their share. */
static size_t limit_for(const page *p, bg_section section) {
    size_t wanted = 0, room = p->bytes < MAX_BYTES ? MAX_BYTES - p->bytes : 0;
    for (bg_section later = section + 1; later < BG_UNCHANGED; later++)
        wanted += ROW_BYTES * p->sections[later].count;
    size_t most = room / (section == BG_CHANGED_WORK ? 10 : 2);
    return MAX_BYTES - (wanted < most ? wanted : most);
}

/* The rows of a table hold only the first cause of each case. */
static void put_causes(page *p, bg_section section) {
    bg_arena *arena = p->arena;
    const char *lines = "";
    size_t limit = limit_for(p, section), shown = 0;
    BG_EACH (each, p->sections[section]) {
        bg_strings causes = bg_causes_of(arena, &(*each)->judgement);
        if (causes.count < 2) continue;
        const char *more =
            bg_format(arena, "%s%s: %s\n", lines, (*each)->name, bg_headline(arena, *each));
        BG_EACH (line, causes)
            more = bg_format(arena, "%s  %s\n", more, *line);
        if (++shown > MAX_CAUSES || p->bytes + strlen(bg_markdown_block(arena, more)) > limit)
            break;
        lines = more;
    }
    if (*lines) put(p, bg_format(arena, "%s\n\n", bg_markdown_block(arena, lines)));
}

static void put_remarks(page *p, const bg_result_set *set) {
    bg_arena *arena = p->arena;
    const char *environment = bg_environment_text(arena, &set->current);
    if (*environment)
        put(p, bg_format(arena,
                         "**The environment changed since the baseline**, which may explain what "
                         "follows:\n\n%s\n\n",
                         bg_markdown_block(arena, environment)));
    bg_remarks remarks = bg_remarks_on(arena, set);
    BG_EACH (remark, remarks) {
        const char *command =
            remark->command ? bg_format(arena, "%s\n\n", bg_markdown_block(arena, remark->command))
                            : "";
        put_within(p, bg_format(arena, "%s\n\n%s", bg_markdown_quote(arena, remark->text), command),
                   MAX_REMARK_BYTES);
    }
}

void bg_report_markdown(bg_arena *arena, const bg_result_set *set, FILE *out) {
    static const char *const titles[] = {[BG_FAILURES] = "More failures",
                                         [BG_OVERRULED] = "Overruled by a second opinion",
                                         [BG_CHANGED_WORK] = "The work changed",
                                         [BG_CHANGED_FIGURES] = "Counts or watched figures changed",
                                         [BG_NOT_BLOCKING] = "Not blocking"};
    page p = {.arena = arena, .out = out};
    for (bg_section section = BG_FAILURES; section < BG_SECTION_COUNT; section++)
        p.sections[section] = bg_results_in(arena, &set->current, section);
    put(&p, bg_format(arena, "## Performance gate %s\n\n", bg_tally_text(arena, &set->current)));
    put_remarks(&p, set);
    p.sections[BG_FAILURES] = put_failures(&p, p.sections[BG_FAILURES]);
    for (bg_section section = BG_FAILURES; section < BG_UNCHANGED; section++) {
        put_table(&p, p.sections[section], bg_format(arena, "### %s\n\n", titles[section]),
                  limit_for(&p, section));
        if (section >= BG_OVERRULED && section <= BG_CHANGED_FIGURES && !p.left_out)
            put_causes(&p, section);
    }
    bool is_acceptable = false;
    BG_EACH (result, set->current)
        is_acceptable |= result->accept != NULL;
    if (is_acceptable)
        put(&p, "To accept this job's results without a GPU: `benchgate update --from RESULTS "
                "--baselines DIR`\n\n");
    size_t unchanged = p.sections[BG_UNCHANGED].count;
    put_table(&p, p.sections[BG_UNCHANGED],
              bg_format(arena, "<details><summary>%zu unchanged</summary>\n\n", unchanged),
              MAX_BYTES);
    if (unchanged) put(&p, "</details>\n");
    if (p.left_out)
        fprintf(out, "\n%zu more cases do not fit here; the HTML report has them all.\n",
                p.left_out);
}
