/* The allocator tells PyTorch's profiler of each block, through a function of another library. A
 * block can be up to a megabyte larger than was asked for, depending on what earlier tests left in
 * the cache. So the size comes from the allocator's own allocate(). */
#include "torch_pool.h"

#include "imports.h"

#include <dlfcn.h>
#include <stdbool.h>
#include <stddef.h>

#define REPORT "_ZN3c1027reportMemoryUsageToProfilerEPvlmmNS_6DeviceE"
#define ALLOCATOR "_ZN3c104cuda20CUDACachingAllocator9allocatorE"

enum { ALLOCATE_SLOT = 2, CUDA_DEVICE = 1 }; /* after the two destructors; c10::DeviceType */

typedef struct {
    int8_t type, index;
} torch_device;

typedef struct {
    void *members[4];
} data_pointer;

static void (*listener)(uint64_t address, uint64_t bytes);
static void (*report)(void *, int64_t, size_t, size_t, torch_device);
static data_pointer (*allocate)(void *allocator, size_t bytes);
static _Thread_local size_t asked_bytes;

static data_pointer on_allocate(void *allocator, size_t bytes) {
    asked_bytes = bytes;
    return allocate(allocator, bytes);
}

static void on_report(void *address, int64_t bytes, size_t allocated, size_t reserved,
                      torch_device device) {
    report(address, bytes, allocated, reserved, device);
    if (device.type != CUDA_DEVICE) return;
    uint64_t taken = bytes > 0 ? (uint64_t)bytes : 0;
    listener((uintptr_t)address, asked_bytes && asked_bytes < taken ? asked_bytes : taken);
    if (taken) asked_bytes = 0;
}

void bg_torch_pool_follow(void (*note)(uint64_t address, uint64_t bytes)) {
    void *library = report ? NULL : dlopen("libc10_cuda.so", RTLD_LAZY | RTLD_NOLOAD);
    bg_function **const *allocator = library ? dlsym(library, ALLOCATOR) : NULL;
    if (!allocator || !*allocator || !(*(void **)&report = dlsym(library, REPORT))) return;
    listener = note;
    bg_redirect_imports(REPORT, (bg_function)on_report);
    bg_function *slot = **allocator + ALLOCATE_SLOT;
    allocate = (__typeof__(allocate))*slot;
    bg_redirect_slot(slot, (bg_function)on_allocate);
}
