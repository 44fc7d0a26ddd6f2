/* Compute-bound work over a product of parameters, with its reference on the device. */
#include "library.h"

#include <benchgate/cuda.h>
#include <cublas_v2.h>

static bool blas_ok(bg_case *c, cublasStatus_t status) {
    if (status != CUBLAS_STATUS_SUCCESS) bg_fail(c, "cuBLAS: %s", cublasGetStatusString(status));
    return bg_ok(c);
}

static void destroy_handle(void *handle) {
    cublasDestroy((cublasHandle_t)handle);
}

static void gemm(bg_case *c) {
    size_t m = (size_t)bg_int(c, "M"), n = (size_t)bg_int(c, "N"), k = (size_t)bg_int(c, "K");
    bg_type type = bg_type_of(c, "type");
    cudaDataType format = type == BG_F16 ? CUDA_R_16F : CUDA_R_32F;
    cublasComputeType_t compute = *(const cublasComputeType_t *)bg_user(c);
    void *a = bg_cuda_random(c, type, m * k);
    void *b = bg_cuda_random(c, type, k * n);
    void *out = bg_cuda_output(c, m * n * bg_type_bytes(type));
    void *want = bg_cuda_alloc(c, m * n * bg_type_bytes(type));
    cublasHandle_t blas = NULL;
    if (!bg_ok(c) || !blas_ok(c, cublasCreate(&blas))) return;
    bg_defer(c, destroy_handle, blas);
    blas_ok(c, cublasSetStream(blas, bg_cuda_stream(c)));
    lib_gemm_reference(type, want, a, b, m, n, k, bg_cuda_stream(c));
    bg_flops(c, 2.0 * (double)(m * n * k));
    const float one = 1, zero = 0;
    while (bg_cuda_next(c)) {
        blas_ok(c, cublasGemmEx(blas, CUBLAS_OP_N, CUBLAS_OP_N, (int)m, (int)n, (int)k, &one, a,
                                format, (int)m, b, format, (int)k, &zero, out, format, (int)m,
                                compute, CUBLAS_GEMM_DEFAULT));
        if (bg_checking(c))
            bg_expect_close(c, type, out, want, m * n, bg_normwise(type == BG_F16 ? 1e-3 : 1e-5));
    }
}

BG_REGISTER(suite) {
    static const cublasComputeType_t compute = CUBLAS_COMPUTE_32F;
    bg_family *family = bg_cuda_add(suite, "gemm", gemm, BG_GRAPH);
    BG_INTS(family, "M", 4096);
    BG_INTS(family, "N", 4096);
    BG_INTS(family, "K", 4096);
    BG_TYPES(family, "type", BG_F16, BG_F32);
    bg_with(family, &compute);
}
