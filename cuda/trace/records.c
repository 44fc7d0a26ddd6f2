/* Each release of CUPTI adds to the end of its records. These are the versions of CUDA 12.0, which
 * later headers still declare, and later records still begin with. */
#include "records.h"

#include <cupti.h>

static bg_launch launch_of(const char *name, uint64_t start_ns, uint64_t end_ns, uint32_t call) {
    bool ended = start_ns && end_ns >= start_ns;
    return (bg_launch){.item = {name, {.launches = 1, .time_ns = ended ? end_ns - start_ns : 0}},
                       .span = {.start_ns = start_ns, .end_ns = ended ? end_ns : 0},
                       .call = call};
}

static bg_launch kernel_of(const CUpti_ActivityKernel9 *k) {
    bg_launch launch = launch_of(k->name ? k->name : "", k->start, k->end, k->correlationId);
    bg_sums *sums = &launch.item.sums;
    sums->registers = k->registersPerThread;
    sums->local_bytes = k->localMemoryPerThread;
    sums->shape = (__typeof__(sums->shape)){
        .grid = {(uint32_t)k->gridX, (uint32_t)k->gridY, (uint32_t)k->gridZ},
        .block = {(uint32_t)k->blockX, (uint32_t)k->blockY, (uint32_t)k->blockZ},
        .shared_bytes = (uint32_t)(k->staticSharedMemory + k->dynamicSharedMemory)};
    return launch;
}

static const char *copy_kind(uint8_t kind) {
    switch (kind) {
    case CUPTI_ACTIVITY_MEMCPY_KIND_HTOD:
    case CUPTI_ACTIVITY_MEMCPY_KIND_HTOA:
        return "host-to-device";
    case CUPTI_ACTIVITY_MEMCPY_KIND_DTOH:
    case CUPTI_ACTIVITY_MEMCPY_KIND_ATOH:
        return "device-to-host";
    case CUPTI_ACTIVITY_MEMCPY_KIND_HTOH:
        return "host-to-host";
    case CUPTI_ACTIVITY_MEMCPY_KIND_PTOP:
        return "peer-to-peer";
    default:
        return "device-to-device";
    }
}

/* For the three types of record, which have these fields in different places. */
#define COPY_OF(launch, kind, record)                                                              \
    do {                                                                                           \
        *(launch) = launch_of(kind, (record)->start, (record)->end, (record)->correlationId);      \
        (launch)->item.sums.is_copy = true;                                                        \
        (launch)->item.sums.copied_bytes = (record)->bytes;                                        \
    } while (0)

bool bg_record_launch(const CUpti_Activity *record, bg_launch *launch) {
    const CUpti_ActivityMemcpy5 *copy = (const void *)record;
    const CUpti_ActivityMemcpyPtoP4 *peer_copy = (const void *)record;
    const CUpti_ActivityMemset4 *fill = (const void *)record;
    switch (record->kind) {
    case CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL:
        *launch = kernel_of((const void *)record);
        return true;
    case CUPTI_ACTIVITY_KIND_MEMCPY:
        COPY_OF(launch, copy_kind(copy->copyKind), copy);
        return true;
    case CUPTI_ACTIVITY_KIND_MEMCPY2:
        COPY_OF(launch, copy_kind(peer_copy->copyKind), peer_copy);
        return true;
    case CUPTI_ACTIVITY_KIND_MEMSET:
        COPY_OF(launch, "memset", fill);
        return true;
    default:
        return false;
    }
}

void bg_record_memory(const CUpti_Activity *record, bg_memory_use *use) {
    const CUpti_ActivityMemory3 *memory = (const void *)record;
    if (record->kind != CUPTI_ACTIVITY_KIND_MEMORY2) return;
    CUpti_ActivityMemoryKind kind = memory->memoryKind;
    if (memory->memoryOperationType != CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_ALLOCATION)
        bg_ledger_release(&use->allocated, memory->address);
    else if (kind == CUPTI_ACTIVITY_MEMORY_KIND_DEVICE || kind == CUPTI_ACTIVITY_MEMORY_KIND_ARRAY)
        bg_ledger_add(&use->allocated, memory->address, memory->bytes);
    else if (kind == CUPTI_ACTIVITY_MEMORY_KIND_PINNED)
        use->has_pinned = true;
    else if (kind == CUPTI_ACTIVITY_MEMORY_KIND_MANAGED)
        use->has_managed = true;
}

void bg_record_mapping(CUpti_CallbackId id, const CUpti_CallbackData *call, bg_memory_use *use) {
    if (call->callbackSite != CUPTI_API_EXIT ||
        *(const CUresult *)call->functionReturnValue != CUDA_SUCCESS)
        return;
    const cuMemMap_params *map = call->functionParams;
    const cuMemUnmap_params *unmap = call->functionParams;
    if (id == CUPTI_DRIVER_TRACE_CBID_cuMemMap) {
        bg_ledger_add(&use->mapped, map->ptr, map->size);
        return;
    }
    /* One call may undo several mappings that lie side by side. */
    for (uint64_t done = 0, bytes = 1; bytes && done < unmap->size; done += bytes)
        bytes = bg_ledger_release(&use->mapped, unmap->ptr + done);
}

uint64_t bg_memory_peak(const bg_memory_use *use) {
    return use->allocated.peak_bytes + use->mapped.peak_bytes;
}
