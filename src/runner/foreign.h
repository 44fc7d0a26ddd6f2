/* What the adapters of other tools' programs share. */
#ifndef BG_RUNNER_FOREIGN_H
#define BG_RUNNER_FOREIGN_H

#include "runner/program.h"

/* Does for another tool's program what our harness does for itself: names the card and watches it.
 */
bg_run bg_foreign_observe(bg_arena *arena, bg_program *program, const char *name, bg_look look);

#endif
