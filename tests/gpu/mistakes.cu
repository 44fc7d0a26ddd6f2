/* A suite of what users get wrong on a GPU, and of a few right cases to set beside them. */
#include <benchgate/cuda.h>

#include <cstdlib>
#include <stdexcept>
#include <vector>

namespace {

constexpr unsigned N = 1 << 16, THREADS = 256;

__global__ void twice(float *out, const float *x, size_t n) {
    size_t i = size_t{blockIdx.x} * THREADS + threadIdx.x;
    if (i < n) out[i] = 2 * x[i];
}

/* Stands for a kernel that never ends, without risking the card. */
__global__ void spin_for_twenty_seconds() {
    for (int i = 0; i < 20000; i++)
        __nanosleep(1000000);
}

/* The same sum twice: with room for its state in registers, and with too few of them. */
__device__ void mix(float *out, const float *x) {
    size_t i = size_t{blockIdx.x} * THREADS + threadIdx.x;
    float state[56], total = 0;
#pragma unroll
    for (int k = 0; k < 56; k++)
        state[k] = x[i] + static_cast<float>(k);
#pragma unroll 1
    for (int round = 0; round < 16; round++)
#pragma unroll
        for (int k = 0; k < 56; k++)
            state[k] = fmaxf(state[k], state[(k + 1) % 56] - 1e3F);
#pragma unroll
    for (float value : state)
        total += value;
    out[i] = total;
}
__global__ void __launch_bounds__(THREADS) mix_roomy(float *out, const float *x) {
    mix(out, x);
}
#if __CUDA_ARCH__ == 800 || __CUDA_ARCH__ == 900
#define FULL_SM __launch_bounds__(1024, 2)
#else
#define FULL_SM /* other SMs may hold too few threads to run short of registers */
#endif
__global__ void FULL_SM mix_spilling(float *out, const float *x) {
    mix(out, x);
}

struct Work {
    bg_case *c;
    float *x, *out;
    explicit Work(bg_case *running, bool in_place = false)
        : c(running), x(bg_cuda_random_f32(c, N)),
          out(in_place ? x : static_cast<float *>(bg_cuda_output(c, N * sizeof *out))) {}
    void launch(cudaStream_t stream, size_t n = N) const {
        twice<<<N / THREADS, THREADS, 0, stream>>>(out, x, n);
    }
    void launch() const {
        launch(bg_cuda_stream(c));
    }
    void expect() const {
        bg_expect_each(
            c, BG_F32, out, [](const double *in) { return 2 * in[0]; }, N, bg_exact());
    }
    template <class Pass> void loop(Pass pass) const {
        while (bg_cuda_next(c)) {
            pass();
            if (bg_checking(c)) expect();
        }
    }
};

cudaStream_t other_stream(bg_case *c) {
    cudaStream_t stream = nullptr;
    if (BG_CUDA(c, cudaStreamCreate(&stream)))
        bg_defer(
            c, [](void *s) { cudaStreamDestroy(static_cast<cudaStream_t>(s)); }, stream);
    return stream;
}

void right(bg_case *c) {
    Work w(c);
    w.loop([&] { w.launch(); });
}

/* Input and reference are the host's, and the reference is `factor` times the input. */
void from_host(bg_case *c, float factor) {
    std::vector<float> input(N), want(N);
    for (unsigned i = 0; i < N; i++) {
        input[i] = static_cast<float>(i);
        want[i] = factor * input[i];
    }
    Work w(c);
    w.x = static_cast<float *>(bg_cuda_to_device(c, input.data(), N * sizeof *w.x));
    while (bg_cuda_next(c)) {
        w.launch();
        if (bg_checking(c)) bg_cuda_expect_close_f32(c, w.out, want.data(), N, 1e-3);
    }
}

void near_host_reference(bg_case *c) {
    from_host(c, 2.001F);
}

void off_host_reference(bg_case *c) {
    from_host(c, 2.01F);
}

void last_element(bg_case *c) {
    Work w(c);
    w.loop([&] { w.launch(bg_cuda_stream(c), N - 1); });
}

void on_other_stream(bg_case *c) {
    Work w(c);
    cudaStream_t other = other_stream(c);
    w.loop([&] { w.launch(other); });
}

void partly_on_other_stream(bg_case *c) {
    Work w(c);
    cudaStream_t other = other_stream(c);
    w.loop([&] {
        w.launch(other);
        w.launch(bg_cuda_stream(c), 1);
    });
}

void on_default_stream(bg_case *c) {
    Work w(c);
    w.loop([&] { w.launch(nullptr); });
}

void names_default_stream(bg_case *c) {
    bg_cuda_use_stream(c, nullptr);
    on_default_stream(c);
}

void synchronises(bg_case *c) {
    Work w(c);
    w.loop([&] {
        w.launch();
        BG_CUDA(c, cudaStreamSynchronize(bg_cuda_stream(c)));
    });
}

void calls_malloc(bg_case *c) {
    Work w(c);
    w.loop([&] {
        void *scratch = nullptr;
        BG_CUDA(c, cudaMalloc(&scratch, 16));
        w.launch();
        BG_CUDA(c, cudaFree(scratch));
    });
}

void says_it_allocates(bg_case *c) {
    bg_cuda_synchronises(c);
    calls_malloc(c);
}

void allocates_in_pass(bg_case *c) {
    Work w(c);
    w.loop([&] { bg_cuda_alloc(c, 16); });
}

void checks_in_pass(bg_case *c) {
    Work w(c);
    w.loop([&] { w.expect(); });
}

void no_check(bg_case *c) {
    Work w(c);
    while (bg_cuda_next(c))
        w.launch();
}

void leaves_early(bg_case *c) {
    Work w(c);
    while (bg_cuda_next(c)) {
        w.launch();
        if (bg_checking(c)) break;
    }
}

void does_less_later(bg_case *c) {
    Work w(c);
    int passes = 0;
    w.loop([&] {
        w.launch();
        if (passes++ < 2) w.launch();
    });
}

void in_place_undeclared(bg_case *c) {
    Work w(c, true);
    w.loop([&] { w.launch(); });
}

void in_place(bg_case *c) {
    Work w(c, true);
    bg_cuda_in_place(c, w.x, N * sizeof *w.x);
    w.loop([&] { w.launch(); });
    /* Had any timed pass gone without the restore, this would be four times the input. */
    if (bg_ok(c)) w.expect();
}

void runs_once(bg_case *c) {
    static int calls;
    Work w(c);
    bool launches = ++calls == 1;
    w.loop([&] { w.launch(bg_cuda_stream(c), launches ? N : 0); });
}

void says_it_runs_once(bg_case *c) {
    bg_layouts(c, 1);
    right(c);
}

void bad_launch(bg_case *c) {
    Work w(c);
    w.loop([&] { twice<<<1, 4096, 0, bg_cuda_stream(c)>>>(w.out, w.x, N); });
}

void illegal_access(bg_case *c) {
    Work w(c);
    w.out = nullptr;
    w.loop([&] { w.launch(); });
}

void out_of_memory(bg_case *c) {
    bg_cuda_alloc(c, size_t{1} << 42);
}

void throws_in_capture(bg_case *c) {
    Work w(c);
    int passes = 0;
    w.loop([&] {
        w.launch();
        if (passes++) throw std::runtime_error("no plan for this shape");
    });
}

void never_ends(bg_case *c) {
    Work(c).loop([&] { spin_for_twenty_seconds<<<1, 1, 0, bg_cuda_stream(c)>>>(); });
}

void registers(bg_case *c) {
    constexpr size_t n = 1 << 20;
    auto *kernel = std::getenv("SPILL") ? mix_spilling : mix_roomy;
    float *x = bg_cuda_random_f32(c, n),
          *out = static_cast<float *>(bg_cuda_output(c, n * sizeof *out));
    auto sum = [](const double *in) { return 56 * in[0] + 1540; };
    while (bg_cuda_next(c)) {
        kernel<<<n / THREADS, THREADS, 0, bg_cuda_stream(c)>>>(out, x);
        if (bg_checking(c)) bg_expect_each(c, BG_F32, out, sum, n, bg_close(1e-5));
    }
}

/* The device's random values must be the host's, bit for bit. */
void random_values(bg_case *c) {
    bg_type type = bg_type_of(c, "type");
    void *x = bg_cuda_random(c, type, N + 1);
    while (bg_cuda_next(c))
        if (bg_checking(c))
            bg_expect_each(
                c, type, x, [](const double *in) { return in[0]; }, N + 1, bg_exact());
}

} // namespace

