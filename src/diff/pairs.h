/* Two records of a case's work side by side: each kernel and copy beside its older self. */
#ifndef BG_DIFF_PAIRS_H
#define BG_DIFF_PAIRS_H

#include "profile/work.h"

/* A kernel; or a copy, which has its kind for a name and no shape. */
typedef struct {
    bg_kernel kernel;
    bool is_copy;
    uint64_t bytes; /* of each copy */
} bg_work_item;

typedef struct {
    const bg_work_item *before, *after; /* one of them is NULL if it was added or removed */
    const char *label;                  /* short, and with its shape where the name has several */
    const char *changes; /* "code changed, registers 32 -> 40"; empty if there are none to list */
    /* What it adds to the time. An added kernel is charged only with what it takes beyond the
     * removed variants of it, and the other way round. */
    double contribution_ns;
} bg_work_pair;
typedef BG_LIST(bg_work_pair) bg_work_pairs;

/* Kernels match by name and then by shape. Both records must be normalised. */
bg_work_pairs bg_work_pairs_of(bg_arena *arena, const bg_work *before, const bg_work *after);

/* The newer side of the pair, if it has one. */
const bg_work_item *bg_pair_item(const bg_work_pair *pair);

/* True if it was added, removed or changed in anything but its time. */
bool bg_pair_has_changed(const bg_work_pair *pair);

/* 0 for NULL. */
double bg_item_time_ns(const bg_work_item *item);

#endif
