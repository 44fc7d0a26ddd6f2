/* Kernels and copies added up as a tracer meets them, in bounded memory. */
#ifndef BG_PROTOCOL_TALLY_H
#define BG_PROTOCOL_TALLY_H

#include "base/table.h"
#include "profile/work.h"

/* Past this many items, a kernel's further shapes count as one without a shape, and a kind of
 * copy's further sizes as one of their mean size. */
enum { BG_MAX_SHAPES = 3000 };

/* Trace files hold this as it is, so it has no pointers and no padding. */
typedef struct {
    uint64_t launches, time_ns, copied_bytes; /* over all of the launches */
    uint64_t code;                            /* 0 where it was not seen */
    uint32_t is_copy, registers, local_bytes;
    struct {
        uint32_t grid[3], block[3], shared_bytes;
    } shape;
} bg_sums;

typedef struct {
    const char *name; /* a kernel's symbol, or a copy's kind */
    bg_sums sums;
} bg_tally_item;

/* Zero is an empty tally. */
typedef struct {
    BG_LIST(bg_tally_item) items;
    bg_table places;
    bg_arena arena;
} bg_tally;

/* The item has one launch or more. False if it would be one past BG_MAX_WORK_ITEMS. */
bool bg_tally_add(bg_tally *tally, const bg_tally_item *item);
#define BG_TOO_MANY_ITEMS "there are more different kernels than a record can hold"

/* Leaves the tally empty and usable. */
void bg_tally_free(bg_tally *tally);

/* The complete, normalised work of one of `passes` equal passes. */
bg_work bg_tally_work(bg_arena *arena, const bg_tally *tally, size_t passes);

#endif
