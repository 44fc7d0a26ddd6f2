#include "expressions.cuh"

#include <algorithm>

namespace {

constexpr int WARP = 32;
constexpr size_t LONG_ARRAY = 1 << 22;

/* With two or three inputs, a full SM has more loads in flight than memory serves best. Such a
 * kernel works with this many threads of the largest block, whose others end at once. */
constexpr int THROTTLED = 640, LARGEST_BLOCK = 1024;

__host__ __device__ constexpr int block_for(int threads) {
    return threads == THROTTLED ? LARGEST_BLOCK : threads;
}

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

/* Each block takes one tile, each warp one stretch of it, and each thread DEPTH packs of WIDTH
 * elements, all loaded before the first is stored. The last, partial tile goes one by one. */
template <class Op, class T, int THREADS, int WIDTH, int DEPTH>
__global__ void __launch_bounds__(block_for(THREADS)) transform(Arrays<T> arrays, size_t n) {
    if (threadIdx.x >= THREADS) return;
    using P = Pack<T, WIDTH>;
    constexpr size_t TILE = size_t{THREADS} * WIDTH * DEPTH;
    size_t first = blockIdx.x * TILE;
    /* A throttled tile divides no power of two, so there only the last partial pack is left over.
     */
    constexpr bool BY_PACK = THREADS == THROTTLED;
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
        if constexpr (THREADS == THROTTLED) __syncthreads(); /* the tile is stored in one burst */
        (reinterpret_cast<P *>(arrays.out + first) + mine)[d * WARP] = result;
    }
}

template <class Op, class T, int THREADS, int WIDTH, int DEPTH> void launch(const ew_call *call) {
    constexpr size_t TILE = size_t{THREADS} * WIDTH * DEPTH;
    Arrays<T> arrays{static_cast<T *>(call->out), {}};
    for (int k = 0; k < Op::inputs; k++)
        arrays.in[k] = static_cast<const T *>(call->in[k]);
    auto blocks = static_cast<unsigned>((call->n + TILE - 1) / TILE);
    if (blocks)
        transform<Op, T, THREADS, WIDTH, DEPTH>
            <<<blocks, block_for(THREADS), 0, call->stream>>>(arrays, call->n);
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

} // namespace

void ew_scalar(const ew_call *call) {
    dispatch(call, [&](auto op, auto element) {
        constexpr int DEPTH = decltype(op)::inputs == 1 ? 16 / sizeof element : 4;
        launch<decltype(op), decltype(element), 256, 1, DEPTH>(call);
    });
}

void ew_vector(const ew_call *call) {
    if (!aligned(call)) return ew_scalar(call);
    dispatch(call, [&](auto op, auto element) {
        using Op = decltype(op);
        using T = decltype(element);
        /* Large blocks keep memory's accesses in order; small ones spread a short array over the
         * SMs. */
        constexpr int LARGE = Op::inputs == 1 ? LARGEST_BLOCK : THROTTLED;
        if (call->n < LONG_ARRAY)
            launch<Op, T, 256, 16 / sizeof(T), 1>(call);
        else
            launch<Op, T, LARGE, 16 / sizeof(T), 1>(call);
    });
}

void ew_grid_stride(const ew_call *call) {
    constexpr size_t THREADS = 256, BLOCKS_PER_SM = 8;
    if (!aligned(call)) return ew_scalar(call);
    int device = 0, sm_count = 0;
    /* A failure stays as the last error, which the caller reads after any launch. */
    if (cudaGetDevice(&device) != cudaSuccess ||
        cudaDeviceGetAttribute(&sm_count, cudaDevAttrMultiProcessorCount, device) != cudaSuccess)
        return;
    size_t blocks = std::clamp((call->n / 4 + THREADS - 1) / THREADS, size_t{1},
                               BLOCKS_PER_SM * static_cast<size_t>(sm_count));
    add_float4<<<static_cast<unsigned>(blocks), THREADS, 0, call->stream>>>(
        static_cast<float *>(call->out), static_cast<const float *>(call->in[0]),
        static_cast<const float *>(call->in[1]), call->n);
}
