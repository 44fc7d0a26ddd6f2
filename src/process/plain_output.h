/* What a program printed for a terminal, as lines that a pattern can match. */
#ifndef BG_PROCESS_PLAIN_OUTPUT_H
#define BG_PROCESS_PLAIN_OUTPUT_H

#include "base/arena.h"

/* As bg_clean_bytes(), but a carriage return ends a line, as it does in a progress bar, and the
 * codes for colours and the cursor are left out. */
const char *bg_plain_output(bg_arena *arena, const char *text, size_t length);

/* A copy of each line, without its end. */
bg_strings bg_output_lines(bg_arena *arena, const char *text);

#endif
