/* Telling how far a recording has come. The pytest plugin knows these lines by their start. */
#ifndef BG_CLI_PROGRESS_H
#define BG_CLI_PROGRESS_H

#include "gate/loop.h"

/* Prints the round and the time left to stderr. */
bg_round_fn bg_show_round;

#endif
