#include "code/traits.h"

#include "base/text.h"

#define BY_WIDTH(name) name "-1", name "-2", name "-4", name "-8", name "-16", name "-32"

/* clang-format off */
const char *const bg_trait_names[BG_TRAITS] = {
    "instructions", "loop-instructions", "line-instructions", "doubles", "tensor-core",
    "spills", "local-indexing", "calls", "wide-divisions", "barriers",
    "global-atomics", "global-swaps", "shared-atomics", "shared-swaps",
    BY_WIDTH("loads"), BY_WIDTH("stores"),
    "block-threads", "occupancy", "limited-by-registers", "limited-by-shared"};
/* clang-format on */

bg_trait bg_trait_of(const bg_kernel *kernel, bg_trait_id id) {
    BG_EACH (trait, kernel->traits)
        if (bg_same(trait->name, bg_trait_names[id])) return *trait;
    return (bg_trait){.name = bg_trait_names[id]};
}
