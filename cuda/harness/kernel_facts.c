/* Facts about the kernels of a captured pass. They come from the driver, because the runtime
 * knows nothing of kernels that a library such as cuBLAS loaded. */
#include "device.h"

#include "base/text.h"

#include <cuda.h>
#include <dlfcn.h>
#include <stdlib.h>

enum { MAX_KERNELS = 8 };

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the C++ ABI's demangler, which has no C header */
char *__cxa_demangle(const char *name, char *buffer, size_t *length, int *status);

/* Looked up at run time, so that suites start, and list their cases, with no driver. */
typedef struct {
    CUresult (*parameters)(CUgraphNode, CUDA_KERNEL_NODE_PARAMS *);
    CUresult (*function_of)(CUfunction *, CUkernel);
    CUresult (*attribute)(int *, CUfunction_attribute, CUfunction);
    CUresult (*name)(const char **, CUfunction); /* from CUDA 12.3 */
} driver_calls;

static bool find_calls(driver_calls *calls) {
    void *driver = dlopen("libcuda.so.1", RTLD_LAZY | RTLD_NOLOAD);
    if (!driver) return false;
    *(void **)&calls->parameters = dlsym(driver, "cuGraphKernelNodeGetParams_v2");
    *(void **)&calls->function_of = dlsym(driver, "cuKernelGetFunction");
    *(void **)&calls->attribute = dlsym(driver, "cuFuncGetAttribute");
    *(void **)&calls->name = dlsym(driver, "cuFuncGetName");
    dlclose(driver);
    return calls->parameters && calls->function_of && calls->attribute;
}

/* The first kernel's facts have plain names; later ones' end in ".2", ".3". */
static void note(bg_case *c, size_t ordinal, const char *name, const char *value) {
    if (ordinal > 1) name = bg_format(&c->arena, "%s.%zu", name, ordinal);
    bg_facts_set(&c->arena, &c->run.facts, name, value);
}

static unsigned attribute(const driver_calls *calls, CUfunction function,
                          CUfunction_attribute which) {
    int value = 0;
    return calls->attribute(&value, which, function) == CUDA_SUCCESS ? (unsigned)value : 0;
}

static void note_kernel(bg_case *c, const driver_calls *calls, const CUDA_KERNEL_NODE_PARAMS *k,
                        size_t ordinal) {
    bg_arena *arena = &c->arena;
    const char *name = NULL;
    if (calls->name && calls->name(&name, k->func) == CUDA_SUCCESS) {
        char *readable = __cxa_demangle(name, NULL, NULL, NULL);
        note(c, ordinal, "kernel", bg_format(arena, "%.240s", readable ? readable : name));
        free(readable);
    }
    note(c, ordinal, "grid", bg_format(arena, "%ux%ux%u", k->gridDimX, k->gridDimY, k->gridDimZ));
    note(c, ordinal, "block",
         bg_format(arena, "%ux%ux%u", k->blockDimX, k->blockDimY, k->blockDimZ));
    unsigned registers = attribute(calls, k->func, CU_FUNC_ATTRIBUTE_NUM_REGS);
    unsigned shared_bytes = attribute(calls, k->func, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES);
    unsigned local_bytes = attribute(calls, k->func, CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES);
    note(c, ordinal, "registers", bg_format(arena, "%u", registers));
    note(c, ordinal, "shared-bytes", bg_format(arena, "%u", shared_bytes + k->sharedMemBytes));
    note(c, ordinal, "local-bytes", bg_format(arena, "%u", local_bytes));
}

void bg_note_kernels(bg_case *c, const cudaGraphNode_t *nodes, size_t count) {
    note(c, 1, "launches", bg_format(&c->arena, "%zu", count));
    driver_calls calls;
    if (!find_calls(&calls)) return;
    CUfunction seen[MAX_KERNELS];
    size_t distinct = 0;
    for (size_t i = 0; i < count && distinct < MAX_KERNELS; i++) {
        enum cudaGraphNodeType type = cudaGraphNodeTypeEmpty;
        CUDA_KERNEL_NODE_PARAMS kernel = {0};
        if (!BG_CUDA(c, cudaGraphNodeGetType(nodes[i], &type)) || type != cudaGraphNodeTypeKernel ||
            calls.parameters(nodes[i], &kernel) != CUDA_SUCCESS ||
            (!kernel.func && calls.function_of(&kernel.func, kernel.kern) != CUDA_SUCCESS))
            continue;
        size_t at = 0;
        while (at < distinct && seen[at] != kernel.func)
            at++;
        if (at < distinct) continue;
        seen[distinct++] = kernel.func;
        note_kernel(c, &calls, &kernel, distinct);
    }
}
