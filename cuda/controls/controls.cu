// Times four fixed memory kernels on the card that CUDA puts first, and prints them as XML.
// Baselines hold these times, so the kernels and their sizes never change.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>

namespace {

constexpr size_t BUFFER_BYTES = size_t{256} << 20, VECTORS = BUFFER_BYTES / sizeof(float4);
constexpr unsigned WORDS = BUFFER_BYTES / sizeof(unsigned);
constexpr int THREADS = 256, BLOCKS_PER_SM = 8;

// Each round has buffers of its own, and gives each control the median of its samples.
constexpr int ROUNDS = 5, SAMPLES = 5;

// The buffers hold zeros. A result is stored only if it is this, which keeps its loads alive.
constexpr unsigned NEVER = 12345;

__device__ size_t first_index() {
    return size_t{blockIdx.x} * blockDim.x + threadIdx.x;
}

__device__ size_t stride() {
    return size_t{gridDim.x} * blockDim.x;
}

__global__ void add(float4 *sum, const float4 *left, const float4 *right, size_t count) {
    for (size_t i = first_index(); i < count; i += stride()) {
        float4 l = left[i], r = right[i];
        sum[i] = make_float4(l.x + r.x, l.y + r.y, l.z + r.z, l.w + r.w);
    }
}

__global__ void read_all(float *sink, const float4 *data, size_t count) {
    float total = 0;
    for (size_t i = first_index(); i < count; i += stride())
        total += __ldcg(&data[i]).x;
    if (total == NEVER) *sink = total;
}

// Each address comes from a random generator that waits for the load before. The clock seeds it,
// so that no launch finds the last one's words in the cache.
__global__ void chase(unsigned *sink, const unsigned *data, int loads) {
    unsigned state = static_cast<unsigned>(first_index() * 2654435761U + clock());
    for (int i = 0; i < loads; i++)
        state = state * 1664525U + 1013904223U + __ldcg(&data[(state >> 4) % WORDS]);
    if (state == NEVER) *sink = state;
}

// Any failure, such as too little free memory, means that the card's kind is unknown.
void require(cudaError_t status) {
    if (status == cudaSuccess) return;
    std::fprintf(stderr, "benchgate-controls: %s\n", cudaGetErrorString(status));
    std::exit(1);
}

// The nanoseconds of one launch. An untimed replay before each sample keeps the card busy while
// the host queues the timed one.
template <class Launch> double time_ns(cudaStream_t stream, int launches, Launch launch) {
    cudaGraph_t graph = nullptr;
    cudaGraphExec_t replay = nullptr;
    cudaEvent_t start = nullptr, stop = nullptr;
    require(cudaEventCreate(&start));
    require(cudaEventCreate(&stop));
    require(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    for (int i = 0; i < launches; i++)
        launch();
    require(cudaGetLastError());
    require(cudaStreamEndCapture(stream, &graph));
    require(cudaGraphInstantiate(&replay, graph, 0));
    float samples_ms[SAMPLES];
    for (float &sample_ms : samples_ms) {
        require(cudaGraphLaunch(replay, stream));
        require(cudaEventRecord(start, stream));
        require(cudaGraphLaunch(replay, stream));
        require(cudaEventRecord(stop, stream));
        require(cudaEventSynchronize(stop));
        require(cudaEventElapsedTime(&sample_ms, start, stop));
    }
    require(cudaGraphExecDestroy(replay));
    require(cudaGraphDestroy(graph));
    require(cudaEventDestroy(start));
    require(cudaEventDestroy(stop));
    std::sort(samples_ms, samples_ms + SAMPLES);
    return samples_ms[SAMPLES / 2] * 1e6 / launches;
}

constexpr int CONTROLS = 4;
const char *const NAMES[CONTROLS] = {"memory-add", "memory-read", "memory-scatter",
                                     "memory-latency"};

void run_round(cudaStream_t stream, int sms, double (&ns)[CONTROLS]) {
    float4 *buffers[3];
    for (float4 *&buffer : buffers) {
        require(cudaMalloc(&buffer, BUFFER_BYTES));
        require(cudaMemsetAsync(buffer, 0, BUFFER_BYTES, stream));
    }
    const float4 *in = buffers[0], *other = buffers[1];
    float4 *out = buffers[2];
    const auto *words = reinterpret_cast<const unsigned *>(in);
    auto *sink = reinterpret_cast<unsigned *>(out);
    int blocks = sms * BLOCKS_PER_SM;
    ns[0] =
        time_ns(stream, 2, [&] { add<<<blocks, THREADS, 0, stream>>>(out, in, other, VECTORS); });
    ns[1] =
        time_ns(stream, 4, [&] { read_all<<<blocks, THREADS, 0, stream>>>(&out->x, in, VECTORS); });
    ns[2] = time_ns(stream, 1, [&] { chase<<<blocks, THREADS, 0, stream>>>(sink, words, 32); });
    ns[3] = time_ns(stream, 1, [&] { chase<<<sms, 1, 0, stream>>>(sink, words, 1000); });
    for (float4 *buffer : buffers)
        require(cudaFree(buffer));
}

} // namespace

int main() {
    cudaDeviceProp card{};
    cudaStream_t stream = nullptr;
    require(cudaGetDeviceProperties(&card, 0));
    require(cudaStreamCreate(&stream));
    double rounds_ns[ROUNDS][CONTROLS];
    for (auto &ns : rounds_ns)
        run_round(stream, card.multiProcessorCount, ns);

    std::printf("<device uuid=\"GPU");
    for (int i = 0; i < 16; i++)
        std::printf(i == 0 || i == 4 || i == 6 || i == 8 || i == 10 ? "-%02x" : "%02x",
                    static_cast<unsigned char>(card.uuid.bytes[i]));
    std::printf("\">\n");
    for (int control = 0; control < CONTROLS; control++) {
        std::printf("  <control name=\"%s\">", NAMES[control]);
        for (int round = 0; round < ROUNDS; round++)
            std::printf(round ? " %.0f" : "%.0f", rounds_ns[round][control]);
        std::printf("</control>\n");
    }
    std::printf("</device>\n");
    return std::fflush(stdout) != 0;
}
