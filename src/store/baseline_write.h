/* Changing baseline files. */
#ifndef BG_STORE_BASELINE_WRITE_H
#define BG_STORE_BASELINE_WRITE_H

#include "store/baseline.h"

typedef enum { BG_REPLACE, BG_APPEND, BG_DROP } bg_amendment_kind;

/* Replaces or adds to one case's recordings, or drops the case. */
typedef struct {
    const char *name;
    bg_amendment_kind kind;
    bg_recording recording;
} bg_amendment;
typedef BG_LIST(bg_amendment) bg_amendments;

/* A baseline that no other command can change: lock, edit at most once, unlock. */
typedef struct {
    bg_baseline baseline; /* as it is under the lock */
    int fd;
} bg_locked_baseline;

/* Locks and reads `model`'s file at `path`, which need not exist. A failure holds no lock. */
bool bg_baseline_lock(bg_arena *arena, const char *path, const char *model,
                      bg_locked_baseline *locked, bg_error *err);

/* Applies edits, at most one a case, and gives the baseline as it then is. Sorts `edits`.
 *
 * All else in the file, comments and settings included, stays. The new text is read before it
 * replaces the file, so no file is written that would be refused. On failure it is as it was. */
bool bg_baseline_edit(bg_arena *arena, const bg_locked_baseline *locked, bg_amendments *edits,
                      bg_baseline *after, bg_error *err);

void bg_baseline_unlock(const bg_locked_baseline *locked);

#endif
