#include "code/vendor.h"

#include <string.h>

bool bg_is_vendor_library(const char *path) {
    static const char *const starts[] = {
        "libcublas",   "libcudnn",  "libcufft",    "libcufile",     "libcurand",    "libcusolver",
        "libcusparse", "libcudss",  "libcutensor", "libcustatevec", "libcudadevrt", "libnccl",
        "libnpp",      "libnvblas", "libnvjpeg",   "libnvinfer",    "libnvshmem",   "libnvcomp"};
    for (size_t i = 0; i < BG_COUNT(starts); i++)
        if (strncmp(basename(path), starts[i], strlen(starts[i])) == 0) return true;
    return false;
}

bool bg_is_vendor_cubin(const bg_cubin *cubin) {
    /* Only what a project would not call its own kernels, or pass to them. */
    static const char *const marks[] = {"nvjet_",
                                        "_xmma_",
                                        "cutlass_75_",
                                        "cutlass_80_",
                                        "volta_sgemm_128x",
                                        "ampere_sgemm_128x",
                                        "cublasGemv",
                                        "cublasSplitK",
                                        "cublasTransposeParams",
                                        "cublasAxpyParams",
                                        "cublasDotParams",
                                        "_ZN8cublasLt",
                                        "_ZN5cudnn",
                                        "_ZN8cusparse",
                                        "ncclDevKernel",
                                        "18kernel_arguments_t",
                                        "_Z13gen_sequenced",
                                        "_Z20generate_seed_pseudo"};
    if (cubin->has_lines) return false; /* NVIDIA ships none */
    BG_EACH (function, cubin->functions)
        for (size_t i = 0; i < BG_COUNT(marks); i++)
            if (strstr(function->symbol, marks[i])) return true;
    return false;
}

bool bg_is_device_runtime(const char *symbol) {
    return strstr(symbol, "_cuda_device_runtime_cu_") || strstr(symbol, "cudaCDP");
}
