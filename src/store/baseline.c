/* Finding things in baselines: the file, the entry, and what applies to a case. */
#include "store/baseline.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define ALPHANUMERIC "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

const char *bg_baseline_path(bg_arena *arena, const char *folder, const char *model,
                             const char *suite, const char *variant) {
    /* A plain name keeps a plain folder. Where the slug would lose something, a hash keeps two
     * models apart. */
    const char *device = bg_slug(arena, model);
    if (!*device || strlen(model) > 64 || model[strspn(model, ALPHANUMERIC " -_.()@")])
        device =
            bg_format(arena, "%s%s%s", device, *device ? "-" : "", bg_short_hash(arena, model));
    return bg_format(arena, "%s/%s/%s%s%s.xml", folder, device, suite, variant ? "@" : "",
                     bg_or_empty(variant));
}

bool bg_is_variant(const char *text) {
    return *text && strlen(text) <= 64 && !text[strspn(text, ALPHANUMERIC "._-")];
}

static int compare_name_with_entry(const void *name, const void *entry) {
    return strcmp(name, ((const bg_entry *)entry)->name);
}

const bg_entry *bg_baseline_find(const bg_baseline *baseline, const char *name) {
    if (!baseline->entries.count) return NULL;
    return bsearch(name, baseline->entries.items, baseline->entries.count, sizeof(bg_entry),
                   compare_name_with_entry);
}

static void fill(bg_policy *policy, const bg_setting *setting) {
    if (!policy->tolerance.source) policy->tolerance = setting->tolerance;
    if (!policy->count_tolerance.source) policy->count_tolerance = setting->count_tolerance;
    if (!policy->also_gated) policy->also_gated = setting->also_gated;
    if (!policy->quarantine) policy->quarantine = setting->quarantine;
}

bg_policy bg_baseline_policy(const bg_baseline *baseline, const char *name, bg_policy policy) {
    const bg_entry *entry = bg_baseline_find(baseline, name);
    if (entry) fill(&policy, &entry->setting);
    for (size_t i = baseline->patterns.count; i-- > 0;)
        if (bg_pattern_matches(baseline->patterns.items[i].pattern, name))
            fill(&policy, &baseline->patterns.items[i]);
    fill(&policy, &baseline->setting);
    return policy;
}
