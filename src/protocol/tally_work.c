#include "base/demangle.h"
#include "protocol/tally.h"

#include <inttypes.h>

static const char *sizes_text(bg_arena *arena, const uint32_t sizes[3]) {
    return sizes[0] ? bg_format(arena, "%ux%ux%u", sizes[0], sizes[1], sizes[2]) : NULL;
}

bg_work bg_tally_work(bg_arena *arena, const bg_tally *tally, size_t passes) {
    bg_work work = {.trace = BG_TRACE_COMPLETE};
    BG_EACH (item, tally->items) {
        const bg_sums *sums = &item->sums;
        const char *name = bg_kernel_name(arena, item->name);
        double launches = (double)sums->launches / (double)passes;
        double time_ns = (double)sums->time_ns / (double)passes;
        if (sums->is_copy)
            *BG_PUSH(arena, work.transfers) =
                (bg_transfer){name, sums->copied_bytes / sums->launches, launches, time_ns, NULL};
        else
            *BG_PUSH(arena, work.kernels) =
                (bg_kernel){.name = name,
                            .code = sums->code ? bg_format(arena, "%016" PRIx64, sums->code) : NULL,
                            .grid = sizes_text(arena, sums->shape.grid),
                            .block = sizes_text(arena, sums->shape.block),
                            .registers = sums->registers,
                            .shared_bytes = sums->shape.shared_bytes,
                            .local_bytes = sums->local_bytes,
                            .launches = launches,
                            .time_ns = time_ns};
    }
    bg_work_normalise(&work);
    return work;
}
