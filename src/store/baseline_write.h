/* Changing baseline files. */
#ifndef BG_STORE_BASELINE_WRITE_H
#define BG_STORE_BASELINE_WRITE_H

#include "store/baseline.h"

typedef enum { BG_REPLACE, BG_APPEND, BG_DROP } bg_edit_kind;

/* Replaces or adds to one case's recordings, or drops the case. */
typedef struct {
    const char *name;
    bg_edit_kind kind;
    bg_recording recording;
} bg_edit;
typedef BG_LIST(bg_edit) bg_edits;

/* Applies edits, at most one a case, to `model`'s file at `path`, creating it if need be, and
 * gives the baseline as it was before and is after. Sorts `edits`.
 *
 * The file is read again under a lock, so concurrent updates all last. All else in it, comments
 * and settings included, stays. On failure the file is as it was. */
bool bg_baseline_edit(bg_arena *arena, const char *path, const char *model, bg_edits *edits,
                      bg_baseline *before, bg_baseline *after, bg_error *err);

#endif