#define ADD(name, method) bg_cuda_add(suite, #name "/" #method, name, BG_##method)

BG_REGISTER(suite) {
    ADD(right, GRAPH), ADD(right, STREAM), ADD(right, COLD), ADD(right, WALL);
    ADD(in_place, GRAPH), ADD(in_place, STREAM), ADD(in_place, COLD), ADD(in_place, WALL);
    ADD(runs_once, GRAPH), ADD(says_it_runs_once, GRAPH);
    ADD(near_host_reference, GRAPH), ADD(off_host_reference, GRAPH);
    ADD(in_place_undeclared, GRAPH), ADD(last_element, GRAPH), ADD(last_element, STREAM);
    ADD(on_other_stream, GRAPH), ADD(on_other_stream, STREAM), ADD(on_other_stream, COLD);
    ADD(partly_on_other_stream, GRAPH), ADD(on_default_stream, GRAPH),
        ADD(on_default_stream, STREAM);
    ADD(names_default_stream, GRAPH), ADD(synchronises, GRAPH), ADD(synchronises, STREAM);
    ADD(calls_malloc, GRAPH), ADD(says_it_allocates, STREAM), ADD(allocates_in_pass, GRAPH);
    ADD(checks_in_pass, GRAPH), ADD(no_check, GRAPH), ADD(no_check, STREAM),
        ADD(leaves_early, GRAPH);
    ADD(does_less_later, GRAPH), ADD(bad_launch, GRAPH), ADD(illegal_access, GRAPH);
    ADD(out_of_memory, GRAPH), ADD(throws_in_capture, GRAPH), ADD(never_ends, GRAPH),
        ADD(registers, GRAPH);
    BG_TYPES(ADD(random_values, WALL), "type", BG_F16, BG_BF16, BG_F32, BG_F64, BG_I8, BG_U64);
}
