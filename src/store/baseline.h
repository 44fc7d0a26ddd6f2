/* Baselines: what one suite measured on one device model. People review and edit SUITE.xml, and
 * SUITE.cards/ beside it has a generated file for each card. docs/baseline.xsd has both. */
#ifndef BG_STORE_BASELINE_H
#define BG_STORE_BASELINE_H

#include "base/text.h"
#include "verdict/judge.h"

#define BG_MAX_BASELINE_BYTES ((size_t)64 << 20) /* of each file */

enum { BG_MAX_RECORDINGS = 1000 }; /* of a case */

/* What a maintainer set on the suite, a pattern or a case. What was left unsaid is NULL or 0. */
typedef struct {
    const bg_pattern *pattern;
    bg_tolerance_setting tolerance, count_tolerance, budget;
    const char *also_gated, *quarantine;
} bg_setting;

typedef struct {
    const char *name;
    int line;
    bg_case_type type;
    bg_setting setting;
    /* The recordings of this series count. Git can merge a card that was added on one branch with a
     * refresh on another, and that card's recording is then of the old code. */
    const char *series;
    bg_recordings recordings; /* oldest first; bg_baseline_reference() has those that count */
    bg_anchors anchors;       /* those that are not simply a recording's level */

    /* What bg_baseline_write() is to do. */
    bool is_amended;
    const bg_recording *shown; /* the reviewed figures become this one's; optional */
    const char *was;           /* the name that the file has for it, if that is another */
} bg_entry;

typedef struct {
    const char *path, *model;
    const char *sm_count; /* of the cards whose recordings were read; optional */
    uint64_t format;      /* 0 if there is no file */
    bg_setting setting;
    BG_LIST(bg_setting) patterns;
    BG_LIST(bg_entry) entries; /* sorted by name */
    bg_strings synchronising;  /* as in bg_reference */
} bg_baseline;

/* FOLDER/device/suite.xml, or suite@variant.xml. */
const char *bg_baseline_path(bg_arena *arena, const char *folder, const char *model,
                             const char *suite, const char *variant);

/* The folder of the cards' files that belong to the reviewed file at `path`. */
const char *bg_cards_folder(bg_arena *arena, const char *path);

/* True for letters, digits, '.', '_' and '-', at most 64 of them. */
bool bg_is_variant(const char *text);

/* Appends the reviewed files below `folder`, sorted. */
bool bg_baseline_files(bg_arena *arena, const char *folder, bg_strings *files, bg_error *err);

/* Reads a baseline of any format. Anything unknown in it is an error. With the sorted list `wanted`
 * (NULL: all), other cases may have no recordings; and if it is one name, others may be left out.
 */
bool bg_baseline_read(bg_arena *arena, const char *path, const bg_strings *wanted,
                      bg_baseline *baseline, bg_error *err);

/* The same for a file that must be `model`'s. If there is no file, the baseline is empty. With
 * `lists_all`, no entry is left out. */
bool bg_baseline_open(bg_arena *arena, const char *path, const char *model,
                      const bg_strings *wanted, bool lists_all, bg_baseline *baseline,
                      bg_error *err);

/* NULL when there is none. */
const bg_entry *bg_baseline_find(const bg_baseline *baseline, const char *name);

/* Fills what `policy` leaves unsaid from the case's own setting, else from the last matching
 * pattern's, else from the suite's. */
bg_policy bg_baseline_policy(const bg_baseline *baseline, const char *name, bg_policy policy);

/* The case's recordings of its current code, and its anchors. */
bg_reference bg_baseline_reference(bg_arena *arena, const bg_baseline *baseline, const char *name);

/* What bg_renamed_from() needs of the entry. */
bg_run bg_entry_run(bg_arena *arena, const bg_entry *entry);

/* False, with the cause, if recording `cases` cases like the samples would pass the limit of a
 * file. */
bool bg_baseline_has_room_for(const bg_baseline *baseline, const bg_runs *samples, size_t cases,
                              bg_error *err);

#endif
