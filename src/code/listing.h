/* What `nvdisasm -c -gi` prints, as numbers of instructions of each class, with their lines. */
#ifndef BG_CODE_LISTING_H
#define BG_CODE_LISTING_H

#include "code/cubin.h"
#include "code/traits.h"

typedef struct {
    double count, weight; /* the latter is the site's: instructions in loops weigh more */
    const char *site;
    bool is_own; /* the site is in the project's source; otherwise it has a file's bare name */
} bg_class_count;

/* Of one function's section. */
typedef struct {
    bg_class_count classes[BG_CLASSES];
} bg_counts;

/* `counts` has an item for each of the cubin's functions. Those that are listed are filled. */
void bg_listing_read(bg_arena *arena, FILE *listing, const bg_cubin *cubin,
                     const bg_strings *sources, bg_counts *counts);

#endif
