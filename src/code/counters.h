/* Hardware counters, read by Nsight Compute. They explain, and never decide a verdict. */
#ifndef BG_CODE_COUNTERS_H
#define BG_CODE_COUNTERS_H

#include "base/arena.h"
#include "base/error.h"

/* Of a kernel's first launch: what its accesses took, and the least that they could have. */
typedef struct {
    const char *kernel; /* demangled */
    double shared_passes, ideal_shared_passes, sectors, ideal_sectors;
} bg_counters;
typedef BG_LIST(bg_counters) bg_counters_list;

/* The words to put before a program, so that ncu profiles these `kernels` and logs to `folder`. */
bool bg_counters_launcher(bg_arena *arena, const bg_strings *kernels, const char *folder,
                          bg_strings *words, bg_error *err);

/* What the logs hold. If that is nothing, the error says why, from them and the program's `output`.
 */
bool bg_counters_read(bg_arena *arena, const char *folder, const char *output,
                      bg_counters_list *found, bg_error *err);

#endif
