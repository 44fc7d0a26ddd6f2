#include "store/plan.h"

#include "base/file.h"
#include "base/table.h"
#include "base/text.h"
#include "store/baseline.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static int compare_planned(const void *a, const void *b) {
    return strcmp(((const bg_planned *)a)->name, ((const bg_planned *)b)->name);
}

void bg_plan_deal(bg_arena *arena, bg_plan *plan, const bg_strings *names, size_t dealt) {
    size_t shards = plan->stamp.shards;
    bg_strings sorted = bg_sorted(arena, names);
    BG_EACH (name, sorted)
        *BG_PUSH(arena, plan->cases) = (bg_planned){*name, shards ? dealt++ % shards + 1 : 0};
}

const bg_planned *bg_plan_find(const bg_plan *plan, const char *name) {
    return plan->cases.count ? bsearch(&(bg_planned){.name = name}, plan->cases.items,
                                       plan->cases.count, sizeof(bg_planned), compare_planned)
                             : NULL;
}

bool bg_plan_owes(const bg_plan *plan, const char *name) {
    const bg_planned *planned = bg_plan_find(plan, name);
    return planned && planned->shard == plan->stamp.shard;
}

bg_result bg_plan_error(const bg_plan *plan, const char *name, const char *message) {
    bg_result error = plan->stamp;
    error.name = name;
    error.judgement = (bg_judgement){.verdict = BG_ERROR, .message = message};
    error.outcome = BG_ERRORED;
    return error;
}

const char *bg_plan_path(bg_arena *arena, const char *folder, const bg_plan *plan) {
    const bg_result *stamp = &plan->stamp;
    uint64_t hash =
        bg_hash(bg_format(arena, "%s\n%s\n%s\n%zu/%zu", stamp->suite, bg_or_empty(stamp->variant),
                          bg_or_empty(stamp->origin), stamp->shard, stamp->shards));
    BG_EACH (planned, plan->cases)
        if (!plan->is_whole || bg_same(planned->name, BG_WHOLE_SUITE))
            hash = bg_hash_bytes(hash, planned->name, strlen(planned->name));
    return bg_format(arena, "%s/%s-%016" PRIx64 BG_PLAN_SUFFIX, folder,
                     bg_slug(arena, stamp->suite), hash);
}

bool bg_plan_save(const char *folder, const bg_plan *plan, bg_error *err) {
    xmlNode *root = bg_xml_document("plan");
    bg_stamp_write(root, &plan->stamp);
    bg_xml_set(root, "whole", plan->is_whole ? "true" : NULL);
    BG_EACH (planned, plan->cases) {
        xmlNode *element = bg_xml_add(root, "case");
        bg_xml_set(element, "name", planned->name);
        bg_xml_set_count(element, "shard", planned->shard);
    }
    BG_EACH (note, plan->notes)
        bg_xml_add_text(root, "note", *note);
    bg_arena arena = {0};
    bool ok = bg_xml_save(root, bg_plan_path(&arena, folder, plan), err);
    bg_arena_free(&arena);
    return ok;
}

bool bg_plan_read(bg_arena *arena, const char *path, bg_plan *plan, bg_error *err) {
    bg_xml xml = {.arena = arena, .path = path, .err = err};
    const bg_element *root = bg_xml_read(&xml, 256 * BG_MIB);
    if (!bg_xml_is_format(&xml, root, "plan")) return false;
    *plan =
        (bg_plan){bg_stamp_read(&xml, root), .is_whole = bg_xml_flag(&xml, root, "whole", false)};
    plan->stamp.run = bg_xml_name(&xml, root, "run");
    for (const bg_element *e = root->first; e && !xml.failed; e = e->next)
        if (bg_xml_is(e, "note"))
            *BG_PUSH(arena, plan->notes) = bg_xml_text(&xml, e);
        else if (bg_xml_is(e, "case"))
            *BG_PUSH(arena, plan->cases) =
                (bg_planned){bg_xml_name(&xml, e, "name"), bg_xml_count(&xml, e, "shard")};
    if (plan->cases.count && !xml.failed)
        qsort(plan->cases.items, plan->cases.count, sizeof(bg_planned), compare_planned);
    return !xml.failed;
}
