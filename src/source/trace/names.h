/* Names that a suite reported as the compiler mangled them. */
#ifndef BG_SOURCE_TRACE_NAMES_H
#define BG_SOURCE_TRACE_NAMES_H

#include "profile/work.h"

/* Spells the kernels' names as our tracer does, and normalises the work again. */
void bg_demangle_work(bg_arena *arena, bg_work *work);

#endif
