/* From origins and their launches to work. */
#include "base/demangle.h"
#include "base/text.h"
#include "protocol/trace_read.h"

#include <inttypes.h>

static const char *sizes_text(bg_arena *arena, const uint32_t sizes[3]) {
    return sizes[0] ? bg_format(arena, "%ux%ux%u", sizes[0], sizes[1], sizes[2]) : NULL;
}

static const char *code_text(bg_arena *arena, const char *version, uint64_t code) {
    return code ? bg_format(arena, "%s%016" PRIx64, version, code) : NULL;
}

static void add_launches(bg_arena *arena, const bg_launches *sum, double passes) {
    const bg_item_block *item = sum->item;
    bg_definition *name = sum->name;
    bg_work *work = sum->origin->into;
    double launches = (double)sum->launches / passes, time_ns = (double)sum->time_ns / passes;
    const char *site = sum->origin->place.site;
    if (!name->kernel_name) name->kernel_name = bg_kernel_name(arena, name->text);
    if (item->is_copy) {
        *BG_PUSH(arena, work->transfers) =
            (bg_transfer){name->kernel_name, item->bytes, launches, time_ns, site};
        return;
    }
    *BG_PUSH(arena, work->kernels) = (bg_kernel){
        .name = name->kernel_name,
        .code = code_text(arena, "2-", name->code.code),
        .code_1 = code_text(arena, "", name->code.code_1),
        .grid = sizes_text(arena, item->grid),
        .block = sizes_text(arena, item->block),
        .cluster = sizes_text(arena, item->cluster),
        .registers = item->registers,
        .shared_bytes = item->shared_bytes,
        .local_bytes = name->code.local_bytes ? name->code.local_bytes : item->local_bytes,
        .launches = launches,
        .time_ns = time_ns,
        .site = site};
}

static const bg_call_kind kinds[BG_DEEDS] = {[BG_DOES_GRAPH_LAUNCH] = BG_CALL_GRAPH_LAUNCH,
                                             [BG_DOES_WAIT] = BG_CALL_SYNC,
                                             [BG_DOES_POLL] = BG_CALL_SYNC,
                                             [BG_DOES_FREE] = BG_CALL_SYNC,
                                             [BG_DOES_ALLOCATE] = BG_CALL_ALLOCATION,
                                             [BG_DOES_PIN] = BG_CALL_ALLOCATION,
                                             [BG_DOES_LEND] = BG_CALL_ALLOCATION,
                                             [BG_DOES_BUILD] = BG_CALL_GRAPH_BUILD,
                                             [BG_DOES_COMPILE] = BG_CALL_COMPILE,
                                             [BG_DOES_QUERY] = BG_CALL_QUERY};

/* A framework pins more memory when its earlier copies happen not to have ended yet. */
static bool follows_timing(const bg_origin *origin) {
    return origin->deed == BG_DOES_POLL || origin->place.is_tuning || origin->place.is_timing ||
           (origin->deed == BG_DOES_PIN && origin->place.is_in_framework);
}

static void add_calls(bg_arena *arena, const bg_origin *origin, double passes) {
    if (origin->place.is_tuning && origin->deed != BG_DOES_COMPILE) return;
    /* Under its own name, it would make steady loads of modules unsteady too. */
    const char *name = origin->place.is_tuning ? "a compiler or autotuner" : origin->name;
    bool is_counted = origin->deed > BG_DOES_BLOCKING_COPY && origin->deed != BG_DOES_LEND;
    uint64_t counts[BG_CALL_KINDS] = {[BG_CALL_SYNC] = origin->blocking_copies,
                                      [BG_CALL_PAGEABLE_COPY] = origin->pageable_copies,
                                      [BG_CALL_LAUNCH] = origin->launches};
    if (is_counted) counts[kinds[origin->deed]] += origin->calls;
    uint64_t idle_ns = origin->idle_ns, peak_bytes = bg_origin_peak(origin);
    bool may_leak = !origin->is_cache && !origin->place.takes_whole_card;
    uint64_t held_bytes = may_leak ? origin->memory.bytes / (uint64_t)passes : 0;
    for (bg_call_kind kind = 0; kind < BG_CALL_KINDS; kind++) {
        bool holds = kind == BG_CALL_ALLOCATION && (peak_bytes || held_bytes);
        if (!counts[kind] && !holds) continue;
        *BG_PUSH(arena, origin->into->calls) =
            (bg_host_call){.kind = kind,
                           .name = bg_copy_optional(arena, name),
                           .function = origin->place.function,
                           .site = origin->place.site,
                           .count = (double)counts[kind] / passes,
                           .idle_ns = (double)idle_ns / passes,
                           .peak_bytes = holds ? peak_bytes : 0,
                           .held_bytes = holds ? held_bytes : 0,
                           .is_unsteady = follows_timing(origin)};
        idle_ns = 0;
    }
}

void bg_trace_fill(bg_arena *arena, const bg_reading *reading, size_t passes) {
    BG_EACH (sum, reading->launches)
        if (sum->origin->into) add_launches(arena, sum, (double)passes);
    BG_EACH (origin, reading->origins)
        if ((*origin)->into) add_calls(arena, *origin, (double)passes);
}

static bool has_too_many(const bg_work *work) {
    return work->kernels.count + work->transfers.count > BG_MAX_WORK_ITEMS;
}

/* All shapes of a kernel become one without a shape, and all copies of a kind one of their mean
 * size. */
static void forget_shapes(bg_work *work) {
    BG_EACH (kernel, work->kernels) {
        kernel->grid = kernel->block = kernel->cluster = NULL;
        kernel->shared_bytes = 0;
    }
    bg_transfer *copies = work->transfers.items;
    for (size_t first = 0, end = 0; first < work->transfers.count; first = end) {
        double bytes = 0, launches = 0;
        for (; end < work->transfers.count && bg_same(copies[end].kind, copies[first].kind);
             end++) {
            bytes += (double)copies[end].bytes * copies[end].launches;
            launches += copies[end].launches;
        }
        double mean = bytes / launches;
        for (size_t i = first; i < end; i++)
            copies[i].bytes = mean < (double)INT64_MAX ? (uint64_t)mean : INT64_MAX;
    }
}

bool bg_trace_close_work(bg_work *work) {
    work->has_calls = work->trace != BG_UNTRACED;
    bg_work_normalise(work);
    if (has_too_many(work)) forget_shapes(work);
    if (work->calls.count > BG_MAX_WORK_ITEMS)
        BG_EACH (call, work->calls)
            call->site = call->function = NULL;
    bg_work_normalise(work);
    if (!has_too_many(work)) return true;
    *work = (bg_work){.trace = BG_TRACE_INCOMPLETE};
    return false;
}
