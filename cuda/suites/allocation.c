/* The allocation suite: the host's time to get device memory and give it back. */
#include <benchgate/cuda.h>

enum { PATTERN_BYTE = 0x5A, SCRATCH_BYTES = 1024 };

static double pattern(const double *unused) {
    (void)unused;
    return PATTERN_BYTE * 0x01010101;
}

static void expect_usable(bg_case *c, void *memory, size_t bytes) {
    if (BG_CUDA(c, cudaMemset(memory, PATTERN_BYTE, bytes)))
        bg_expect_each(c, BG_U32, memory, pattern, bytes / sizeof(uint32_t), bg_exact());
}

static void malloc_free(bg_case *c) {
    size_t bytes = bg_size(c);
    bg_bytes(c, bytes);
    while (bg_cuda_next(c)) {
        void *memory = NULL;
        BG_CUDA(c, cudaMalloc(&memory, bytes));
        if (bg_checking(c)) expect_usable(c, memory, bytes);
        BG_CUDA(c, cudaFree(memory));
    }
}

static void malloc_free_async(bg_case *c) {
    size_t bytes = bg_size(c);
    int has_pools = 0;
    BG_CUDA(c, cudaDeviceGetAttribute(&has_pools, cudaDevAttrMemoryPoolsSupported, 0));
    if (!has_pools) bg_unsupported(c, "the device has no memory pools");
    /* By default the pool gives its memory back whenever the harness waits for the device, and
     * the figure would depend on the size of the harness's batches. */
    cudaMemPool_t pool = NULL;
    uint64_t keep_bytes = UINT64_MAX;
    if (!bg_ok(c) || !BG_CUDA(c, cudaDeviceGetDefaultMemPool(&pool, 0))) return;
    BG_CUDA(c, cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &keep_bytes));
    bg_bytes(c, bytes);
    cudaStream_t stream = bg_cuda_stream(c);
    while (bg_cuda_next(c)) {
        void *memory = NULL;
        if (!BG_CUDA(c, cudaMallocAsync(&memory, bytes, stream))) return;
        if (bg_checking(c)) expect_usable(c, memory, bytes);
        BG_CUDA(c, cudaFreeAsync(memory, stream));
    }
}

/* What a library keeps for each stream. */
typedef struct {
    void *scratch;
} stream_state;

static void *scratch_of(bg_case *c, stream_state *state) {
    if (!state->scratch) BG_CUDA(c, cudaMalloc(&state->scratch, SCRATCH_BYTES));
    return state->scratch;
}

static void scratch_request(bg_case *c) {
    stream_state state = {0};
    bg_bytes(c, SCRATCH_BYTES);
    while (bg_cuda_next(c)) {
        bg_keep(&state);
        void *scratch = scratch_of(c, &state);
        bg_keep(scratch);
        if (!bg_checking(c)) continue;
        expect_usable(c, scratch, SCRATCH_BYTES);
        bg_expect(c, scratch_of(c, &state) == scratch, "the second request got another buffer");
    }
    BG_CUDA(c, cudaFree(state.scratch));
}

static bg_family *add(bg_suite *suite, const char *name, bg_case_fn run) {
    bg_family *family = bg_cuda_add(suite, name, run, BG_WALL);
    bg_cuda_one_queue(family);
    return family;
}

BG_REGISTER(suite) {
    static const size_t sizes[] = {1 << 12, 1 << 16, 1 << 20, 1 << 24, 1 << 28};
    bg_sizes(add(suite, "malloc", malloc_free), sizes, sizeof sizes / sizeof *sizes);
    bg_sizes(add(suite, "malloc-async", malloc_free_async), sizes, sizeof sizes / sizeof *sizes);
    BG_SIZES(add(suite, "scratch", scratch_request), SCRATCH_BYTES);
}
