/* How many of a multiprocessor's warps a kernel can keep, by NVIDIA's own calculation. */
#ifndef BG_CODE_OCCUPANCY_H
#define BG_CODE_OCCUPANCY_H

#include "profile/work.h"

/* False in a build that lacked cuda_occupancy.h. */
extern const bool bg_knows_occupancy;

/* Appends the traits of occupancy, from the kernel's registers and shared memory. False, with none
 * added, if that header does not know the architecture. */
bool bg_add_occupancy(bg_arena *arena, bg_kernel *kernel, unsigned architecture, unsigned threads);

#endif
