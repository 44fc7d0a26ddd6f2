/* Telling how far a recording has come. The pytest plugin knows these lines by their start. */
#ifndef BG_CLI_PROGRESS_H
#define BG_CLI_PROGRESS_H

#include "gate/loop.h"

/* Prints each round and the time left to stderr. `cases` are those of all groups, or 0 if there is
 * only one group. */
bg_round_fn *bg_show_rounds(size_t cases);

#endif
