/* Finding things in baselines: the file, the entry, and what applies to a case. */
#include "store/baseline.h"

#include "base/text.h"

#include <math.h>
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

const bg_recorded *bg_recording_find(const bg_recording *recording, const char *metric) {
    BG_EACH (recorded, recording->metrics)
        if (bg_same(recorded->metric.name, metric)) return recorded;
    return NULL;
}

static void apply(bg_policy *policy, const bg_setting *setting, const char *source) {
    if (setting->quarantine) policy->quarantine = setting->quarantine;
    if (setting->tolerance < 0) return;
    policy->tolerance = setting->tolerance;
    policy->tolerance_source = source;
}

bg_policy bg_baseline_policy(bg_arena *arena, const bg_baseline *baseline, const char *name) {
    bg_policy policy = {.tolerance = -1, .tolerance_source = "default"};
    apply(&policy, &baseline->setting, "suite");
    BG_EACH (setting, baseline->patterns)
        if (bg_matches(setting->pattern, name))
            apply(&policy, setting, bg_format(arena, "pattern %s", setting->pattern));
    const bg_entry *entry = bg_baseline_find(baseline, name);
    if (entry) apply(&policy, &entry->setting, "case");
    return policy;
}

double bg_policy_tolerance(const bg_policy *policy, bg_method method) {
    return policy->tolerance < 0 ? bg_default_tolerance(method) : policy->tolerance;
}

bg_evidence bg_entry_evidence(bg_arena *arena, const bg_entry *entry, const bg_metric *metric,
                              const bg_policy *policy, const char *card, const char *cpu) {
    bg_evidence evidence = {.method = metric->method,
                            .tolerance = bg_policy_tolerance(policy, metric->method)};
    /* For a method that depends on the host, the same card behind another CPU is another machine.
     */
    bool on_host = bg_depends_on_host(metric->method);
    bg_strings machines = {0};
    evidence.cards.items = bg_arena_alloc(arena, entry->recordings.count, sizeof(bg_numbers));
    BG_EACH (recording, entry->recordings) {
        const bg_recorded *recorded = bg_recording_find(recording, metric->name);
        if (!recorded || !bg_metrics_match(&recorded->metric, metric)) continue;
        const char *its_cpu = on_host ? bg_facts_get(&recording->facts, "cpu") : NULL;
        const char *machine =
            bg_format(arena, "%s\n%s", bg_or_empty(recording->card), bg_or_empty(its_cpu));
        int at = bg_word_index(machine, machines.items, machines.count);
        if (at < 0) {
            at = (int)machines.count;
            *BG_PUSH(arena, machines) = machine;
        }
        bg_numbers *times_ns = &evidence.cards.items[at];
        evidence.cards.count = machines.count;
        BG_EACH (time_ns, recorded->metric.values)
            *BG_PUSH(arena, *times_ns) = *time_ns;
        evidence.noise = fmax(evidence.noise, recorded->noise);
        evidence.spread = fmax(evidence.spread, recorded->spread);
    }
    const char *machine =
        bg_format(arena, "%s\n%s", bg_or_empty(card), on_host ? bg_or_empty(cpu) : "");
    int own = bg_word_index(machine, machines.items, machines.count);
    if (own >= 0) evidence.own = &evidence.cards.items[own];
    return evidence;
}
