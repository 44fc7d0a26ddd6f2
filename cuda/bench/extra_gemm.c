/* Half-precision GEMMs for bench/turns.py, apart because cuBLAS is slow to load. */
#include "extra_work.h"
#include "library.h"

#include <benchgate/cuda.h>
#include <cublas_v2.h>

static void destroy_handle(void *handle) {
    cublasDestroy(handle);
}

/* cuBLAS works through K in steps of 64, so 1% becomes 1.6% of 4096 and 0.8% of 8192. */
static void gemm(bg_case *c) {
    enum { CHECKED_COLUMNS = 8, HALF_BYTES = 2 };
    size_t n = bg_size(c), k = with_extra(n, 64);
    const void *a = bg_cuda_random(c, BG_F16, n * k);
    const void *b = bg_cuda_random(c, BG_F16, k * n);
    void *out = bg_cuda_output(c, n * n * HALF_BYTES);
    void *want = bg_cuda_alloc(c, n * CHECKED_COLUMNS * HALF_BYTES);
    cublasHandle_t blas = NULL;
    if (!bg_ok(c)) return;
    cublasStatus_t status = cublasCreate(&blas);
    if (!status) bg_defer(c, destroy_handle, blas);
    if (!status) status = cublasSetStream(blas, bg_cuda_stream(c));
    lib_gemm_reference(BG_F16, want, a, b, n, CHECKED_COLUMNS, k, bg_cuda_stream(c));
    const float one = 1, zero = 0;
    while (!status && bg_cuda_next(c)) {
        status = cublasGemmEx(blas, CUBLAS_OP_N, CUBLAS_OP_N, (int)n, (int)n, (int)k, &one, a,
                              CUDA_R_16F, (int)n, b, CUDA_R_16F, (int)k, &zero, out, CUDA_R_16F,
                              (int)n, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
        if (!status && bg_checking(c))
            bg_expect_close(c, BG_F16, out, want, n * CHECKED_COLUMNS, bg_normwise(1e-3));
    }
    if (status) bg_fail(c, "cuBLAS: %s", cublasGetStatusString(status));
}

BG_REGISTER(suite) {
    BG_SIZES(bg_cuda_add(suite, "gemm", gemm, BG_GRAPH), 4096, 8192);
}
