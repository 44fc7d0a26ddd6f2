/* Markdown for a merge request: the verdict, the findings, and the rest folded. */
#include "base/text.h"
#include "report/figures.h"
#include "report/findings.h"
#include "report/markup.h"
#include "report/remarks.h"
#include "report/report.h"
#include "report/words.h"

#include <string.h>

/* A GitHub comment holds 65,536 characters, which is the smallest of the hosts' limits. What is
 * left over is for headings, the last lines, and what a CI job adds. */
enum { MAX_BYTES = 60000, MAX_REMARK_BYTES = 10000, MAX_FINDING_BYTES = 4000 };

/* A section leaves this much to those after it for each of their findings, up to half in all. */
enum { FINDING_BYTES = 300 };

typedef struct {
    bg_arena *arena;
    FILE *out;
    size_t bytes, left_out;
} page;

static bool put(page *p, const char *text, size_t limit) {
    if (p->bytes + strlen(text) > limit) return false;
    fputs(text, p->out);
    p->bytes += strlen(text);
    return true;
}

/* Failures have a block each, so that each can be read and quoted by itself. */
static void put_section(page *p, bg_findings own, size_t later) {
    bg_arena *arena = p->arena;
    bg_section section = own.items->section;
    size_t room = p->bytes < MAX_BYTES ? MAX_BYTES - p->bytes : 0, left_out = 0,
           limit =
               MAX_BYTES - (later * FINDING_BYTES < room / 2 ? later * FINDING_BYTES : room / 2);
    put(p, bg_format(arena, "### %s\n\n%s", bg_section_titles[section], section ? "<pre>" : ""),
        SIZE_MAX);
    BG_EACH (finding, own) {
        const char *text = left_out ? "" : bg_finding_text(arena, finding);
        if (strlen(text) > MAX_FINDING_BYTES)
            text = bg_format(arena, "%.*s...\n", MAX_FINDING_BYTES, text);
        text = section ? bg_markdown_in_block(arena, text)
                       : bg_format(arena, "%s\n\n", bg_markdown_block(arena, text));
        if (left_out || !put(p, text, limit)) left_out += finding->members.count;
    }
    if (section) put(p, "</pre>\n\n", SIZE_MAX);
    if (left_out) put(p, bg_format(arena, "And %zu more.\n\n", left_out), SIZE_MAX);
    p->left_out += left_out;
}

static const char *row_of(bg_arena *arena, const bg_result *result) {
    const bg_judged_row *figure = bg_judgement_leading(&result->judgement);
    const char *figures = "| | |", *name = bg_markdown_code(arena, result->name);
    if (figure) {
        const bg_row *row = &figure->row;
        bg_figure_texts texts = bg_figure_texts_of(arena, figure);
        figures =
            bg_format(arena, "%s | %s | %s | %s", bg_markdown_figure(arena, row, texts.baseline),
                      bg_markdown_figure(arena, row, texts.measured), texts.change, texts.limit);
        if (!bg_same(row->name, "time"))
            name = bg_format(arena, "%s (%s)", name, bg_markdown_code(arena, row->name));
    }
    return bg_format(arena, "| %s | %s | %s |\n", name,
                     bg_markdown_code(arena, bg_place_text(arena, result)), figures);
}

/* Tests and kernels have no figure that is worth a row, and are only counted. */
static void put_unchanged(page *p, const bg_results *results) {
    size_t count = 0, rows = 0;
    BG_EACH (result, *results)
        count += bg_section_of(result) == BG_UNCHANGED && !bg_does_no_work(result);
    if (!count) return;
    bool is_full = false;
    BG_EACH (result, *results) {
        if (bg_section_of(result) != BG_UNCHANGED || result->judgement.type != BG_BENCHMARK)
            continue;
        if (!rows++)
            fprintf(p->out,
                    "<details><summary>%zu unchanged</summary>\n\n"
                    "| Case | Suite | Baseline | Measured | Change | Limit |\n"
                    "|---|---|--:|--:|--:|--:|\n",
                    count);
        is_full = is_full || !put(p, row_of(p->arena, result), MAX_BYTES);
        p->left_out += is_full;
    }
    if (rows)
        fputs("\n</details>\n", p->out);
    else
        fprintf(p->out, "%zu unchanged.\n", count);
}

void bg_report_markdown(bg_arena *arena, const bg_result_set *set, FILE *out) {
    page p = {.arena = arena, .out = out};
    fprintf(out, "## Performance gate %s\n\n", bg_summary_line(arena, set));
    bg_remarks remarks = bg_remarks_on(arena, set);
    BG_EACH (remark, remarks) {
        const char *command =
            remark->command ? bg_format(arena, "%s\n\n", bg_markdown_block(arena, remark->command))
                            : "";
        put(&p, bg_format(arena, "%s\n\n%s", bg_markdown_quote(arena, remark->text), command),
            MAX_REMARK_BYTES);
    }
    const char *accept = bg_accept_all(set);
    if (accept)
        accept = bg_format(arena, "To accept this job's results: %s\n\n",
                           bg_markdown_code(arena, bg_format(arena, "%.1000s", accept)));
    p.bytes += strlen(bg_or_empty(accept));
    bg_findings all = bg_findings_of(arena, set);
    for (size_t first = 0, end = 0; first < all.count; first = end) {
        while (end < all.count && all.items[end].section == all.items[first].section)
            end++;
        put_section(&p, (bg_findings){all.items + first, end - first}, all.count - end);
    }
    fputs(bg_or_empty(accept), out);
    put_unchanged(&p, &set->current);
    if (p.left_out)
        fprintf(out, "\n%zu more cases do not fit here; the HTML report has them all.\n",
                p.left_out);
}
