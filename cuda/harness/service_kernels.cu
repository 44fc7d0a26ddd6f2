#include "service_kernels.h"

namespace {

constexpr unsigned THREADS = 256, BLOCKS = 2048;

/* Longer than the timer's step on any card, and shorter than another process's time slice. */
constexpr uint64_t GAP_NS = 100000;

__device__ uint64_t now_ns() {
    uint64_t ns = 0;
    asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(ns));
    return ns;
}

__global__ void hold(bg_signals *signals, unsigned ticket, uint64_t limit_ns) {
    uint64_t start_ns = now_ns();
    while (signals->released < ticket) {
        if (now_ns() - start_ns <= limit_ns) continue;
        signals->timed_out = 1;
        return;
    }
}

__global__ void watch(bg_signals *signals, uint64_t span_ns) {
    uint64_t start_ns = now_ns(), last_ns = start_ns, lost_ns = 0;
    long long start_cycles = clock64();
    while (last_ns - start_ns < span_ns) {
        uint64_t next_ns = now_ns();
        if (next_ns > last_ns + GAP_NS) lost_ns += next_ns - last_ns;
        last_ns = next_ns;
    }
    signals->watched.cycles = static_cast<uint64_t>(clock64() - start_cycles);
    signals->watched.ns = last_ns - start_ns;
    signals->lost_ns = lost_ns;
}

__global__ void benchgate_stamp(bg_stamp *stamps) {
    unsigned sm = 0;
    asm volatile("mov.u32 %0, %%smid;" : "=r"(sm));
    uint64_t ns = now_ns(), cycles = static_cast<uint64_t>(clock64());
    if (sm >= BG_MAX_SMS) return;
    stamps[sm].ns = ns;
    stamps[sm].cycles = cycles;
}

__global__ void empty() {}

__global__ void scan(bg_signals *signals, const uint8_t *data, const uint8_t *saved, size_t bytes) {
    bool changed = false;
    for (size_t i = blockIdx.x * THREADS + threadIdx.x; i < bytes; i += size_t{BLOCKS} * THREADS)
        changed |= data[i] != (saved ? saved[i] : 0xFF);
    if (__syncthreads_or(changed) && threadIdx.x == 0) signals->changed = 1;
}

} // namespace

cudaError_t bg_load_service_kernels(void) {
    cudaFuncAttributes unused{};
    cudaError_t status = cudaFuncGetAttributes(&unused, scan);
    return status == cudaSuccess ? cudaFuncGetAttributes(&unused, benchgate_stamp) : status;
}

cudaError_t bg_launch_hold(bg_signals *signals, unsigned ticket, uint64_t limit_ns,
                           cudaStream_t stream) {
    hold<<<1, 1, 0, stream>>>(signals, ticket, limit_ns);
    return cudaGetLastError();
}

cudaError_t bg_launch_watch(bg_signals *signals, uint64_t span_ns, cudaStream_t stream) {
    watch<<<1, 1, 0, stream>>>(signals, span_ns);
    return cudaGetLastError();
}

cudaError_t bg_launch_stamp(bg_stamp *stamps, unsigned sms, cudaStream_t stream) {
    benchgate_stamp<<<sms, 1, 0, stream>>>(stamps);
    return cudaGetLastError();
}

cudaError_t bg_launch_empty(cudaStream_t stream) {
    empty<<<1, 1, 0, stream>>>();
    return cudaGetLastError();
}

cudaError_t bg_launch_scan(bg_signals *signals, const void *data, const void *saved, size_t bytes,
                           cudaStream_t stream) {
    scan<<<BLOCKS, THREADS, 0, stream>>>(signals, static_cast<const uint8_t *>(data),
                                         static_cast<const uint8_t *>(saved), bytes);
    return cudaGetLastError();
}
