#include "store/result.h"

#include "base/file.h"
#include "base/text.h"
#include "store/baseline.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

static const char *const verdicts[] = {[BG_PASS] = "pass",
                                       [BG_FASTER] = "faster",
                                       [BG_UNSUPPORTED] = "unsupported",
                                       [BG_NO_DEVICE] = "no-device",
                                       [BG_REMOVED] = "removed",
                                       [BG_DISTURBED] = "disturbed",
                                       [BG_NO_BASELINE] = "no-baseline",
                                       [BG_SLOWER] = "slower",
                                       [BG_ERROR] = "error",
                                       [BG_WRONG] = "wrong"};
static const char *const outcomes[] = {[BG_PASSED] = "passed",
                                       [BG_SKIPPED] = "skipped",
                                       [BG_FAILED] = "failure",
                                       [BG_ERRORED] = "error"};
static const char *const bases[] = {[BG_BY_TOLERANCE] = "tolerance",
                                    [BG_BY_NOISE] = "noise",
                                    [BG_BY_OTHER_CARD] = "other-card",
                                    [BG_BY_OTHER_HOST] = "other-host",
                                    [BG_BY_SAVED_FILES] = "saved-files"};

const char *bg_verdict_name(bg_verdict verdict) {
    return verdicts[verdict];
}

const char *bg_outcome_name(bg_outcome outcome) {
    return outcomes[outcome];
}

bg_metric_result *bg_result_figure(const bg_result *result, const char *metric) {
    BG_EACH (figure, result->figures)
        if (bg_same(figure->metric.name, metric)) return figure;
    return NULL;
}

const bg_metric_result *bg_result_gated(const bg_result *result, const char *metric) {
    const bg_metric_result *figure = bg_result_figure(result, metric);
    return figure && figure->metric.gated ? figure : NULL;
}

const bg_metric_result *bg_result_leading(const bg_result *result) {
    const bg_metric_result *leading = NULL;
    BG_EACH (figure, result->figures)
        if (figure->metric.gated && (!leading || figure->verdict > leading->verdict))
            leading = figure;
    return leading;
}

bool bg_result_on_host(const bg_result *result) {
    BG_EACH (figure, result->figures)
        if (figure->metric.gated && bg_depends_on_host(figure->metric.method)) return true;
    return false;
}

const char *bg_result_path(bg_arena *arena, const char *folder, const bg_result *result) {
    const char *identity =
        bg_format(arena, "%s\n%s\n%s\n%s", result->suite, bg_or_empty(result->variant),
                  result->name, bg_or_empty(result->model));
    return bg_format(arena, "%s/%s-%016" PRIx64 ".xml", folder, bg_slug(arena, identity),
                     bg_hash(identity));
}

static void write_figure(xmlNode *root, const bg_metric_result *figure) {
    xmlNode *element = bg_xml_add(root, "figure");
    bg_xml_set_number(element, "measured", figure->measured_ns);
    bg_metric_write(element, &figure->metric);
    if (figure->reference_ns == 0) return;
    bg_xml_set_number(element, "reference", figure->reference_ns);
    bg_xml_set(element, "verdict", verdicts[figure->verdict]);
    bg_xml_set_number(element, "limit", 100 * figure->limit);
    bg_xml_set(element, "basis", bases[figure->basis]);
    bg_xml_set_number(element, "tolerance", 100 * figure->tolerance);
    bg_xml_set(element, "tolerance-source", figure->tolerance_source);
    bg_xml_append_numbers(bg_xml_add(element, "baseline"), &figure->baseline_ns, 7);
}

static xmlNode *document_of(const bg_result *result) {
    xmlNode *root = bg_xml_document("result");
    bg_xml_set(root, "format", "1");
    bg_xml_set(root, "suite", result->suite);
    bg_xml_set(root, "variant", result->variant);
    bg_xml_set(root, "case", result->name);
    bg_xml_set(root, "device", result->model);
    bg_xml_set(root, "card", result->card);
    bg_xml_set(root, "verdict", verdicts[result->verdict]);
    bg_xml_set(root, "outcome", outcomes[result->outcome]);
    bg_xml_set(root, "time", result->time);
    bg_xml_set(root, "commit", result->commit);
    bg_xml_set_number(root, "seconds", result->seconds);
    bg_xml_set_count(root, "processes", result->processes);
    bg_xml_set_count(root, "shard", result->shard);
    bg_xml_set_count(root, "shards", result->shards);
    bg_xml_set_count(root, "listed", result->shards ? result->listed : 0);
    bg_xml_set(root, "unchecked", result->unchecked ? "true" : NULL);
    bg_xml_set(root, "quarantine", result->quarantine);
    BG_EACH (figure, result->figures)
        write_figure(root, figure);
    bg_facts_write(root, &result->facts);
    BG_EACH (change, result->changes) {
        xmlNode *element = bg_xml_add(root, "change");
        bg_xml_set(element, "name", change->name);
        bg_xml_set(element, "before", change->before);
        bg_xml_set(element, "after", change->after);
    }
    bg_xml_add_text(root, "message", result->message);
    bg_xml_add_text(root, "accept", result->accept);
    bg_xml_add_text(root, "output", result->output);
    return root;
}

