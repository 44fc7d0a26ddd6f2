/* What an ELF file says of an address in it. Files stay open, and answers last, as long as this
 * process; a file that has changed is read again. */
#ifndef BG_SOURCE_TRACE_DEBUG_INFO_H
#define BG_SOURCE_TRACE_DEBUG_INFO_H

#include "base/arena.h"

#include <stdint.h>

typedef struct {
    const char *function; /* without its scope and parameters; may be NULL */
    const char *file;     /* may be NULL */
    int line;
} bg_source_line;
typedef BG_LIST(bg_source_line) bg_source_lines;

/* The functions at the address, from the innermost that was inlined to the one that holds them.
 * None where there is no debug information. The list lives in `arena`. */
bg_source_lines bg_lines_at(bg_arena *arena, const char *path, uint64_t address);

/* An address in the tail call of the function that starts at `start`; or that itself, where it is
 * not known which of them went into CUDA. */
uint64_t bg_tail_call_in(const char *path, uint64_t start);

/* The symbol of the function there, or "". */
const char *bg_symbol_at(const char *path, uint64_t address);

#endif
