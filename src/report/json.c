/* JSON for scripts, which is also the data of the HTML page. docs/reference.md lists the fields. */
#include "report/json.h"

#include "report/findings.h"
#include "report/json_result.h"
#include "report/remarks.h"
#include "report/words.h"
#include "store/outcome.h"

#include <string.h>

/* A browser must be able to open the page, so it holds this many findings, and details for this
 * many cases of each section. */
enum { PAGE_FINDINGS = 200, PAGE_DETAILS = 2000 };

/* Prints the value and frees it. A '<' is only ever inside a string. */
static void print(json_object *value, bool for_page, FILE *out) {
    for (const char *at =
             json_object_to_json_string_ext(bg_must(value), JSON_C_TO_STRING_NOSLASHESCAPE);
         *at;) {
        size_t length = strcspn(at, for_page ? "<" : "");
        fwrite(at, 1, length, out);
        if (at[length]) fputs("\\u003c", out);
        at += length + (at[length] != '\0');
    }
    json_object_put(value);
}

static void print_member(const char *key, json_object *value, bool for_page, FILE *out) {
    fprintf(out, "\"%s\":", key);
    print(value, for_page, out);
    fputc(',', out);
}

static json_object *notes_on(bg_arena *arena, const bg_result_set *all) {
    json_object *array = json_object_new_array();
    bg_remarks remarks = bg_remarks_on(arena, all);
    BG_EACH (remark, remarks) {
        json_object *note = append(array, json_object_new_object());
        set_text(note, "text", remark->text);
        set_text(note, "command", remark->command);
    }
    return array;
}

static json_object *finding_object(bg_arena *arena, const bg_finding *finding, bool for_page) {
    json_object *object = json_object_new_object();
    set_text(object, "section", bg_section_titles[finding->section]);
    set_text(object, "text", bg_finding_text(arena, finding));
    set_count(object, "count", finding->members.count);
    if (for_page) return object;
    json_object *causes = set(object, "causes", json_object_new_array()),
                *cases = set(object, "cases", json_object_new_array());
    BG_EACH (cause, finding->causes) {
        json_object *item = append(causes, json_object_new_object());
        set_text(item, "text", cause->text);
        json_object *lines = set(item, "lines", json_object_new_array());
        BG_EACH (clue, cause->clues) {
            json_object *line = append(lines, json_object_new_object());
            set_text(line, "site", clue->site);
            set_text(line, "text", clue->text);
        }
    }
    BG_EACH (member, finding->members) {
        json_object *item = append(cases, json_object_new_object());
        const bg_result *result = member->result;
        set_text(item, result ? "suite" : "baseline", result ? result->suite : member->edit->path);
        set_text(item, "case", result ? result->name : member->edit->name);
        set_text(item, "device", result ? result->judgement.model : NULL);
    }
    return object;
}

/* The page has a table for the cases that stand alone and do not block. */
static void print_findings(bg_arena *arena, const bg_result_set *all, bool for_page, FILE *out) {
    bg_findings findings = bg_findings_of(arena, all);
    size_t count = 0;
    fputs("\"findings\":[", out);
    BG_EACH (finding, findings) {
        bool is_minor = finding->section > BG_QUARANTINED && finding->members.count == 1;
        if (for_page && (is_minor || count == PAGE_FINDINGS)) continue;
        bg_arena scratch = {0};
        fputs(count++ ? ",\n" : "\n", out);
        print(finding_object(&scratch, finding, for_page), for_page, out);
        bg_arena_free(&scratch);
    }
    fputs("],", out);
}

/* The history of a result that counts. `rest` moves on past it, and past what does not count. */
static bg_results take_past(bg_results *rest, const bg_result *result) {
    while (rest->count && !bg_same_case(rest->items, result))
        rest->items++, rest->count--;
    bg_results past = {rest->items, 0};
    for (; rest->count && bg_same_case(rest->items, result); rest->items++, rest->count--)
        past.count++;
    return past;
}

/* One result a line, so that no tree of them all is ever built. */
static void print_report(bg_arena *arena, const bg_result_set *all, bool for_page, FILE *out) {
    static const char *const statuses[] = {
        [BG_JOB_PASSED] = "passed", [BG_JOB_SKIPPED] = "skipped", [BG_JOB_FAILED] = "failed"};
    fprintf(out, "{\"format\":1,\"status\":\"%s\",",
            statuses[bg_job_status_of(&all->current, false)]);
    print_member("summary", json_object_new_string(bg_summary_line(arena, all)), for_page, out);
    print_member("environment_changes",
                 json_object_new_string(bg_environment_text(arena, &all->current)), for_page, out);
    print_member("notes", notes_on(arena, all), for_page, out);
    if (all->since) print_member("since", json_object_new_string(all->since), for_page, out);
    print_findings(arena, all, for_page, out);
    fputs("\"results\":[", out);
    bg_results rest = all->history;
    size_t in_section[BG_SECTION_COUNT] = {0};
    BG_EACH (result, all->current) {
        bg_arena scratch = {0};
        bg_json_form form = {&scratch, for_page,
                             for_page && ++in_section[bg_section_of(result)] > PAGE_DETAILS};
        bg_results past = take_past(&rest, result);
        fputs(result == all->current.items ? "\n" : ",\n", out);
        print(bg_result_json(&form, result, &past), for_page, out);
        bg_arena_free(&scratch);
    }
    fputs("\n]}\n", out);
}

void bg_report_json(bg_arena *arena, const bg_result_set *all, FILE *out) {
    print_report(arena, all, false, out);
}

void bg_report_page_data(bg_arena *arena, const bg_result_set *all, FILE *out) {
    print_report(arena, all, true, out);
}
