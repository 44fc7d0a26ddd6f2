/* The elementwise kernels beside cub::DeviceTransform and the device's own copy, in one process.
 * Prints Markdown tables. Contenders take turns, and each figure is a median over the rounds. */
#include "base/median.h"
#include "base/number.h"
#include "elementwise_case.h"
#include "yardsticks.h"

#include <stdio.h>

enum { ROUNDS = 3 };
static const size_t MEDIUM = 1 << 24, LARGE = 1 << 26;

/* The time of one launch; 0 after a failure, which is printed and noted in `ok`. */
static double measure(bg_case_fn run, bg_method method, size_t n, const void *user, bool *ok) {
    if (!*ok) return 0;
    bg_case *c = bg_cuda_measure(run, method, n, user);
    size_t count = 0;
    const double *times_ns = bg_times_ns(c, "time", &count);
    double time_ns = count ? bg_median(times_ns, count) : 0;
    *ok = bg_ok(c);
    if (!*ok) fprintf(stderr, "kernel_speed: %s\n", bg_message(c));
    bg_release(c);
    return time_ns;
}

static void print_row(ew_variant ours, bg_method method, size_t n, double copy_gb_s, bool *ok) {
    ew_variant cub = {ours.expression, ours.type, ew_cub};
    double ours_ns[ROUNDS], cub_ns[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        ours_ns[round] = measure(ew_case, method, n, &ours, ok);
        cub_ns[round] = measure(ew_case, method, n, &cub, ok);
    }
    if (!*ok) return;
    const ew_reference *reference = &ew_references[ours.expression];
    double bytes = (double)((reference->inputs + 1) * n * bg_type_bytes(ours.type));
    double gb_s = bytes / bg_median(ours_ns, ROUNDS), cub_gb_s = bytes / bg_median(cub_ns, ROUNDS);
    printf("| %s/%s/%s | %s %s | %.0f | %.0f | %.1f%% |", reference->name, bg_type_name(ours.type),
           ours.launch == ew_vector ? "vector" : "scalar", bg_size_text(n).text,
           method == BG_COLD ? "cold" : "warm", gb_s, cub_gb_s, 100 * gb_s / cub_gb_s);
    if (n == LARGE && method == BG_GRAPH) printf(" %.1f%%", 100 * gb_s / copy_gb_s);
    puts(" |");
}

static void empty_case(bg_case *c) {
    while (bg_cuda_next(c)) {
        launch_empty(bg_cuda_stream(c));
        if (bg_checking(c))
            bg_expect(c, cudaStreamQuery(bg_cuda_stream(c)) == cudaSuccess,
                      "the kernel has not ended");
    }
}

int main(void) {
    bool ok = true;
    static const bg_type types[] = {BG_F32, BG_F16, BG_BF16};
    double copy_gb_s =
        (double)(2 * LARGE * sizeof(float)) / measure(ew_copy_case, BG_GRAPH, LARGE, NULL, &ok);
    double graph_ns = measure(empty_case, BG_GRAPH, 0, NULL, &ok);
    double stream_ns = measure(empty_case, BG_STREAM, 0, NULL, &ok);
    double cold_ns = measure(empty_case, BG_COLD, 0, NULL, &ok);
    if (!ok) return 1;
    printf("Copy of 64Mi floats: %.0f GB/s. Empty kernel: %.2f us as graph, %.2f as stream, %.2f "
           "cold.\n\n",
           copy_gb_s, graph_ns / 1e3, stream_ns / 1e3, cold_ns / 1e3);
    puts("| Kernel | Size | GB/s | CUB | Of CUB | Of the copy |\n|---|---|--:|--:|--:|--:|");
    for (ew_expression expression = EW_ADD; expression <= EW_EXP; expression++)
        for (size_t t = 0; t < sizeof types / sizeof *types; t++) {
            for (int i = 0; i < 4 && types[t] != BG_BF16; i++)
                print_row((ew_variant){expression, types[t], ew_vector}, i % 2 ? BG_COLD : BG_GRAPH,
                          i < 2 ? MEDIUM : LARGE, copy_gb_s, &ok);
            print_row((ew_variant){expression, types[t], ew_scalar}, BG_GRAPH, LARGE, copy_gb_s,
                      &ok);
        }
    return ok ? 0 : 1;
}
