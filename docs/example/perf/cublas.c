/* A case for a library call that works in place. */
#include <benchgate/cuda.h>
#include <cublas_v2.h>

static double want(const double *in) {
    return 2 * in[0] + in[1];
}

static void axpy(bg_case *c) {
    size_t n = bg_size(c);
    const float a = 2, *x = bg_cuda_random_f32(c, n);
    float *y = bg_cuda_random_f32(c, n);
    bg_cuda_in_place(c, y, n * sizeof *y);
    bg_bytes(c, 3 * n * sizeof *y);
    cublasHandle_t blas = NULL;
    if (cublasCreate(&blas) || cublasSetStream(blas, bg_cuda_stream(c)))
        bg_fail(c, "cuBLAS did not start");
    while (bg_cuda_next(c)) {
        if (cublasSaxpy(blas, (int)n, &a, x, 1, y, 1)) bg_fail(c, "cublasSaxpy failed");
        if (bg_checking(c)) bg_expect_each(c, BG_F32, y, want, n, bg_close(1e-6));
    }
    if (blas) cublasDestroy(blas);
}

BG_REGISTER(suite) {
    BG_SIZES(bg_cuda_add(suite, "cublas/axpy", axpy, BG_GRAPH), 1 << 24);
}
