/* The one diff of two records of work: each kernel and copy beside its older self. */
#ifndef BG_DIFF_MATCH_H
#define BG_DIFF_MATCH_H

#include "profile/work.h"

/* A kernel; or a copy, which has its kind for a name and no shape. */
typedef struct {
    bg_kernel kernel;
    bool is_copy;
    uint64_t bytes; /* of each copy */
} bg_work_item;

/* From least to most changed. */
typedef enum {
    BG_PAIR_SAME,
    BG_PAIR_MAYBE_SAME, /* one side's machine code was not seen */
    BG_PAIR_RENAMED,    /* and no more */
    BG_PAIR_RECOUNTED,  /* the same thing, launched more or less often */
    BG_PAIR_CHANGED     /* in its code or shape; or it came or went */
} bg_pair_state;

typedef struct {
    const bg_work_item *before, *after; /* one of them is NULL if it was added or removed */
    bg_pair_state state;
    /* The rest is filled only by bg_work_pairs_of(). */
    const char *label;      /* short, and with its shape where the name has several */
    const char *changes;    /* "code changed, registers 32 -> 40"; empty if there are none */
    double contribution_ns; /* what it adds to the time */
} bg_work_pair;
typedef BG_LIST(bg_work_pair) bg_work_pairs;

/* Kernels match by name and shape. Those that are left over match by name, by their code, as
 * instances of one template, by the line that launches them, or as the only one on each side. */
bg_work_pairs bg_work_match(bg_arena *arena, const bg_work *before, const bg_work *after);

/* The state of the pair that changed most. */
bg_pair_state bg_work_change(const bg_work *before, const bg_work *after);

/* The newer side of the pair, if it has one. */
const bg_work_item *bg_pair_item(const bg_work_pair *pair);

/* True if it was added, removed or changed in anything but its time. */
bool bg_pair_has_changed(const bg_work_pair *pair);

/* True if both sides are one function or template, and not one that took another's place. */
bool bg_pair_is_one_kernel(const bg_work_pair *pair);

/* 0 for NULL. */
double bg_item_time_ns(const bg_work_item *item);

#endif
