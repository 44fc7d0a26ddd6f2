/* Google Benchmark lists its benchmarks on standard output, among whatever the program prints. */
#ifndef BG_SOURCE_GOOGLE_LIST_H
#define BG_SOURCE_GOOGLE_LIST_H

#include "base/arena.h"

/* What the library says, usually on standard error, when a filter leaves no benchmark. */
#define BG_GOOGLE_NO_MATCH "Failed to match any benchmarks"

/* The names in what a listing `printed`, each once. `banner` is what the program printed when no
 * benchmark was chosen, or NULL. */
bg_strings bg_google_names(bg_arena *arena, const char *printed, const char *banner);

#endif
