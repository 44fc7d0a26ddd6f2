/* Changing baselines. */
#ifndef BG_STORE_BASELINE_WRITE_H
#define BG_STORE_BASELINE_WRITE_H

#include "store/baseline.h"

/* A baseline that no other command can change: lock, amend `after`, write at most once, unlock. */
typedef struct {
    bg_baseline before, after;
    int fd;
} bg_locked_baseline;

/* Locks and reads `model`'s file at `path`, which need not exist. A failure holds no lock. */
bool bg_baseline_lock(bg_arena *arena, const char *path, const char *model,
                      bg_locked_baseline *locked, bg_error *err);

/* The entry, which is made if there is none, for its lists to be replaced. It is good until the
 * next of these three calls. */
bg_entry *bg_baseline_amend(bg_arena *arena, bg_baseline *baseline, const char *name);

/* Gives an entry a name that no other has. */
void bg_baseline_rename(bg_arena *arena, bg_baseline *baseline, const char *old, const char *new);
void bg_baseline_drop(bg_baseline *baseline, const char *name);

/* Writes the files that differ, in the newest format. Comments and settings stay. The new texts are
 * read first, so no file is written that would be refused. On failure all are as they were. */
bool bg_baseline_write(bg_arena *arena, const bg_locked_baseline *locked, bg_error *err);

void bg_baseline_unlock(const bg_locked_baseline *locked);

#endif
