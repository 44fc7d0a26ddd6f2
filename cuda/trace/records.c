/* Each release of CUPTI adds to the end of its records. These are the versions of CUDA 12.0, which
 * later headers still declare, and later records still begin with. */
#include "records.h"

#include "base/arena.h"
#include "base/table.h"
#include "origins.h"
#include "trace_writer.h"

#include <string.h>

enum { MOST_UNDESCRIBED = 1 << 16 };

typedef struct {
    const char *symbol;
    uint64_t function;
    uint32_t number;
} kernel;

static bg_arena arena;
static BG_LIST(kernel) undescribed;

typedef struct {
    const char *name;
    bg_item_block item;
    uint64_t start_ns, end_ns;
    uint32_t call;
} launch;

static launch kernel_of(const CUpti_ActivityKernel9 *k) {
    bg_item_block item = {.is_in_graph = k->graphNodeId != 0,
                          .grid = {(uint32_t)k->gridX, (uint32_t)k->gridY, (uint32_t)k->gridZ},
                          .block = {(uint32_t)k->blockX, (uint32_t)k->blockY, (uint32_t)k->blockZ},
                          .shared_bytes =
                              (uint32_t)(k->staticSharedMemory + k->dynamicSharedMemory),
                          .registers = k->registersPerThread,
                          .local_bytes = k->localMemoryPerThread};
    if (k->clusterX * k->clusterY * k->clusterZ > 1)
        memcpy(item.cluster, (uint32_t[]){k->clusterX, k->clusterY, k->clusterZ},
               sizeof item.cluster);
    return (launch){k->name ? k->name : "", item, k->start, k->end, k->correlationId};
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
#define COPY_OF(kind, record, pageable)                                                            \
    (launch) {                                                                                     \
        kind,                                                                                      \
            {.bytes = (record)->bytes,                                                             \
             .is_copy = true,                                                                      \
             .is_pageable = (pageable),                                                            \
             .is_in_graph = (record)->graphNodeId != 0},                                           \
            (record)->start, (record)->end, (record)->correlationId                                \
    }

/* Its name is NULL for any other record. */
static launch launch_of(const CUpti_Activity *record) {
    const CUpti_ActivityMemcpy5 *copy = (const void *)record;
    const CUpti_ActivityMemcpyPtoP4 *peer_copy = (const void *)record;
    const CUpti_ActivityMemset4 *fill = (const void *)record;
    switch (record->kind) {
    case CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL:
        return kernel_of((const void *)record);
    case CUPTI_ACTIVITY_KIND_MEMCPY:
        return COPY_OF(copy_kind(copy->copyKind), copy,
                       copy->srcKind == CUPTI_ACTIVITY_MEMORY_KIND_PAGEABLE ||
                           copy->dstKind == CUPTI_ACTIVITY_MEMORY_KIND_PAGEABLE);
    case CUPTI_ACTIVITY_KIND_MEMCPY2:
        return COPY_OF(copy_kind(peer_copy->copyKind), peer_copy, false);
    case CUPTI_ACTIVITY_KIND_MEMSET:
        return COPY_OF("memset", fill, false);
    default:
        return (launch){0};
    }
}

void bg_records_describe(bg_machine_code *known, bg_collected *collected) {
    BG_EACH (each, undescribed) {
        bg_code_facts facts = bg_machine_code_facts(known, each->symbol, each->function);
        bg_code_block block = {facts.code, facts.code_1, each->number, facts.local_bytes};
        bg_trace_file_add(BG_BLOCK_CODE, &block, sizeof block, NULL);
        if (facts.launches_from_device)
            collected->lost = "a kernel launches from the device, which CUPTI does not record";
    }
    bg_arena_free(&arena);
    undescribed = (__typeof__(undescribed)){0};
}

/* Two versions of one symbol are two definitions, where their handles tell them apart. */
static uint32_t name_number(const launch *of, uint64_t function) {
    uint64_t key = bg_hash_bytes(~function, of->name, strlen(of->name));
    uint32_t number = bg_trace_file_known(key);
    if (number) return number;
    number = bg_trace_file_define(key, BG_BLOCK_TEXT, NULL, 0, of->name);
    if (!of->item.is_copy)
        *BG_PUSH(&arena, undescribed) = (kernel){bg_copy(&arena, of->name), function, number};
    return number;
}

static bg_noted_call call_of(uint32_t number, bg_collected *collected) {
    bg_noted_call call;
    if (!bg_origins_find(number, &call))
        collected->lost = "a record came too late to be given to its call";
    return call;
}

static void take_launch(launch *of, bg_collected *collected) {
    if (collected->own && !of->item.is_copy && strstr(of->name, collected->own)) return;
    if (!of->start_ns || of->end_ns < of->start_ns) {
        collected->lost = "work had not ended when its record was taken: synchronise with the "
                          "device before the program ends";
        return;
    }
    bg_noted_call call = call_of(of->call, collected);
    collected->has_graphs |= of->item.is_in_graph;
    of->item.name = name_number(of, call.call == of->call ? call.function : 0);
    uint32_t item = bg_trace_file_intern(BG_BLOCK_ITEM, &of->item, sizeof of->item);
    bg_trace_file_add_span(
        (bg_traced_span){of->start_ns, of->end_ns, item, call.origin, call.delayer});
}

static void take_memory(const CUpti_ActivityMemory3 *memory, bg_collected *collected) {
    CUpti_ActivityMemoryKind kind = memory->memoryKind;
    bg_memory_block block = {memory->address, memory->bytes, .layer = BG_ALLOCATED,
                             .event = BG_RELEASED};
    if (memory->memoryOperationType == CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_ALLOCATION) {
        collected->has_pinned |= kind == CUPTI_ACTIVITY_MEMORY_KIND_PINNED;
        collected->has_managed |= kind == CUPTI_ACTIVITY_MEMORY_KIND_MANAGED;
        if (kind != CUPTI_ACTIVITY_MEMORY_KIND_DEVICE && kind != CUPTI_ACTIVITY_MEMORY_KIND_ARRAY)
            return;
        bg_noted_call call = call_of(memory->correlationId, collected);
        if (call.is_unmapped) return;
        block.event = BG_TAKEN;
        block.origin = call.origin;
    }
    bg_trace_file_add(BG_BLOCK_MEMORY, &block, sizeof block, NULL);
}

void bg_record_take(const CUpti_Activity *record, bg_machine_code *known, bg_collected *collected) {
    launch of = launch_of(record);
    if (of.name) take_launch(&of, collected);
    if (record->kind == CUPTI_ACTIVITY_KIND_MEMORY2) take_memory((const void *)record, collected);
    if (undescribed.count == MOST_UNDESCRIBED) bg_records_describe(known, collected);
}
