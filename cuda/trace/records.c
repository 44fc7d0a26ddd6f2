/* Each release of CUPTI adds to the end of its records. These are the versions of CUDA 12.0, which
 * later headers still declare, and later records still begin with. */
#include "records.h"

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

void bg_record_memory(const CUpti_Activity *record, bg_ledger *ledger) {
    const CUpti_ActivityMemory3 *memory = (const void *)record;
    if (record->kind != CUPTI_ACTIVITY_KIND_MEMORY2) return;
    /* An allocation at an address that is held shows that its release was not seen. */
    const uint64_t *held = bg_table_find(&ledger->held, memory->address);
    if (held) ledger->bytes -= *held;
    bg_table_remove(&ledger->held, memory->address);
    if (memory->memoryOperationType != CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_ALLOCATION) return;
    ledger->has_pinned |= memory->memoryKind == CUPTI_ACTIVITY_MEMORY_KIND_PINNED;
    ledger->has_managed |= memory->memoryKind == CUPTI_ACTIVITY_MEMORY_KIND_MANAGED;
    if (memory->memoryKind != CUPTI_ACTIVITY_MEMORY_KIND_DEVICE &&
        memory->memoryKind != CUPTI_ACTIVITY_MEMORY_KIND_ARRAY)
        return;
    bg_table_put(&ledger->held, memory->address, memory->bytes);
    ledger->bytes += memory->bytes;
    if (ledger->bytes > ledger->peak_bytes) ledger->peak_bytes = ledger->bytes;
}
