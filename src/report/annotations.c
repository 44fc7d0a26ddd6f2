/* The findings that block, at their lines of a pull request, for GitHub and for GitLab. */
#include "base/number.h"
#include "base/text.h"
#include "process/process.h"
#include "report/findings.h"
#include "report/json_result.h"
#include "report/report.h"

#include <string.h>

/* GitHub shows 50 for a job, and 10 errors for a step. */
enum { MAX_MARKS = 50 };

typedef struct {
    const char *file, *title, *text, *key;
    uint64_t line;
} mark;
typedef BG_LIST(mark) marks;

/* Paths from the root of the checkout, a line each; none outside a checkout. */
static const char *tracked_files(bg_arena *arena) {
    bg_scratch scratch;
    if (!bg_scratch_open(arena, &scratch, &(bg_error){0})) return "";
    bg_process git = {.timeout_s = 30, .keeps_all_output = true};
    BG_ADD_WORDS(arena, &git.argv, "git", "-c", "core.quotePath=false", "ls-files", "--full-name",
                 ":/");
    bg_process_end end = bg_process_run(arena, &git);
    bg_scratch_close(&scratch);
    return end.failure ? "" : end.all_output;
}

/* A site may start at any folder, of any machine: take the one file that ends most like it. */
static const char *in_checkout(bg_arena *arena, const char *files, const char *path) {
    const char *best = path;
    size_t most = 0, length = strlen(path);
    for (const char *file = files; *file; file += strspn(file, "\n")) {
        size_t own = strcspn(file, "\n"), both = own < length ? own : length;
        const char *longer = own < length ? path + length - both : file + own - both;
        if (memcmp(file + own - both, path + length - both, both) == 0 &&
            (own == length || longer[-1] == '/')) {
            if (own == length) return path;
            if (both >= most) best = both > most ? bg_copy_bytes(arena, file, own) : path;
            if (both > most) most = both;
        }
        file += own;
    }
    return best;
}

static void add_marks(bg_arena *arena, const bg_finding *finding, const bg_cause *cause,
                      const char *files, marks *all) {
    BG_EACH (clue, cause->clues) {
        const char *colon = strrchr(bg_or_empty(clue->site), ':');
        uint64_t line = 0;
        if (all->count == MAX_MARKS || !colon || !bg_parse_count(colon + 1, &line)) continue;
        const char *file = bg_copy_bytes(arena, clue->site, (size_t)(colon - clue->site)),
                   *title = bg_one_line(arena, cause->text),
                   *name = finding->members.items->result->name;
        *BG_PUSH(arena, *all) =
            (mark){in_checkout(arena, files, file), title,
                   bg_format(arena, "%s: %s (%s%s)", title, bg_one_line(arena, clue->text), name,
                             finding->members.count > 1 ? " and others" : ""),
                   bg_format(arena, "%s %s %s", cause->key, clue->site, name), line};
    }
}

static marks marks_of(bg_arena *arena, const bg_result_set *results) {
    marks all = {0};
    bg_findings findings = bg_findings_of(arena, results);
    const char *files = findings.count ? tracked_files(arena) : "";
    BG_EACH (finding, findings)
        BG_EACH (cause, finding->causes)
            if (finding->section == BG_FAILURES) add_marks(arena, finding, cause, files, &all);
    return all;
}

static void put_escaped(const char *before, const char *text, const char *signs, FILE *out) {
    fputs(before, out);
    for (; *text; text++)
        fprintf(out, strchr(signs, *text) ? "%%%02X" : "%c", *text);
}

void bg_report_annotations(bg_arena *arena, const bg_result_set *results, FILE *out) {
    marks all = marks_of(arena, results);
    BG_EACH (m, all) {
        put_escaped("::error file=", m->file, "%\r\n:,", out);
        fprintf(out, ",line=%llu", (unsigned long long)m->line);
        put_escaped(",title=", m->title, "%\r\n:,", out);
        put_escaped("::", m->text, "%\r\n", out);
        fputc('\n', out);
    }
}

void bg_report_code_quality(bg_arena *arena, const bg_result_set *results, FILE *out) {
    marks all = marks_of(arena, results);
    json_object *array = bg_must(json_object_new_array());
    BG_EACH (m, all) {
        json_object *issue = append(array, json_object_new_object()),
                    *place = set(issue, "location", json_object_new_object());
        set_text(place, "path", m->file);
        set_count(set(place, "lines", json_object_new_object()), "begin", m->line);
        set_text(issue, "description", m->text);
        set_text(issue, "check_name", "benchgate");
        set_text(issue, "severity", "major");
        set_text(issue, "fingerprint",
                 bg_short_hash(arena, bg_format(arena, "%s %s", m->key, m->text)));
    }
    fprintf(out, "%s\n", json_object_to_json_string_ext(array, JSON_C_TO_STRING_NOSLASHESCAPE));
    json_object_put(array);
}
