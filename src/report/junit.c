/* JUnit XML, within what GitLab, Jenkins and its xunit schema all accept. */
#include "base/text.h"
#include "diff/causes.h"
#include "report/report.h"
#include "report/words.h"

#include <libxml/xmlwriter.h>
#include <string.h>

/* GitLab drops a file of over 30 MB. The other two are more than a case's and a suite's tags take.
 */
enum { MAX_BYTES = 29000000, CASE_TAG_BYTES = 64, OUTCOME_TAG_BYTES = 80, SUITE_TAG_BYTES = 200 };

/* How much of a result the file has room for. */
typedef struct {
    bool is_listed;
    const char *message, *body; /* each may be NULL */
} entry;

typedef struct {
    bg_arena *arena;
    const bg_results *results;
    entry *entries; /* one for each result */
    size_t bytes, limit;
    xmlTextWriter *writer;
} report;

typedef struct {
    size_t outcomes[BG_ERRORED + 1], tests;
    double seconds;
} totals;

/* No less than the text takes once it is escaped. */
static size_t bytes_of(const char *text) {
    size_t bytes = 0;
    for (; *text; text++)
        bytes += strchr("<>&\"\t\n", *text) ? 6 : *text >= ' ' && *text <= '~' ? 1 : 4;
    return bytes;
}

static bool has_room(report *r, size_t bytes) {
    bool fits = r->bytes + bytes <= r->limit && r->bytes + bytes <= MAX_BYTES;
    if (fits) r->bytes += bytes;
    return fits;
}

/* Jenkins takes the last dot of a class name for the end of its package. */
static const char *class_name(bg_arena *arena, const bg_result *result) {
    char *device = bg_copy(arena, result->judgement.model ? result->judgement.model : "no device");
    for (char *dot = strchr(device, '.'); dot; dot = strchr(dot, '.'))
        *dot = '_';
    return bg_format(arena, "%s.%s", bg_suite_text(arena, result), device);
}

static const char *message_of(bg_arena *arena, const bg_result *result) {
    const char *headline = bg_headline(arena, result),
               *text = bg_format(arena, "%s: %.500s", bg_verdict_text(arena, result), headline);
    bg_causes causes = bg_case_causes(arena, &result->judgement);
    if (result->judgement.verdict == BG_PARTIAL && result->judgement.message)
        return bg_format(arena, "partial: %.500s", result->judgement.message);
    if (result->judgement.verdict != BG_SLOWER || !causes.count) return text;
    const bg_cause *cause = causes.items;
    const bg_clue *clue = cause->clues.items;
    if (!bg_same(cause->text, headline)) text = bg_format(arena, "%s; %s", text, cause->text);
    if (clue) text = bg_format(arena, "%s; %s %s", text, bg_or_empty(clue->site), clue->text);
    return bg_one_line(arena, text);
}

/* GitLab shows the body, and Jenkins the message first. */
static const char *body_of(bg_arena *arena, const bg_result *result) {
    const char *details = bg_details(arena, result), *verdict = bg_verdict_text(arena, result);
    if (result->outcome == BG_PASSED) return bg_format(arena, "%s\n%s", verdict, details);
    return bg_is_decided_by_figures(&result->judgement)
               ? details
               : bg_format(arena, "%s: %s\n%s", verdict, result->name, details);
}

static bool plan_name(report *r, bg_arena *scratch, const bg_result *result, entry *e) {
    const char *text = result->outcome == BG_PASSED ? NULL : message_of(scratch, result);
    e->is_listed = has_room(r, CASE_TAG_BYTES + bytes_of(result->name) +
                                   bytes_of(class_name(scratch, result)) +
                                   (text ? OUTCOME_TAG_BYTES + bytes_of(text) : 0));
    if (e->is_listed) e->message = bg_copy_optional(r->arena, text);
    return e->is_listed;
}

static bool plan_body(report *r, bg_arena *scratch, const bg_result *result, entry *e) {
    if (!e->is_listed || e->body) return true;
    const char *text = body_of(scratch, result);
    if (has_room(r, bytes_of(text) + OUTCOME_TAG_BYTES)) e->body = bg_copy(r->arena, text);
    return e->body != NULL;
}

/* Room goes to the failures first, then to every case's name, and then to the details. */
static void plan(report *r) {
    static const struct {
        bool of_failures;
        bool (*plan)(report *r, bg_arena *scratch, const bg_result *result, entry *e);
        size_t share; /* tenths of the file */
    } steps[] = {{true, plan_name, 9},
                 {true, plan_body, 1},
                 {false, plan_name, 10},
                 {true, plan_body, 10},
                 {false, plan_body, 10}};
    BG_EACH (result, *r->results)
        if (result == r->results->items || !bg_same_suite(result - 1, result))
            r->bytes += SUITE_TAG_BYTES + bytes_of(bg_place_text(r->arena, result));
    for (size_t i = 0; i < BG_COUNT(steps); i++) {
        r->limit = r->bytes + MAX_BYTES / 10 * steps[i].share;
        bool goes_on = true;
        BG_EACH (result, *r->results) {
            bg_arena scratch = {0};
            if (goes_on && (result->outcome >= BG_FAILED) == steps[i].of_failures)
                goes_on =
                    steps[i].plan(r, &scratch, result, &r->entries[result - r->results->items]);
            bg_arena_free(&scratch);
        }
    }
}

static void open_element(report *r, const char *name) {
    xmlTextWriterStartElement(r->writer, BAD_CAST name);
}

