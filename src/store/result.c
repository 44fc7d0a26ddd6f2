#include "store/result.h"

#include "base/file.h"
#include "base/text.h"
#include "store/baseline.h"
#include "store/judgement_xml.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

static const char *const outcomes[] = {[BG_PASSED] = "passed",
                                       [BG_SKIPPED] = "skipped",
                                       [BG_FAILED] = "failure",
                                       [BG_ERRORED] = "error"};

const char *bg_outcome_name(bg_outcome outcome) {
    return outcomes[outcome];
}

const char *bg_result_path(bg_arena *arena, const char *folder, const bg_result *result) {
    const char *identity =
        bg_format(arena, "%s\n%s\n%s\n%s", result->suite, bg_or_empty(result->variant),
                  result->name, bg_or_empty(result->judgement.model));
    const char *whole =
        result->origin ? bg_format(arena, "%s\n%s", identity, result->origin) : identity;
    return bg_format(arena, "%s/%s-%016" PRIx64 ".xml", folder, bg_slug(arena, identity),
                     bg_hash(whole));
}

void bg_stamp_write(xmlNode *root, const bg_result *result) {
    bg_xml_set(root, "format", "1");
    bg_xml_set(root, "suite", result->suite);
    bg_xml_set(root, "variant", result->variant);
    bg_xml_set(root, "time", result->time);
    bg_xml_set(root, "commit", result->commit);
    bg_xml_set(root, "run", result->run);
    bg_xml_set(root, "origin", result->origin);
    bg_xml_set_count(root, "shard", result->shard);
    bg_xml_set_count(root, "shards", result->shards);
}

bg_result bg_stamp_read(bg_xml *xml, const bg_element *root) {
    bg_result result = {.suite = bg_xml_name(xml, root, "suite")};
    result.variant = bg_xml_get(root, "variant");
    result.time = bg_xml_name(xml, root, "time");
    result.commit = bg_xml_optional_name(xml, root, "commit");
    result.run = bg_xml_optional_name(xml, root, "run");
    result.origin = bg_xml_optional_name(xml, root, "origin");
    result.shard = bg_xml_count(xml, root, "shard");
    result.shards = bg_xml_count(xml, root, "shards");
    /* `update --from` makes a path of these two. */
    if (strchr(result.suite, '/') || (result.variant && !bg_is_variant(result.variant)))
        bg_xml_fail(xml, root, "the suite or the variant is not a file name");
    if (result.shard > result.shards || result.shards > BG_MAX_SHARDS)
        bg_xml_fail(xml, root, "there is no shard %zu of %zu", result.shard, result.shards);
    return result;
}

static xmlNode *document_of(const bg_result *result) {
    xmlNode *root = bg_xml_document("result");
    bg_stamp_write(root, result);
    bg_xml_set(root, "case", result->name);
    bg_judgement_write(root, &result->judgement);
    bg_xml_set(root, "outcome", outcomes[result->outcome]);
    bg_xml_set_number(root, "seconds", result->seconds);
    bg_xml_set_count(root, "processes", result->processes);
    bg_xml_set_count(root, "listed", result->shards ? result->listed : 0);
    bg_xml_set_count(root, "selected", result->selected);
    bg_xml_set(root, "unchecked", result->unchecked ? "true" : NULL);
    if (result->second_opinion)
        bg_judgement_write(bg_xml_add(root, "second-opinion"), result->second_opinion);
    bg_observations_write(root, &result->observations);
    bg_xml_add_text(root, "accept", result->accept);
    bg_xml_add_text(root, "add-card", result->add_card);
    return root;
}

bool bg_result_save(const char *folder, const bg_result *result, bg_error *err) {
    bg_arena arena = {0};
    bool ok = bg_xml_save(document_of(result), bg_result_path(&arena, folder, result), err);
    bg_result unplaced = *result;
    unplaced.judgement.model = NULL;
    if (ok && result->judgement.model) unlink(bg_result_path(&arena, folder, &unplaced));
    bg_arena_free(&arena);
    return ok;
}

static void read_child(bg_xml *xml, const bg_element *e, bg_result *result) {
    if (bg_xml_is(e, "accept")) result->accept = bg_clean(xml->arena, bg_xml_text(xml, e));
    if (bg_xml_is(e, "add-card")) result->add_card = bg_clean(xml->arena, bg_xml_text(xml, e));
    if (bg_xml_is(e, "observation"))
        *BG_PUSH(xml->arena, result->observations) = bg_observation_read(xml, e);
    if (!bg_xml_is(e, "second-opinion")) return;
    bg_judgement *second = bg_arena_alloc(xml->arena, 1, sizeof *second);
    *second = bg_judgement_read(xml, e);
    result->second_opinion = second;
}

bool bg_result_read(bg_arena *arena, const char *path, bg_result *result, bg_error *err) {
    *result = (bg_result){0};
    bg_xml xml = {.arena = arena, .path = path, .err = err};
    const bg_element *root = bg_xml_read(&xml, 64 * BG_MIB);
    if (!root || bg_xml_is(root, "testsuites")) return root != NULL;
    if (!bg_xml_is_format(&xml, root, "result")) return false;
    *result = bg_stamp_read(&xml, root);
    result->name = bg_xml_name(&xml, root, "case");
    result->judgement = bg_judgement_read(&xml, root);
    result->outcome = (bg_outcome)bg_xml_word(&xml, root, "outcome", outcomes, BG_COUNT(outcomes));
    result->seconds = bg_xml_number(&xml, root, "seconds");
    result->processes = bg_xml_count(&xml, root, "processes");
    result->listed = bg_xml_count(&xml, root, "listed");
    result->selected = bg_xml_count(&xml, root, "selected");
    result->unchecked = bg_xml_flag(&xml, root, "unchecked", false);
    for (const bg_element *e = root->first; e && !xml.failed; e = e->next)
        read_child(&xml, e, result);
    return !xml.failed;
}
