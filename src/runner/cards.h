/* Which card a command uses, and sharing it with other commands. */
#ifndef BG_RUNNER_CARDS_H
#define BG_RUNNER_CARDS_H

#include "nvml/nvml.h"

#include <sys/types.h>

/* The entries of CUDA_VISIBLE_DEVICES, or, where that is not set, the index of every card. */
bg_strings bg_visible_cards(bg_arena *arena);

/* The first of those, which is the one that suites use. False if NVML does not know it. */
bool bg_current_card(bg_card *card);

/* If CTest allotted this test a GPU, makes it the only visible one. */
bool bg_use_allotted_card(bg_error *err);

/* Waits until no other benchgate on this machine runs a process on the current card. Closing the
 * descriptor that is returned ends the turn. -1 is a failure. */
int bg_card_lock(bg_error *err);

/* Starts a process that keeps the driver initialised, which saves every suite process the cost of
 * that. It makes no context, so it takes no memory or time on any card. It ends with `owner`, or
 * when the file `marker` (if not NULL) is gone. Does nothing where there is no driver. */
void bg_keep_warm(pid_t owner, const char *marker);

#endif
