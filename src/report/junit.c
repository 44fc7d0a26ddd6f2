/* JUnit XML, within what GitLab, Jenkins and its xunit schema all accept. */
#include "base/text.h"
#include "report/report.h"
#include "report/words.h"

#include <string.h>

/* GitLab drops a file over 30 MB, which ten thousand crashes with their output would pass. */
enum { MAX_OUTPUTS = 500 };

typedef struct {
    size_t outcomes[BG_ERRORED + 1], tests;
    double seconds;
} totals;

static void count(totals *sum, const bg_result *result) {
    sum->outcomes[result->outcome]++;
    sum->tests++;
    sum->seconds += result->seconds;
}

static void set_totals(bg_arena *arena, xmlNode *element, const totals *sum) {
    bg_xml_set(element, "tests", bg_format(arena, "%zu", sum->tests));
    bg_xml_set(element, "failures", bg_format(arena, "%zu", sum->outcomes[BG_FAILED]));
    bg_xml_set(element, "errors", bg_format(arena, "%zu", sum->outcomes[BG_ERRORED]));
    bg_xml_set(element, "time", bg_format(arena, "%.3f", sum->seconds));
}

/* Jenkins takes the last dot of a class name for the end of its package. */
static const char *class_name(bg_arena *arena, const bg_result *result) {
    char *device = bg_copy(arena, result->judgement.model ? result->judgement.model : "no device");
    for (char *dot = strchr(device, '.'); dot; dot = strchr(dot, '.'))
        *dot = '_';
    return bg_format(arena, "%s.%s", bg_suite_text(arena, result), device);
}

static void add_case(xmlNode *suite, bg_result result, bool with_output) {
    bg_arena arena = {0};
    xmlNode *element = bg_xml_add(suite, "testcase");
    bg_xml_set(element, "classname", class_name(&arena, &result));
    bg_xml_set(element, "name", result.name);
    bg_xml_set(element, "time", bg_format(&arena, "%.3f", result.seconds));
    if (!with_output) result.judgement.output = NULL;
    const char *details = bg_details(&arena, &result), *verdict = bg_verdict_text(&arena, &result);
    if (result.outcome == BG_PASSED) {
        bg_xml_add_text(element, "system-out", bg_format(&arena, "%s\n%s", verdict, details));
    } else {
        /* GitLab shows the body, and Jenkins the message first. */
        xmlNode *outcome = bg_xml_add(element, bg_outcome_name(result.outcome));
        bg_xml_set(outcome, "type", bg_verdict_name(result.judgement.verdict));
        bg_xml_set(outcome, "message",
                   bg_format(&arena, "%s: %s", verdict, bg_headline(&arena, &result)));
        bg_xml_append_text(outcome, bg_format(&arena, "%s: %s\n%s", verdict, result.name, details));
    }
    bg_arena_free(&arena);
}

void bg_report_junit(bg_arena *arena, const bg_result_set *set, FILE *out) {
    xmlNode *root = bg_xml_document("testsuites");
    bg_xml_set(root, "name", "benchgate");
    totals all = {0};
    const bg_result *results = set->current.items;
    for (size_t first = 0, end = 0; first < set->current.count; first = end) {
        xmlNode *suite = bg_xml_add(root, "testsuite");
        bg_xml_set(suite, "name", bg_place_text(arena, &results[first]));
        totals sum = {0};
        for (; end < set->current.count && bg_same_suite(&results[first], &results[end]); end++) {
            add_case(suite, results[end],
                     all.outcomes[BG_FAILED] + all.outcomes[BG_ERRORED] < MAX_OUTPUTS);
            count(&sum, &results[end]);
            count(&all, &results[end]);
        }
        set_totals(arena, suite, &sum);
        bg_xml_set(suite, "skipped", bg_format(arena, "%zu", sum.outcomes[BG_SKIPPED]));
    }
    set_totals(arena, root, &all);
    bg_xml_print(root, out);
}
