/* Making a case's memory lie elsewhere in each process. CUDA gives the same pages for the same
 * order of allocations, so their effect on the time would be a bias that no repetition reveals. */
#include "device.h"

#include <unistd.h>

enum { PAGE_BYTES = 2 << 20, MAX_PAGES = 16 };

static void free_spacer(void *slot) {
    cudaFree(*(void **)slot);
}

void bg_placement_shift(bg_case *c) {
    uint8_t random = 0;
    void **slot = bg_arena_alloc(&c->arena, 1, sizeof *slot);
    if (getentropy(&random, sizeof random) != 0) return;
    if (cudaMalloc(slot, (size_t)(1 + random % MAX_PAGES) * PAGE_BYTES) == cudaSuccess)
        bg_defer(c, free_spacer, slot);
    else
        cudaGetLastError(); /* a full card is no fault of the case */
}
