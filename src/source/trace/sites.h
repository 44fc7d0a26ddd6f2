/* From stacks to sites: the innermost frame, inlined ones too, in the project's own source. */
#ifndef BG_SOURCE_TRACE_SITES_H
#define BG_SOURCE_TRACE_SITES_H

#include "protocol/trace_read.h"

typedef struct bg_locator bg_locator;

/* It lives in `arena`, as do the places that it gives. `for_tests` also finds frameworks' set-up,
 * and takes no test's own file inside a source for the project's. */
bg_locator *bg_locator_for(bg_arena *arena, const bg_strings *sources, bool for_tests);

/* A bg_reading's `locate`. */
bg_place bg_locate(void *locator, const bg_strings *frames);

/* For work that a suite reported: spells its kernels' names as our tracer does, makes its raw sites
 * into real ones, and normalises it again. */
void bg_resolve_work(bg_arena *arena, const bg_strings *sources, bg_work *work);

#endif
