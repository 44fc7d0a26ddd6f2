#include "triad_case.h"

#include "triad.h"

#include <stdlib.h>

const triad_mode triad_modes[TRIAD_MODES] = {
    {"pageable", "pageable", TRIAD_MALLOC, .copies = true},
    {"pinned", "pinned", TRIAD_PINNED, .copies = true},
    {"zero-copy", "zero-copy", TRIAD_PINNED, .copies = false},
    {"um", "managed", TRIAD_MANAGED, .copies = false},
    {"um-access", "managed-access", TRIAD_MANAGED, .advises = true},
    {"um-prefetch", "managed-prefetch", TRIAD_MANAGED, .prefetches = true},
    {"um-access-prefetch", "managed-access-prefetch", TRIAD_MANAGED, .advises = true,
     .prefetches = true},
    {"system", "system", TRIAD_MALLOC, .copies = false},
};

enum { A, B, C, ARRAYS };

typedef struct {
    size_t n, bytes;
    int *host[ARRAYS];
    int *device[ARRAYS]; /* only in modes that copy */
} arrays;

/* CUDA 13 names a place with a structure, and CUDA 12 with a device number. */
#if CUDART_VERSION >= 13000
#define ON_DEVICE ((struct cudaMemLocation){cudaMemLocationTypeDevice, 0})
#define ON_HOST ((struct cudaMemLocation){cudaMemLocationTypeHost, 0})
#define PREFETCH(memory, bytes, place, stream) cudaMemPrefetchAsync(memory, bytes, place, 0, stream)
#else
#define ON_DEVICE 0
#define ON_HOST cudaCpuDeviceId
#define PREFETCH cudaMemPrefetchAsync
#endif

static void require(bg_case *c, enum cudaDeviceAttr attribute, const char *ability) {
    int has = 0;
    BG_CUDA(c, cudaDeviceGetAttribute(&has, attribute, 0));
    if (!has) bg_unsupported(c, "the device cannot %s", ability);
}

static bool can_run(bg_case *c, const triad_mode *mode, size_t bytes) {
    if (mode->memory == TRIAD_MANAGED) require(c, cudaDevAttrManagedMemory, "use managed memory");
    if (mode->advises || mode->prefetches)
        require(c, cudaDevAttrConcurrentManagedAccess, "take hints on managed memory");
    if (!mode->copies && mode->memory == TRIAD_PINNED)
        require(c, cudaDevAttrCanMapHostMemory, "map host memory");
    if (!mode->copies && mode->memory == TRIAD_MALLOC)
        require(c, cudaDevAttrPageableMemoryAccess, "read memory from malloc");

    /* Pages that migrate count too: more of them than are free can hang the GPU. */
    size_t free_bytes = 0, total_bytes = 0;
    BG_CUDA(c, cudaMemGetInfo(&free_bytes, &total_bytes));
    if ((mode->copies || mode->memory != TRIAD_PINNED) && bytes > free_bytes / 10 * 9)
        bg_unsupported(c, "needs %zu MiB of device memory, and %zu MiB are free", bytes >> 20,
                       free_bytes >> 20);
    return bg_needs(c, bytes);
}

static int *allocate(bg_case *c, const triad_mode *mode, size_t bytes) {
    void *memory = NULL;
    if (mode->memory == TRIAD_MALLOC) memory = malloc(bytes);
    if (mode->memory == TRIAD_PINNED)
        BG_CUDA(c, cudaHostAlloc(&memory, bytes,
                                 mode->copies ? cudaHostAllocDefault : cudaHostAllocMapped));
    if (mode->memory == TRIAD_MANAGED)
        BG_CUDA(c, cudaMallocManaged(&memory, bytes, cudaMemAttachGlobal));
    if (!memory) bg_fail(c, "out of host memory for %zu bytes", bytes);
    return memory;
}

static void release(bg_case *c, const triad_mode *mode, const arrays *x) {
    for (int k = 0; k < ARRAYS; k++) {
        if (mode->memory == TRIAD_MALLOC) free(x->host[k]);
        if (mode->memory == TRIAD_PINNED) BG_CUDA(c, cudaFreeHost(x->host[k]));
        if (mode->memory == TRIAD_MANAGED) BG_CUDA(c, cudaFree(x->host[k]));
        BG_CUDA(c, cudaFree(x->device[k]));
    }
}

static int b_at(size_t i) {
    return (int)(i & 0xFFFFF);
}

static int c_at(size_t i) {
    return 0x100000 + (int)(i >> 3 & 0xFFFFF);
}

static bool prepare(bg_case *c, const triad_mode *mode, arrays *x) {
    for (int k = 0; k < ARRAYS; k++) {
        x->host[k] = allocate(c, mode, x->bytes);
        if (mode->copies) BG_CUDA(c, cudaMalloc((void **)&x->device[k], x->bytes));
        if (!x->host[k] || !bg_ok(c)) return false;
    }
    for (size_t i = 0; i < x->n; i++) {
        x->host[A][i] = -1;
        x->host[B][i] = b_at(i);
        x->host[C][i] = c_at(i);
    }
    for (int k = 0; k < ARRAYS; k++)
        bg_flush_cpu_caches(x->host[k], x->bytes);
    return true;
}

static void time_spans(bg_case *c, const triad_mode *mode, const arrays *x) {
    cudaStream_t stream = bg_cuda_stream(c);
    if (mode->copies || mode->advises || mode->prefetches) bg_phase(c, "copy");
    for (int k = 0; k < ARRAYS; k++) {
        if (mode->copies && k != A)
            BG_CUDA(c, cudaMemcpyAsync(x->device[k], x->host[k], x->bytes, cudaMemcpyHostToDevice,
                                       stream));
        if (mode->advises)
            BG_CUDA(c, cudaMemAdvise(x->host[k], x->bytes, cudaMemAdviseSetAccessedBy, ON_DEVICE));
        if (mode->prefetches) BG_CUDA(c, PREFETCH(x->host[k], x->bytes, ON_DEVICE, stream));
    }

    bg_phase(c, "kernel");
    int *const *on = mode->copies ? x->device : x->host;
    launch_triad(on[A], on[B], on[C], TRIAD_SCALAR, x->n, stream);

    if (mode->copies || mode->prefetches) bg_phase(c, "copy");
    if (mode->copies)
        BG_CUDA(
            c, cudaMemcpyAsync(x->host[A], x->device[A], x->bytes, cudaMemcpyDeviceToHost, stream));
    if (mode->prefetches) BG_CUDA(c, PREFETCH(x->host[A], x->bytes, ON_HOST, stream));
    bg_phase_end(c);
}

static void expect_result(bg_case *c, const arrays *x) {
    size_t bad = 0, first = 0;
    for (size_t i = 0; i < x->n; i++)
        if (x->host[A][i] != b_at(i) + TRIAD_SCALAR * c_at(i) && !bad++) first = i;
    bg_expect(c, !bad, "element %zu is %d, expected %d; %zu of %zu elements differ", first,
              x->host[A][first], b_at(first) + TRIAD_SCALAR * c_at(first), bad, x->n);
}

void triad_measure(bg_case *c, const triad_mode *mode) {
    size_t n = bg_size(c), bytes = n * sizeof(int);
    if (!can_run(c, mode, ARRAYS * bytes)) return;
    bg_bytes(c, ARRAYS * bytes);
    while (bg_cuda_next(c)) {
        arrays x = {.n = n, .bytes = bytes};
        if (prepare(c, mode, &x)) {
            time_spans(c, mode, &x);
            if (bg_checking(c)) expect_result(c, &x);
        }
        release(c, mode, &x);
    }
}
