/* Finding things in baselines: the file, the entry, and what applies to a case. */
#include "store/baseline.h"

#include "base/file.h"
#include "base/text.h"
#include "store/baseline_parts.h"
#include "verdict/anchors.h"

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

const char *bg_cards_folder(bg_arena *arena, const char *path) {
    const char *dot = strrchr(path, '.');
    size_t length = bg_same(dot, ".xml") ? (size_t)(dot - path) : strlen(path);
    return bg_format(arena, "%.*s.cards", (int)length, path);
}

bool bg_baseline_files(bg_arena *arena, const char *folder, bg_strings *files, bg_error *err) {
    bg_strings all = {0};
    if (!bg_find_files(arena, folder, ".xml", &all, err)) return false;
    BG_EACH (file, all)
        if (!bg_matches("[.]cards/[^/]*$", *file)) *BG_PUSH(arena, *files) = *file;
    return true;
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
    if (!policy->budget.source) policy->budget = setting->budget;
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

bg_recordings bg_entry_recordings(bg_arena *arena, const bg_entry *entry) {
    bg_recordings current = {0};
    bool has_own_work = false;
    BG_EACH (recording, entry->recordings) {
        if (!entry->series || !bg_same(recording->series, entry->series)) continue;
        *BG_PUSH(arena, current) = *recording;
        has_own_work |= !recording->borrows_work && recording->work.trace != BG_UNTRACED;
    }
    BG_EACH (recording, current)
        if (recording->borrows_work && has_own_work) recording->work = (bg_work){0};
    return current;
}

bg_reference bg_baseline_reference(bg_arena *arena, const bg_baseline *baseline, const char *name) {
    const bg_entry *entry = bg_baseline_find(baseline, name);
    bg_reference reference = {.has_suite = baseline->entries.count > 0,
                              .synchronising = baseline->synchronising};
    if (!entry || (!entry->series && !entry->recordings.count)) {
        reference.absent =
            bg_format(arena, "nothing is recorded for this case in %s", baseline->path);
        return reference;
    }
    reference.is_known = true;
    reference.series = entry->series;
    reference.recordings = bg_entry_recordings(arena, entry);
    reference.anchors = bg_anchors_with_levels(arena, &entry->anchors, &reference.recordings);
    if (!reference.recordings.count)
        reference.absent =
            entry->series
                ? bg_format(arena,
                            "%s has no recording of series %s: commit that folder together with "
                            "the baseline, or update the case",
                            bg_cards_folder(arena, baseline->path), entry->series)
                : bg_format(arena,
                            "%s: the case has recordings from two refreshes, as after a merge, and "
                            "neither need be of this code",
                            baseline->path);
    return reference;
}

bg_run bg_entry_run(bg_arena *arena, const bg_entry *entry) {
    bg_recordings recordings = bg_entry_recordings(arena, entry);
    bg_run run = {.name = entry->name, .type = entry->type};
    BG_EACH (recording, recordings) {
        if (run.work.trace != BG_UNTRACED || recording->work.trace == BG_UNTRACED) continue;
        run.identity = recording->identity;
        run.work = recording->work;
        BG_EACH (recorded, recording->rows)
            *BG_PUSH(arena, run.rows) = recorded->row;
    }
    return run;
}
