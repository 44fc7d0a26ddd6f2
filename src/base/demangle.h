/* Kernels' names. */
#ifndef BG_BASE_DEMANGLE_H
#define BG_BASE_DEMANGLE_H

#include "base/arena.h"

enum { BG_MAX_KERNEL_NAME_BYTES = 16 << 10 };

/* The symbol as its source spells it, on one line, and the same in whichever folder it was built.
 * A name past the limit is cut, and ends in a hash of the whole. What is not mangled, or cannot be
 * demangled, is otherwise left as it is; so a second call changes nothing. */
const char *bg_kernel_name(bg_arena *arena, const char *symbol);

#endif
