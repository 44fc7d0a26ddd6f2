/* The traits of a kernel. Baselines hold their names, and leave out those that are zero. */
#ifndef BG_CODE_TRAITS_H
#define BG_CODE_TRAITS_H

#include "profile/work.h"

enum { BG_WIDTHS = 6 }; /* of an access: 1, 2, 4, 8, 16 or 32 bytes */

typedef enum {
    /* Numbers of instructions. Every kernel that was disassembled has the first. */
    BG_INSTRUCTIONS,
    BG_LOOP_INSTRUCTIONS, /* in its longest loop */
    BG_LINE_INSTRUCTIONS, /* of the source line that has most */
    BG_DOUBLES,
    BG_TENSOR_CORE,
    BG_SPILLS,         /* accesses to local memory at a fixed place */
    BG_LOCAL_INDEXING, /* and at a computed one */
    BG_CALLS,
    BG_WIDE_DIVISIONS, /* calls to the compiler's routines for 64-bit integers */
    BG_BARRIERS,
    BG_GLOBAL_ATOMICS,
    BG_GLOBAL_SWAPS, /* atomics that compare and swap */
    BG_SHARED_ATOMICS,
    BG_SHARED_SWAPS,
    BG_LOADS, /* global, by width */
    BG_STORES = BG_LOADS + BG_WIDTHS,
    BG_CLASSES = BG_STORES + BG_WIDTHS,

    /* These follow from resources and the launch. */
    BG_BLOCK_THREADS = BG_CLASSES,
    BG_OCCUPANCY,            /* in percent */
    BG_LIMITED_BY_REGISTERS, /* 1 if that is what limits it */
    BG_LIMITED_BY_SHARED,
    BG_TRAITS
} bg_trait_id;
extern const char *const bg_trait_names[BG_TRAITS];

/* Sets the items of the traits that the kernel has. */
void bg_traits_by_id(const bg_kernel *kernel, double values[BG_TRAITS],
                     const char *sites[BG_TRAITS]);

#endif
