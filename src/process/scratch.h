/* A private folder for the files of one observation. */
#ifndef BG_PROCESS_SCRATCH_H
#define BG_PROCESS_SCRATCH_H

#include "base/arena.h"
#include "base/error.h"

#include <signal.h>

/* While one is open, an interrupt only ends the wait for a child. It reaches this process at the
 * close, when nothing is left behind. Several close in the reverse order of their opening. One that
 * failed to open may be closed too. */
typedef struct {
    const char *folder, *file; /* absolute; the file does not exist yet */
    sigset_t previous;
} bg_scratch;
bool bg_scratch_open(bg_arena *arena, bg_scratch *scratch, bg_error *err);
void bg_scratch_close(const bg_scratch *scratch);

/* The file is gone by the time anyone reads a message, so this names it by its `role`. */
const char *bg_scratch_message(bg_arena *arena, const bg_scratch *scratch, const char *message,
                               const char *role);

/* The signals that ask this process to end, less those that it ignores. */
sigset_t bg_interrupts(void);

/* True if one of them is being held back. */
bool bg_interrupted(void);

#endif
