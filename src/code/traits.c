#include "code/traits.h"

#include <string.h>

#define BY_WIDTH(name) name "-1", name "-2", name "-4", name "-8", name "-16", name "-32"

/* clang-format off */
const char *const bg_trait_names[BG_TRAITS] = {
    "instructions", "loop-instructions", "line-instructions", "doubles", "tensor-core",
    "spills", "local-indexing", "calls", "wide-divisions", "barriers",
    "global-atomics", "global-swaps", "shared-atomics", "shared-swaps",
    BY_WIDTH("loads"), BY_WIDTH("stores"),
    "block-threads", "occupancy", "limited-by-registers", "limited-by-shared"};
/* clang-format on */

void bg_traits_by_id(const bg_kernel *kernel, double values[BG_TRAITS],
                     const char *sites[BG_TRAITS]) {
    size_t id = 0; /* they are usually in order, so each search goes on from the last */
    BG_EACH (trait, kernel->traits) {
        for (size_t tries = 0; tries < BG_TRAITS; tries++, id = (id + 1) % BG_TRAITS) {
            if (*trait->name != *bg_trait_names[id] || strcmp(trait->name, bg_trait_names[id]) != 0)
                continue;
            values[id] = trait->value;
            sites[id] = trait->site;
            break;
        }
    }
}
