#include "calls.h"

#include "base/arena.h"

#include <fnmatch.h>
#include <string.h>

enum { MOST_CALLS = 2000, COUNTS = BG_FOR_COUNTS, MEMORY = COUNTS | BG_FOR_MEMORY };

/* Calls are picked by name, since the loaded release may have more than our headers. The first
 * pattern that matches decides. */
static const bg_api patterns[] = {
    {"cu*LaunchHostFunc", BG_DOES_QUEUE, BG_PLAIN, 0},
    {"cuLaunchKernel", BG_DOES_QUEUE, BG_LAUNCHES_FIRST, MEMORY | BG_FOR_HANDLES},
    {"cuLaunchCooperativeKernel", BG_DOES_QUEUE, BG_LAUNCHES_FIRST, MEMORY | BG_FOR_HANDLES},
    {"cuLaunchKernelEx", BG_DOES_QUEUE, BG_LAUNCHES_EXTENDED, MEMORY | BG_FOR_HANDLES},
    {"cudaLaunch*", BG_DOES_QUEUE, BG_LAUNCHES, MEMORY},
    {"cu*GraphLaunch", BG_DOES_GRAPH_LAUNCH, BG_PLAIN, COUNTS},
    {"cu*GraphConditionalHandleCreate", BG_DOES_BUILD, BG_MAKES_CONDITION, BG_FOR_SET_UP},
    {"cuGraphInstantiateWithFlags", BG_DOES_BUILD, BG_BUILDS_WITH_FLAGS, COUNTS | BG_FOR_SET_UP},
    {"cuGraphInstantiateWithParams", BG_DOES_BUILD, BG_BUILDS_WITH_PARAMETERS,
     COUNTS | BG_FOR_SET_UP},
    {"cu*GraphInstantiate*", BG_DOES_BUILD, BG_PLAIN, COUNTS},
    {"cu*GraphExecUpdate", BG_DOES_BUILD, BG_PLAIN, COUNTS},
    {"cu*Graph*", BG_DOES_QUEUE, BG_PLAIN, 0},
    {"cu*Memset*", BG_DOES_QUEUE, BG_PLAIN, COUNTS},
    {"cuMemcpyHtoDAsync", BG_DOES_QUEUE, BG_UPLOADS, COUNTS},
    {"cuMemcpyDtoHAsync", BG_DOES_QUEUE, BG_DOWNLOADS, COUNTS},
    {"cu*Memcpy*Async", BG_DOES_QUEUE, BG_PLAIN, COUNTS},
    {"cu*Memcpy*", BG_DOES_BLOCKING_COPY, BG_PLAIN, COUNTS},
    {"cu*Synchronize", BG_DOES_WAIT, BG_PLAIN, COUNTS},
    {"cu*StreamQuery", BG_DOES_POLL, BG_PLAIN, COUNTS},
    {"cu*EventQuery", BG_DOES_POLL, BG_PLAIN, COUNTS},
    {"cu*FreeAsync", BG_DOES_QUEUE, BG_PLAIN, 0},
    {"cudaFree*", BG_DOES_FREE, BG_PLAIN, COUNTS},
    {"cuMemFree*", BG_DOES_FREE, BG_PLAIN, COUNTS},
    {"cu*llocHost", BG_DOES_PIN, BG_PLAIN, COUNTS},
    {"cu*HostAlloc", BG_DOES_PIN, BG_PLAIN, COUNTS},
    {"cu*HostRegister", BG_DOES_PIN, BG_PLAIN, COUNTS},
    {"cudaMalloc*", BG_DOES_ALLOCATE, BG_PLAIN, MEMORY},
    {"cuMemAlloc*", BG_DOES_ALLOCATE, BG_PLAIN, MEMORY},
    {"cuMemCreate", BG_DOES_ALLOCATE, BG_CREATES, MEMORY},
    {"cuArray*Create", BG_DOES_ALLOCATE, BG_PLAIN, MEMORY},
    {"cuMemMap", BG_DOES_LEND, BG_MAPS, MEMORY},
    {"cuMemUnmap", BG_DOES_LEND, BG_UNMAPS, MEMORY},
    {"cuModuleGetFunction", BG_DOES_COMPILE, BG_GETS_FUNCTION, BG_FOR_SET_UP},
    {"cuModuleLoad*", BG_DOES_COMPILE, BG_PLAIN, COUNTS},
    {"cuLinkComplete", BG_DOES_COMPILE, BG_PLAIN, COUNTS},
    {"cuLibraryLoadData", BG_DOES_COMPILE, BG_LOADS_LIBRARY, COUNTS},
    {"cu*LibraryLoad*", BG_DOES_COMPILE, BG_PLAIN, COUNTS},
    {"cudaGetDeviceProperties", BG_DOES_QUERY, BG_PLAIN, COUNTS},
    {"cuDeviceGetProperties", BG_DOES_QUERY, BG_PLAIN, COUNTS},
    {"cu*MemGetInfo", BG_DOES_QUERY, BG_PLAIN, COUNTS},
    {"cu*DeviceGetAttribute", BG_DOES_QUERY, BG_GETS_ATTRIBUTE, COUNTS}};

