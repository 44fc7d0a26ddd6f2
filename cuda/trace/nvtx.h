/* NVTX's calls for ranges, answered by ranges.h. */
#ifndef BG_TRACE_NVTX_H
#define BG_TRACE_NVTX_H

#include <stdbool.h>
#include <stdint.h>

typedef const void *(*bg_nvtx_tables)(uint32_t id);

/* Each library in a program has its own copy of NVTX, with its own tables. */
bool bg_nvtx_attach(bg_nvtx_tables tables);

#endif
