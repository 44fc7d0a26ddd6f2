/* A Google Benchmark program as teams have them: one kernel between CUDA events. EXTRA_PERCENT
 * makes the kernel do that much more work. */
#include "elementwise.h"

#include <benchmark/benchmark.h>

#include <cstdlib>

namespace {

void add(benchmark::State &state) {
    const char *extra = std::getenv("EXTRA_PERCENT");
    auto n = static_cast<size_t>(state.range(0));
    size_t work = n + n * (extra ? std::strtoul(extra, nullptr, 10) : 0) / 100;
    void *memory = nullptr;
    cudaEvent_t start = nullptr, stop = nullptr;
    if (cudaMalloc(&memory, 6 * n * sizeof(float)) ||
        cudaMemset(memory, 1, 6 * n * sizeof(float)) || cudaEventCreate(&start) ||
        cudaEventCreate(&stop))
        state.SkipWithError(cudaGetErrorString(cudaGetLastError()));
    auto *x = static_cast<float *>(memory);
    while (state.KeepRunning()) {
        ew_call call{EW_ADD, BG_F32, x, {x + 2 * n, x + 4 * n, nullptr}, work, nullptr};
        float ms = 0;
        cudaEventRecord(start, nullptr);
        ew_vector(&call);
        cudaEventRecord(stop, nullptr);
        if (cudaEventSynchronize(stop) || cudaEventElapsedTime(&ms, start, stop)) std::abort();
        state.SetIterationTime(ms / 1e3);
    }
    state.SetBytesProcessed(state.iterations() * state.range(0) * 3 * int64_t{sizeof(float)});
    cudaFree(memory);
}

} // namespace

BENCHMARK(add)->Arg(1 << 16)->Arg(1 << 22)->Arg(1 << 26)->UseManualTime();
BENCHMARK_MAIN();