bool bg_result_save(const char *folder, const bg_result *result, bg_error *err) {
    bg_arena arena = {0};
    bool ok = bg_xml_save(document_of(result), bg_result_path(&arena, folder, result), err);
    bg_result unplaced = *result;
    unplaced.model = NULL;
    if (ok && result->model) unlink(bg_result_path(&arena, folder, &unplaced));
    bg_arena_free(&arena);
    return ok;
}

static bg_metric_result read_figure(bg_xml *xml, const bg_element *element) {
    bg_metric_result figure = {.measured_ns = bg_xml_number(xml, element, "measured"),
                               .reference_ns = bg_xml_number(xml, element, "reference")};
    for (const bg_element *e = element->first; e; e = e->next) {
        if (bg_xml_is(e, "metric")) figure.metric = bg_metric_read(xml, e);
        if (bg_xml_is(e, "baseline")) figure.baseline_ns = bg_xml_samples(xml, e, false);
    }
    if (!figure.metric.name || figure.measured_ns == 0)
        bg_xml_fail(xml, element, "<figure> needs a <metric> and a measured time");
    if (figure.reference_ns == 0) return figure;
    figure.verdict = (bg_verdict)bg_xml_word(xml, element, "verdict", verdicts, BG_COUNT(verdicts));
    figure.limit = bg_xml_number(xml, element, "limit") / 100;
    figure.basis = (bg_basis)bg_xml_word(xml, element, "basis", bases, BG_COUNT(bases));
    figure.tolerance = bg_xml_number(xml, element, "tolerance") / 100;
    figure.tolerance_source = bg_xml_name(xml, element, "tolerance-source");
    return figure;
}

static const char *optional_name(bg_xml *xml, const bg_element *element, const char *attribute) {
    return bg_xml_get(element, attribute) ? bg_xml_name(xml, element, attribute) : NULL;
}

static void read_child(bg_xml *xml, const bg_element *e, bg_result *result) {
    const char **text = bg_xml_is(e, "message")  ? &result->message
                        : bg_xml_is(e, "accept") ? &result->accept
                        : bg_xml_is(e, "output") ? &result->output
                                                 : NULL;
    if (text) *text = bg_clean(xml->arena, bg_xml_text(xml, e));
    if (bg_xml_is(e, "figure")) *BG_PUSH(xml->arena, result->figures) = read_figure(xml, e);
    if (bg_xml_is(e, "change"))
        *BG_PUSH(xml->arena, result->changes) =
            (bg_fact_change){bg_xml_name(xml, e, "name"), optional_name(xml, e, "before"),
                             optional_name(xml, e, "after")};
}

bool bg_result_read(bg_arena *arena, const char *path, bg_result *result, bg_error *err) {
    *result = (bg_result){0};
    bg_xml xml = {.arena = arena, .path = path, .err = err};
    const bg_element *root = bg_xml_read(&xml, 64 * BG_MIB);
    if (!root || bg_xml_is(root, "testsuites")) return root != NULL;
    if (!bg_xml_is_format(&xml, root, "result")) return false;
    result->suite = bg_xml_name(&xml, root, "suite");
    result->variant = bg_xml_get(root, "variant");
    result->name = bg_xml_name(&xml, root, "case");
    result->model = optional_name(&xml, root, "device");
    result->card = optional_name(&xml, root, "card");
    result->verdict = (bg_verdict)bg_xml_word(&xml, root, "verdict", verdicts, BG_COUNT(verdicts));
    result->outcome = (bg_outcome)bg_xml_word(&xml, root, "outcome", outcomes, BG_COUNT(outcomes));
    result->time = bg_xml_name(&xml, root, "time");
    result->commit = optional_name(&xml, root, "commit");
    result->seconds = bg_xml_number(&xml, root, "seconds");
    result->processes = bg_xml_count(&xml, root, "processes");
    result->shard = bg_xml_count(&xml, root, "shard");
    result->shards = bg_xml_count(&xml, root, "shards");
    result->listed = bg_xml_count(&xml, root, "listed");
    result->unchecked = bg_xml_flag(&xml, root, "unchecked", false);
    result->quarantine = optional_name(&xml, root, "quarantine");
    /* `update --from` makes a path of these two. */
    if (strchr(result->suite, '/') || (result->variant && !bg_is_variant(result->variant)))
        bg_xml_fail(&xml, root, "the suite or the variant is not a file name");
    if (result->shard > result->shards || result->shards > BG_MAX_SHARDS)
        bg_xml_fail(&xml, root, "there is no shard %zu of %zu", result->shard, result->shards);
    for (const bg_element *e = root->first; e && !xml.failed; e = e->next)
        read_child(&xml, e, result);
    result->facts = bg_facts_read(&xml, root);
    return !xml.failed;
}
