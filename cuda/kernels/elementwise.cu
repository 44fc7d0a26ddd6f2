#include "expressions.cuh"

#include <algorithm>

namespace {

constexpr int WARP = 32;
constexpr size_t LONG_ARRAY = 1 << 22;

/* Memory serves best with a certain number of bytes in flight, and the shapes aim at that. A kernel
 * that would have too many works with fewer THREADS than its BLOCK, whose others end at once. One
 * that would have too few asks L2 to PREFETCH the tiles of later blocks. With BURST, a block stores
 * its tile all at once, which keeps memory's accesses in order. */
template <int THREADS_, int DEPTH_, bool PREFETCH_ = false, bool BURST_ = false,
          int BLOCK_ = THREADS_>
struct Shape {
    static constexpr int THREADS = THREADS_, DEPTH = DEPTH_, BLOCK = BLOCK_;
    static constexpr bool PREFETCH = PREFETCH_, BURST = BURST_;
};

constexpr size_t PREFETCH_BYTES = 4 << 20; /* how far ahead, over all inputs */

template <class T, int WIDTH> struct alignas(sizeof(T) * WIDTH) Pack { T at[WIDTH]; };

template <class T> struct Arrays {
    T *out;
    const T *in[3];
};

template <class Op, class T> __device__ T apply(T a, T b, T c) {
    if constexpr (Op::inputs == 1)
        return Op{}(a);
    else if constexpr (Op::inputs == 2)
        return Op{}(a, b);
    else
        return Op{}(a, b, c);
}

/* A warp that loads single halves asks for only 64 bytes, so L2 is told to fetch their neighbours.
 */
template <class P> __device__ P load(const P *from) {
#if __CUDA_ARCH__ >= 800
    if constexpr (sizeof(P) == 2) {
        P pack;
        asm("ld.global.nc.L2::256B.u16 %0, [%1];"
            : "=h"(reinterpret_cast<uint16_t &>(pack))
            : "l"(from));
        return pack;
    } else
#endif
        return *from;
}

/* Both the address and the size must be multiples of 16 bytes. */
template <size_t BYTES> __device__ void prefetch([[maybe_unused]] const void *from) {
#if __CUDA_ARCH__ >= 900
    asm volatile("cp.async.bulk.prefetch.L2.global [%0], %1;" ::"l"(
                     reinterpret_cast<uintptr_t>(from) / 16 * 16),
                 "n"(BYTES));
#endif
}

/* Each block takes one tile, each warp one stretch of it, and each thread DEPTH packs of WIDTH
 * elements, all loaded before the first is stored. The last, partial tile goes one by one. */
template <class Op, class T, int WIDTH, class S>
__global__ void __launch_bounds__(S::BLOCK) transform(Arrays<T> arrays, size_t n) {
    constexpr int THREADS = S::THREADS, DEPTH = S::DEPTH;
    if (threadIdx.x >= THREADS) return;
    using P = Pack<T, WIDTH>;
    constexpr size_t TILE = size_t{THREADS} * WIDTH * DEPTH;
    size_t first = blockIdx.x * TILE;
    /* A tile that divides no power of two is often partial, and is then cut between packs. */
    constexpr bool BY_PACK = (TILE & (TILE - 1)) != 0;
    static_assert(!BY_PACK || DEPTH == 1);
    if (first + (BY_PACK ? (threadIdx.x + 1) * WIDTH : TILE) > n) {
        /* NOLINTNEXTLINE(bugprone-branch-clone): WIDTH is 1 only in the scalar kernels */
        size_t start = first + threadIdx.x * (BY_PACK ? WIDTH : 1);
#pragma unroll 1
        for (size_t i = start; i < n; i += BY_PACK ? 1 : THREADS) {
            T x[3] = {};
            for (int k = 0; k < Op::inputs; k++)
                x[k] = arrays.in[k][i];
            arrays.out[i] = apply<Op>(x[0], x[1], x[2]);
        }
        return;
    }
    constexpr size_t AHEAD = PREFETCH_BYTES / Op::inputs / sizeof(T) / TILE * TILE;
    if (S::PREFETCH && threadIdx.x == 0 && first + AHEAD + TILE <= n)
        for (int k = 0; k < Op::inputs; k++)
            prefetch<TILE * sizeof(T)>(arrays.in[k] + first + AHEAD);
    unsigned mine = threadIdx.x / WARP * WARP * DEPTH + threadIdx.x % WARP;
    P x[DEPTH][3] = {};
#pragma unroll
    for (int d = 0; d < DEPTH; d++)
        for (int k = 0; k < Op::inputs; k++)
            x[d][k] = load(reinterpret_cast<const P *>(arrays.in[k] + first) + mine + d * WARP);
#pragma unroll
    for (int d = 0; d < DEPTH; d++) {
        P result;
        for (int w = 0; w < WIDTH; w++)
            result.at[w] = apply<Op>(x[d][0].at[w], x[d][1].at[w], x[d][2].at[w]);
        if constexpr (S::BURST) __syncthreads();
        (reinterpret_cast<P *>(arrays.out + first) + mine)[d * WARP] = result;
    }
}

template <class Op, class T, int WIDTH, class S> void launch(const ew_call *call) {
    constexpr size_t TILE = size_t{S::THREADS} * WIDTH * S::DEPTH;
    Arrays<T> arrays{static_cast<T *>(call->out), {}};
    for (int k = 0; k < Op::inputs; k++)
        arrays.in[k] = static_cast<const T *>(call->in[k]);
    auto blocks = static_cast<unsigned>((call->n + TILE - 1) / TILE);
    if (blocks) transform<Op, T, WIDTH, S><<<blocks, S::BLOCK, 0, call->stream>>>(arrays, call->n);
}

__global__ void add_float4(float *out, const float *a, const float *b, size_t n) {
    size_t thread = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    for (size_t i = thread; i < n / 4; i += size_t{gridDim.x} * blockDim.x) {
        float4 x = reinterpret_cast<const float4 *>(a)[i],
               y = reinterpret_cast<const float4 *>(b)[i];
        reinterpret_cast<float4 *>(out)[i] =
            make_float4(x.x + y.x, x.y + y.y, x.z + y.z, x.w + y.w);
    }
    size_t tail = n / 4 * 4 + thread;
    if (tail < n) out[tail] = a[tail] + b[tail];
}

bool aligned(const ew_call *call) {
    auto bits = reinterpret_cast<uintptr_t>(call->out);
    for (const void *in : call->in)
        bits |= reinterpret_cast<uintptr_t>(in);
    return bits % 16 == 0;
}

/* Of the current device, or 0. A failure stays as the last error, which the caller reads after any
 * launch. */
int attribute(cudaDeviceAttr which) {
    int device = 0, value = 0;
    if (cudaGetDevice(&device) == cudaSuccess) cudaDeviceGetAttribute(&value, which, device);
    return value;
}

/* Each SM's share of the memory's peak is 25 GB/s on an H100, and 36 on an H200. Asking for the
 * clock is slow, so the first device that is used answers for all. */
bool has_fast_memory() {
    static const bool is_fast = 2e3 * attribute(cudaDevAttrMemoryClockRate) *
                                    attribute(cudaDevAttrGlobalMemoryBusWidth) / 8 >
                                30e9 * attribute(cudaDevAttrMultiProcessorCount);
    return is_fast;
}

} // namespace

