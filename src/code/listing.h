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
    const bg_function *function;
    const char *name; /* in the listing */
    bg_class_count classes[BG_CLASSES];
} bg_counts;
typedef BG_LIST(bg_counts) bg_counts_list;

/* Fills in the classes of those of `all` that are listed. */
void bg_listing_read(bg_arena *arena, FILE *listing, const bg_strings *sources,
                     bg_counts_list *all);

#endif