static const CUpti_CallbackDomain domains[] = {CUPTI_CB_DOMAIN_DRIVER_API,
                                               CUPTI_CB_DOMAIN_RUNTIME_API};
static bg_api apis[BG_COUNT(domains)][MOST_CALLS];

static bg_api api_named(const char *full_name) {
    full_name += strspn(full_name, "_");
    char name[sizeof patterns->name];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(full_name, "_"), full_name);
    for (size_t i = 0; i < BG_COUNT(patterns); i++) {
        if (fnmatch(patterns[i].name, name, 0) != 0) continue;
        bg_api api = patterns[i];
        memcpy(api.name, name, sizeof name);
        return api;
    }
    return (bg_api){0};
}

void bg_calls_follow(const bg_cupti *cupti, unsigned reasons) {
    static bool has_names;
    for (size_t i = 0; i < BG_COUNT(domains); i++)
        for (uint32_t id = 1; id < MOST_CALLS; id++) {
            const char *name = NULL;
            if (!has_names && cupti->GetCallbackName(domains[i], id, &name) == CUPTI_SUCCESS &&
                name)
                apis[i][id] = api_named(name);
            if (apis[i][id].reasons)
                cupti->EnableCallback((apis[i][id].reasons & reasons) != 0, cupti->subscriber,
                                      domains[i], id);
        }
    has_names = true;
}

const bg_api *bg_api_of(CUpti_CallbackDomain domain, CUpti_CallbackId id) {
    const bg_api *api = id < MOST_CALLS ? &apis[domain != domains[0]][id] : NULL;
    return api && api->reasons ? api : NULL;
}

/* The driver asks the card for these each time. The runtime numbers them alike. */
static bool is_slow_attribute(CUdevice_attribute attribute) {
    return attribute == CU_DEVICE_ATTRIBUTE_CLOCK_RATE ||
           attribute == CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE ||
           attribute == CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT ||
           attribute == CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO;
}

bool bg_call_counts(const bg_api *api, const CUpti_CallbackData *call) {
    const cuDeviceGetAttribute_params *query = call->functionParams;
    const cuLibraryLoadData_params *load = call->functionParams;
    if (api->detail == BG_GETS_ATTRIBUTE) return is_slow_attribute(query->attrib);
    /* With options the runtime loads the program's own files, and a new file is no compiling. */
    if (api->detail == BG_LOADS_LIBRARY) return !load->numLibraryOptions;
    return api->reasons & BG_FOR_COUNTS;
}

uint64_t bg_call_function(const bg_api *api, const CUpti_CallbackData *call) {
    const cuLaunchKernelEx_params *extended = call->functionParams;
    const CUfunction *first = call->functionParams;
    if (api->detail == BG_LAUNCHES_EXTENDED) return (uintptr_t)extended->f;
    return api->detail == BG_LAUNCHES_FIRST ? (uintptr_t)*first : 0;
}

uint64_t bg_call_copy(const bg_api *api, const CUpti_CallbackData *call) {
    const cuMemcpyHtoDAsync_v2_params *copy = call->functionParams; /* the way back is alike */
    bool to_host = api->detail == BG_DOWNLOADS;
    return to_host || api->detail == BG_UPLOADS ? bg_copy_key(to_host, copy->ByteCount) : 0;
}

const char *bg_call_hides_work(const bg_api *api, const CUpti_CallbackData *call) {
    const cuGraphInstantiateWithFlags_params *plain = call->functionParams;
    const cuGraphInstantiateWithParams_params *full = call->functionParams;
    uint64_t flags = api->detail == BG_BUILDS_WITH_FLAGS        ? plain->flags
                     : api->detail == BG_BUILDS_WITH_PARAMETERS ? full->instantiateParams->flags
                                                                : 0;
    if (flags & CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH)
        return "a graph can be launched from the device, which CUPTI does not record";
    if (api->detail == BG_MAKES_CONDITION)
        return "a graph has a conditional node, whose body CUPTI may not record each time it runs";
    return NULL;
}
