/* The triad on each kind of host memory, for the suite and the sweep. */
#ifndef BG_SUITES_TRIAD_CASE_H
#define BG_SUITES_TRIAD_CASE_H

#include <benchgate/cuda.h>

typedef enum { TRIAD_MALLOC, TRIAD_PINNED, TRIAD_MANAGED } triad_memory;

typedef struct {
    const char *name, *flag;
    triad_memory memory;
    bool copies; /* to device buffers; otherwise the kernel works on the host's memory */
    bool advises, prefetches;
} triad_mode;

enum { TRIAD_MODES = 8, TRIAD_SCALAR = 3 };
extern const triad_mode triad_modes[TRIAD_MODES];

/* The body of a BG_PHASE case on bg_size() ints, with the spans "copy" and "kernel". */
void triad_measure(bg_case *c, const triad_mode *mode);

#endif
