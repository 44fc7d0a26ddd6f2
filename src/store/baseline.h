/* Baseline files: what one suite measured on one device model. docs/formats.md has the format. */
#ifndef BG_STORE_BASELINE_H
#define BG_STORE_BASELINE_H

#include "base/text.h"
#include "verdict/judge.h"

#define BG_MAX_BASELINE_BYTES ((size_t)64 << 20)

enum { BG_MAX_RECORDINGS = 1000 }; /* of a case */

/* What a maintainer set on the suite, a pattern or a case. What was left unsaid is NULL or 0. */
typedef struct {
    const bg_pattern *pattern;
    bg_tolerance_setting tolerance, count_tolerance;
    const char *also_gated, *quarantine;
} bg_setting;

typedef struct {
    const char *name;
    int line;
    bg_setting setting;
    bg_recordings recordings; /* as in the file; bg_baseline_reference() has those that count */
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

/* The same for text that is meant for `path`, of all cases. */
bool bg_baseline_parse(bg_arena *arena, const char *path, const char *text, bg_baseline *baseline,
                       bg_error *err);

/* The same for a file that must be `model`'s. If there is no file, the baseline is empty.
 * `kept_in` is the folder of bg_xml_read_kept(), or NULL. */
bool bg_baseline_open(bg_arena *arena, const char *path, const char *model,
                      const bg_strings *wanted, const char *kept_in, bg_baseline *baseline,
                      bg_error *err);

/* NULL when there is none. */
const bg_entry *bg_baseline_find(const bg_baseline *baseline, const char *name);

/* Fills what `policy` leaves unsaid from the case's own setting, else from the last matching
 * pattern's, else from the suite's. */
bg_policy bg_baseline_policy(const bg_baseline *baseline, const char *name, bg_policy policy);

/* series.c: the case's recordings of its current code. Git can merge one that was added on a branch
 * with a refresh on another, and that one is then of the old code. */
bg_reference bg_baseline_reference(bg_arena *arena, const bg_baseline *baseline, const char *name);

/* series.c: makes the recording start a series, or add to that of `current` if there is one. */
void bg_recording_join(bg_arena *arena, bg_recording *recording, const bg_recordings *current);

#endif