void ew_scalar(const ew_call *call) {
    dispatch(call, [&](auto op, auto element) {
        using Op = decltype(op);
        using T = decltype(element);
        constexpr bool LOADS_LITTLE = Op::inputs == 1 || sizeof(T) == 2;
        if (call->n < LONG_ARRAY)
            launch<Op, T, 1, Shape<256, Op::inputs == 1 ? 16 / sizeof(T) : 4>>(call);
        else
            launch<Op, T, 1, Shape<256, 4, LOADS_LITTLE>>(call);
    });
}

void ew_vector(const ew_call *call) {
    if (!aligned(call)) return ew_scalar(call);
    dispatch(call, [&](auto op, auto element) {
        using Op = decltype(op);
        using T = decltype(element);
        constexpr int WIDTH = 16 / sizeof(T);
        /* Small blocks spread a short array over the SMs. */
        if (call->n < LONG_ARRAY) return launch<Op, T, WIDTH, Shape<256, 1>>(call);
        if constexpr (Op::inputs == 1)
            launch<Op, T, WIDTH, Shape<512, 1, true, true>>(call);
        else if (has_fast_memory())
            launch<Op, T, WIDTH, Shape<768, 1>>(call);
        else
            launch<Op, T, WIDTH, Shape<640, 1, false, true, 1024>>(call);
    });
}

void ew_grid_stride(const ew_call *call) {
    constexpr size_t THREADS = 256, BLOCKS_PER_SM = 8;
    if (!aligned(call)) return ew_scalar(call);
    int sm_count = attribute(cudaDevAttrMultiProcessorCount);
    if (!sm_count) return;
    size_t blocks = std::clamp((call->n / 4 + THREADS - 1) / THREADS, size_t{1},
                               BLOCKS_PER_SM * static_cast<size_t>(sm_count));
    add_float4<<<static_cast<unsigned>(blocks), THREADS, 0, call->stream>>>(
        static_cast<float *>(call->out), static_cast<const float *>(call->in[0]),
        static_cast<const float *>(call->in[1]), call->n);
}
