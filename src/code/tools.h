/* NVIDIA's programs, which benchgate may not bundle. */
#ifndef BG_CODE_TOOLS_H
#define BG_CODE_TOOLS_H

#include "base/arena.h"
#include "base/error.h"

/* The absolute path of "nvdisasm", "cuobjdump" or "ncu": from PATH, the toolkit, or a wheel beside
 * benchgate's or in python3's packages. NULL, with how to install it, if there is none.
 * BENCHGATE_CUDA_TOOLS names the one folder to look in instead. */
const char *bg_find_tool(bg_arena *arena, const char *name, bg_error *err);

#endif
