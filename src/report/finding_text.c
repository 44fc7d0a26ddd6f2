/* A finding in words, the same in every report. */
#include "base/text.h"
#include "report/findings.h"
#include "report/words.h"

enum { MAX_FOLDED = 3, MAX_MEMBERS = 10, MAX_NOT_COMPARED = 50 };

static void print_member(bg_arena *arena, const bg_member *member, bool names_place, bool is_told,
                         FILE *out) {
    const bg_result *result = member->result;
    const bg_edit *edit = member->edit;
    if (!result) {
        fprintf(out, "%s%s%s: %s\n", edit->path, edit->name ? ", " : "", bg_or_empty(edit->name),
                edit->text);
        return;
    }
    const char *name = bg_format(arena, "%s/%s%s%s", bg_suite_text(arena, result), result->name,
                                 names_place && result->judgement.model ? " on " : "",
                                 names_place ? bg_or_empty(result->judgement.model) : "");
    bool has_figures = !is_told && bg_is_decided_by_figures(&result->judgement);
    fprintf(out, "%-11s %-*s%s%s", bg_verdict_text(arena, result), has_figures ? 30 : 0, name,
            has_figures ? " " : "", has_figures ? bg_headline(arena, result) : "");
    if (bg_opinion_text(arena, result)) fprintf(out, "; %s", bg_opinion_text(arena, result));
    if (result->judgement.quarantine) fprintf(out, "; %s", result->judgement.quarantine);
    fputc('\n', out);
}

/* True if its sites are all those of earlier causes, as with the copy behind a new `.item()`. */
static bool comes_with_earlier(const bg_causes *causes, const bg_cause *cause) {
    size_t sites = 0, known = 0;
    BG_EACH (clue, cause->clues) {
        bool is_known = false;
        for (const bg_cause *earlier = causes->items; earlier < cause; earlier++)
            BG_EACH (other, earlier->clues)
                is_known |= bg_same(clue->site, other->site);
        sites += clue->site != NULL;
        known += clue->site && is_known;
    }
    return sites && known == sites;
}

static void print_shared(bg_arena *arena, const bg_finding *finding, FILE *out) {
    const char *with_them = "";
    size_t folded = 0;
    BG_EACH (cause, finding->causes) {
        bool is_first = cause == finding->causes.items;
        if (comes_with_earlier(&finding->causes, cause)) {
            if (++folded <= MAX_FOLDED)
                with_them =
                    bg_format(arena, "%s%s%s", with_them, *with_them ? "; " : "", cause->common);
        } else {
            fprintf(out, "%s%s\n", is_first ? "" : "  ", cause->text);
            bg_print_clues(&cause->clues, is_first ? 2 : 4, out);
        }
    }
    if (folded)
        fprintf(out, "  from the same lines: %s%s\n", with_them,
                folded > MAX_FOLDED ? "; and more" : "");
    size_t count = finding->members.count,
           most = finding->section == BG_NOT_COMPARED ? MAX_NOT_COMPARED : MAX_MEMBERS;
    /* Tests and kernels have no figures to add to a count or a fault that they share. */
    bg_case_type type = bg_member_judgement(finding->members.items)->type;
    bool is_told =
        type == BG_COMPILED_KERNEL ||
        (type == BG_EXISTING_TEST && finding->causes.count && finding->causes.items->amount > 0);
    bool spans_devices = false;
    BG_EACH (member, finding->members)
        spans_devices |= !bg_same(bg_member_judgement(member)->model,
                                  bg_member_judgement(finding->members.items)->model);
    for (size_t i = 0; i < count && i < most; i++) {
        fputs("  ", out);
        print_member(arena, &finding->members.items[i], spans_devices, is_told, out);
    }
    if (count > most) fprintf(out, "  and %zu more\n", count - most);
    const char *output = bg_member_judgement(finding->members.items)->output;
    if (output && *output) fprintf(out, "  the suite printed:\n%s", bg_indented(arena, output));
}

const char *bg_finding_text(bg_arena *arena, const bg_finding *finding) {
    const bg_member *first = finding->members.items;
    if (finding->members.count == 1 && first->result && finding->section <= BG_UNSURE_CASES)
        return bg_result_text(arena, first->result);
    bg_buffer text;
    FILE *out = bg_buffer_open(&text);
    if (finding->members.count > 1) {
        print_shared(arena, finding, out);
    } else {
        const char *message = first->result ? first->result->judgement.message : NULL;
        print_member(arena, first, false, false, out);
        bg_causes causes = bg_case_causes(arena, bg_member_judgement(first));
        bg_print_causes(&causes, first->result ? bg_headline(arena, first->result) : NULL, 2, out);
        fputs(bg_indented(arena, bg_or_empty(message)), out);
    }
    return bg_buffer_close(&text, arena);
}
