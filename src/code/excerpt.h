/* nvdisasm takes half a second to start, and seconds and hundreds of megabytes to open a cubin of
 * thousands of kernels, even for one of them. So the functions that are wanted, of however many
 * cubins, are put into one file that holds only their text and their lines. */
#ifndef BG_CODE_EXCERPT_H
#define BG_CODE_EXCERPT_H

#include "code/cubin.h"

typedef struct {
    const bg_cubin *cubin;
    bool *wanted;       /* a flag for each of its functions */
    const char *suffix; /* for its symbols, which other parts may have too */
} bg_excerpt_part;
typedef BG_LIST(bg_excerpt_part) bg_excerpt_parts;

/* All parts must have one `flavour`. */
bool bg_excerpt_write(const bg_excerpt_parts *parts, const char *path);

#endif
