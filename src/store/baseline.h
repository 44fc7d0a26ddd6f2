/* Baseline files: what one suite measured on one device model. docs/formats.md has the format. */
#ifndef BG_STORE_BASELINE_H
#define BG_STORE_BASELINE_H

#include "protocol/facts.h"
#include "protocol/metric.h"
#include "verdict/limit.h"

#define BG_MAX_BASELINE_BYTES ((size_t)64 << 20)

typedef struct {
    bg_metric metric;
    double noise, spread; /* handed on from the recordings that this one replaced, or 0 */
} bg_recorded;

typedef struct {
    const char *card, *date, *commit, *disturbed; /* each optional */
    BG_LIST(bg_recorded) metrics;
    bg_facts facts;
} bg_recording;

/* What a maintainer set on the suite, a pattern or a case. */
typedef struct {
    const char *pattern;
    double tolerance;       /* a fraction, or negative */
    const char *quarantine; /* the reason, or NULL */
} bg_setting;

typedef struct {
    const char *name;
    int line;
    bg_setting setting;
    BG_LIST(bg_recording) recordings;
} bg_entry;

typedef struct {
    const char *path, *model;
    bg_setting setting;
    BG_LIST(bg_setting) patterns;
    BG_LIST(bg_entry) entries; /* sorted by name */
} bg_baseline;

/* FOLDER/device/suite.xml, or suite@variant.xml. */
const char *bg_baseline_path(bg_arena *arena, const char *folder, const char *model,
                             const char *suite, const char *variant);

/* True for letters, digits, '.', '_' and '-', at most 64 of them. */
bool bg_is_variant(const char *text);

/* Reads every entry's name and settings, and the recordings of the cases in the sorted list
 * `wanted` (NULL: all). Anything unknown in the file is an error. */
bool bg_baseline_read(bg_arena *arena, const char *path, const bg_strings *wanted,
                      bg_baseline *baseline, bg_error *err);

/* The same for a file that must be `model`'s. If there is no file, the baseline is empty. */
bool bg_baseline_open(bg_arena *arena, const char *path, const char *model,
                      const bg_strings *wanted, bg_baseline *baseline, bg_error *err);

/* NULL when there is none. */
const bg_entry *bg_baseline_find(const bg_baseline *baseline, const char *name);
const bg_recorded *bg_recording_find(const bg_recording *recording, const char *metric);

/* False for NULL, and for an entry that holds only settings. */
static inline bool bg_is_recorded(const bg_entry *entry) {
    return entry && entry->recordings.count;
}

/* What applies to one case: its own setting, else the last matching pattern's, else the suite's. */
typedef struct {
    double tolerance; /* negative: the method's default */
    const char *tolerance_source;
    const char *quarantine;
} bg_policy;
bg_policy bg_baseline_policy(bg_arena *arena, const bg_baseline *baseline, const char *name);
double bg_policy_tolerance(const bg_policy *policy, bg_method method);

/* Gathers the entry's medians of a metric like `metric`, card by card; there may be no card.
 * `card` and `cpu` describe the machine being judged. */
bg_evidence bg_entry_evidence(bg_arena *arena, const bg_entry *entry, const bg_metric *metric,
                              const bg_policy *policy, const char *card, const char *cpu);

#endif
