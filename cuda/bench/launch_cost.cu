// What a launch costs the host, from a shallow stack and from a deep one, and the process's peak
// memory. Run it alone, and then under the tracer:
//   benchgate run launch_cost --kind command --lower-is-better 'shallow=shallow (.*) ns' \
//     --lower-is-better 'deep=deep (.*) ns' --lower-is-better 'resident=resident (.*) kB'
// Its argument is the number of rounds, of 500 launches each.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <sys/resource.h>
#include <vector>

namespace {

constexpr int LAUNCHES = 500; // fewer than the queue holds

__global__ void nothing() {}

[[gnu::noinline]] double launch_ns(int depth) {
    if (depth) {
        volatile double ns = launch_ns(depth - 1); // so that the frame stays
        return ns;
    }
    auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < LAUNCHES; i++)
        nothing<<<1, 1>>>();
    std::chrono::duration<double, std::nano> spent = std::chrono::steady_clock::now() - start;
    return spent.count() / LAUNCHES;
}

double median_ns(int depth, size_t rounds) {
    std::vector<double> times_ns;
    while (times_ns.size() < rounds && cudaDeviceSynchronize() == cudaSuccess)
        times_ns.push_back(launch_ns(depth));
    std::sort(times_ns.begin(), times_ns.end());
    return times_ns.empty() ? 0 : times_ns[times_ns.size() / 2];
}

} // namespace

int main(int argc, char **argv) {
    size_t rounds = argc > 1 ? strtoul(argv[1], nullptr, 10) : 100;
    printf("shallow %.0f ns\n", median_ns(0, rounds));
    printf("deep %.0f ns\n", median_ns(100, rounds));
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    printf("resident %ld kB\n", usage.ru_maxrss);
    return cudaDeviceSynchronize() != cudaSuccess;
}