/* Sets an attribute of the open element, or with no name its text. */
static void put(report *r, const char *attribute, const char *text) {
    bg_arena scratch = {0};
    const xmlChar *clean = BAD_CAST bg_clean(&scratch, text);
    if (attribute)
        xmlTextWriterWriteAttribute(r->writer, BAD_CAST attribute, clean);
    else
        xmlTextWriterWriteString(r->writer, clean);
    bg_arena_free(&scratch);
}

static void put_case(report *r, const bg_result *result, const entry *e) {
    bg_arena scratch = {0};
    open_element(r, "testcase");
    put(r, "classname", class_name(&scratch, result));
    put(r, "name", result->name);
    xmlTextWriterWriteFormatAttribute(r->writer, BAD_CAST "time", "%.3f", result->seconds);
    if (e->message || e->body) {
        open_element(r, e->message ? bg_outcome_name(result->outcome) : "system-out");
        if (e->message) put(r, "type", bg_verdict_name(result->judgement.verdict));
        if (e->message) put(r, "message", e->message);
        if (e->body) put(r, NULL, e->body);
        xmlTextWriterEndElement(r->writer);
    }
    xmlTextWriterEndElement(r->writer);
    bg_arena_free(&scratch);
}

static totals totals_of(const bg_result *results, const entry *entries, size_t count,
                        bool are_listed) {
    totals sum = {0};
    for (size_t i = 0; i < count; i++) {
        if (entries[i].is_listed != are_listed) continue;
        sum.outcomes[results[i].outcome]++;
        sum.tests++;
        sum.seconds += results[i].seconds;
    }
    return sum;
}

static void put_totals(report *r, const totals *sum) {
    xmlTextWriterWriteFormatAttribute(r->writer, BAD_CAST "tests", "%zu", sum->tests);
    xmlTextWriterWriteFormatAttribute(r->writer, BAD_CAST "failures", "%zu",
                                      sum->outcomes[BG_FAILED]);
    xmlTextWriterWriteFormatAttribute(r->writer, BAD_CAST "errors", "%zu",
                                      sum->outcomes[BG_ERRORED]);
    xmlTextWriterWriteFormatAttribute(r->writer, BAD_CAST "time", "%.3f", sum->seconds);
}

static void put_suite(report *r, const bg_result *results, const entry *entries, size_t count,
                      const char *remarks) {
    totals sum = totals_of(results, entries, count, true);
    open_element(r, "testsuite");
    put(r, "name", bg_place_text(r->arena, results));
    put_totals(r, &sum);
    xmlTextWriterWriteFormatAttribute(r->writer, BAD_CAST "skipped", "%zu",
                                      sum.outcomes[BG_SKIPPED]);
    for (size_t i = 0; i < count; i++)
        if (entries[i].is_listed) put_case(r, &results[i], &entries[i]);
    if (*remarks) {
        open_element(r, "system-out");
        put(r, NULL, remarks);
        xmlTextWriterEndElement(r->writer);
    }
    xmlTextWriterEndElement(r->writer);
}

/* One case stands for those that have no room, or says that there are none at all, since a file
 * without cases reads as a pass. It is not listed if neither is so. */
static entry stand_in(report *r, bg_result *result) {
    totals rest = totals_of(r->results->items, r->entries, r->results->count, false);
    size_t failed = rest.outcomes[BG_FAILED] + rest.outcomes[BG_ERRORED];
    *result = (bg_result){.suite = BG_GATE_SUITE,
                          .name = rest.tests ? "(more cases)" : "(no results)",
                          .judgement.verdict = failed ? BG_ERROR : BG_UNSUPPORTED,
                          .outcome = failed ? BG_ERRORED : BG_SKIPPED};
    return (entry){
        .is_listed = rest.tests || !r->results->count,
        .message = !rest.tests
                       ? "nothing was measured"
                       : bg_format(r->arena,
                                   "%zu more cases, of which %zu failed, do not fit in this file; "
                                   "the HTML, CSV and JSON reports have them all",
                                   rest.tests, failed)};
}

void bg_report_junit(bg_arena *arena, const bg_result_set *set, FILE *out) {
    const bg_result *results = set->current.items;
    size_t count = set->current.count;
    bg_buffer summary;
    bg_report_summary(arena, set, bg_buffer_open(&summary));
    const char *remarks = bg_format(arena, "%.200000s", bg_buffer_close(&summary, arena));
    report r = {.arena = arena,
                .results = &set->current,
                .entries = bg_arena_alloc(arena, count, sizeof(entry)),
                .bytes = bytes_of(remarks)};
    plan(&r);
    bg_result rest;
    entry rest_entry = stand_in(&r, &rest);
    totals all = totals_of(results, r.entries, count, true);
    all.tests += rest_entry.is_listed;
    all.outcomes[rest.outcome] += rest_entry.is_listed;

    r.writer = bg_must(xmlNewTextWriter(xmlOutputBufferCreateFile(out, NULL)));
    xmlTextWriterSetIndent(r.writer, 1);
    xmlTextWriterStartDocument(r.writer, NULL, "UTF-8", NULL);
    open_element(&r, "testsuites");
    put(&r, "name", "benchgate");
    put_totals(&r, &all);
    for (size_t first = 0, end = 0; first < count; first = end, remarks = "") {
        while (end < count && bg_same_suite(&results[first], &results[end]))
            end++;
        put_suite(&r, &results[first], &r.entries[first], end - first, remarks);
    }
    if (rest_entry.is_listed) put_suite(&r, &rest, &rest_entry, 1, remarks);
    xmlTextWriterEndDocument(r.writer);
    xmlFreeTextWriter(r.writer);
}
