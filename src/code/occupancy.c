#include "code/occupancy.h"

#include "code/traits.h"

#ifdef BG_HAS_OCCUPANCY
#include <cuda_occupancy.h>
#include <math.h>

const bool bg_knows_occupancy = true;

/* What the header must be told of a device. An entry holds up to the next one. */
static cudaOccDeviceProp device_of(unsigned architecture) {
    static const struct {
        unsigned architecture, threads, shared_kib;
    } limits[] = {{0, 2048, 96},    {75, 1024, 64},   {80, 2048, 164}, {86, 1536, 100},
                  {87, 1536, 164},  {88, 1536, 100},  {90, 2048, 228}, {101, 1536, 228},
                  {103, 2048, 228}, {110, 1536, 228}, {120, 1536, 100}};
    size_t i = BG_COUNT(limits) - 1;
    while (limits[i].architecture > architecture)
        i--;
    size_t shared = (size_t)limits[i].shared_kib << 10, reserved = architecture >= 80 ? 1024 : 0;
    return (cudaOccDeviceProp){.computeMajor = (int)architecture / 10,
                               .computeMinor = (int)architecture % 10,
                               .maxThreadsPerBlock = 1024,
                               .maxThreadsPerMultiprocessor = (int)limits[i].threads,
                               .regsPerBlock = 1 << 16,
                               .regsPerMultiprocessor = 1 << 16,
                               .warpSize = 32,
                               .sharedMemPerBlock = shared - reserved,
                               .sharedMemPerMultiprocessor = shared,
                               .numSms = 1,
                               .sharedMemPerBlockOptin = shared - reserved,
                               .reservedSharedMemPerBlock = reserved};
}

bool bg_add_occupancy(bg_arena *arena, bg_kernel *kernel, unsigned architecture, unsigned threads) {
    cudaOccDeviceProp device = device_of(architecture);
    cudaOccFuncAttributes function = {.maxThreadsPerBlock = 1024,
                                      .numRegs = (int)(kernel->registers & 0xffff),
                                      .sharedSizeBytes = kernel->shared_bytes,
                                      .numBlockBarriers = 1};
    cudaOccDeviceState state = {CACHE_PREFER_NONE, SHAREDMEM_CARVEOUT_DEFAULT};
    cudaOccResult result;
    if (threads > 1024 ||
        cudaOccMaxActiveBlocksPerMultiprocessor(&result, &device, &function, &state, (int)threads,
                                                0) != CUDA_OCC_SUCCESS)
        return false;
    double resident = result.activeBlocksPerMultiprocessor * ceil(threads / 32.0) * 32;
    bool is_limited = !(result.limitingFactors & OCC_LIMIT_WARPS);
    const double values[BG_TRAITS] = {
        [BG_BLOCK_THREADS] = threads,
        [BG_OCCUPANCY] = round(1e5 * resident / device.maxThreadsPerMultiprocessor) / 1e3,
        [BG_LIMITED_BY_REGISTERS] = is_limited && result.limitingFactors & OCC_LIMIT_REGISTERS,
        [BG_LIMITED_BY_SHARED] = is_limited && result.limitingFactors & OCC_LIMIT_SHARED_MEMORY};
    for (bg_trait_id id = BG_CLASSES; id < BG_TRAITS; id++)
        if (values[id] > 0)
            *BG_PUSH(arena, kernel->traits) = (bg_trait){bg_trait_names[id], values[id], NULL};
    return true;
}
#else
const bool bg_knows_occupancy = false;

bool bg_add_occupancy(bg_arena *arena, bg_kernel *kernel, unsigned architecture, unsigned threads) {
    (void)arena, (void)kernel, (void)architecture, (void)threads;
    return false;
}
#endif
