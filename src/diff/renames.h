/* Knowing a case under a new name by its work. */
#ifndef BG_DIFF_RENAMES_H
#define BG_DIFF_RENAMES_H

#include "profile/run.h"

/* The name of the one among `gone` that `seen` is, or NULL. It has the same gated rows, and
 * launches the same kernels in the same shapes, whose code may have been edited. Of several, that
 * with the same code, the same identity and the nearest name is taken; a tie gives NULL. Each
 * is given only once. */
const char *bg_claim_old_name(bg_runs *gone, const bg_run *seen);

#endif
