/* nvdisasm takes seconds and hundreds of megabytes to open a cubin of thousands of kernels, even
 * for one of them. So it is given a copy without the others. */
#ifndef BG_CODE_EXCERPT_H
#define BG_CODE_EXCERPT_H

#include "code/cubin.h"

/* Copies the cubin at `from` without the kernels that are not `wanted`, which has a flag for each
 * function. Sections and symbols keep their numbers. */
bool bg_excerpt_write(const char *from, const bg_cubin *cubin, const bool *wanted, const char *to,
                      bg_error *err);

#endif
