/* What git knows of the baselines. `baselines` is their folder; with NULL, they are looked for in
 * the checkout that this process is in. */
#ifndef BG_GATE_HISTORY_H
#define BG_GATE_HISTORY_H

#include "diff/changes.h"
#include "diff/edits.h"
#include "store/result.h"

/* As bg_changes_between(), where `old` is git's REV:PATH. */
bool bg_changes_since(bg_arena *arena, const char *old, const char *new_path, bg_changes *changes,
                      bg_error *err);

/* The edits that the files in the checkout have against the revision, or against the commit
 * at which it parted from them. */
bool bg_edits_since(bg_arena *arena, const char *revision, const char *baselines, bg_edits *edits,
                    bg_error *err);

/* Gives each failure whose figure had crept before the levels that it has had since its anchor.
 * Without git or its history, they get none. */
void bg_results_add_past(bg_arena *arena, const char *baselines, const bg_results *results);

#endif
