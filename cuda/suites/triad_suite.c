/* The triad suite: what each way of getting host data to a kernel costs. */
#include "triad.h"
#include "triad_case.h"

static void from_host(bg_case *c) {
    triad_measure(c, bg_user(c));
}

static double triad(const double *x) {
    return x[0] + TRIAD_SCALAR * x[1];
}

static void resident(bg_case *c) {
    size_t n = bg_size(c);
    const int *b = bg_cuda_random(c, BG_I32, n);
    const int *scaled = bg_cuda_random(c, BG_I32, n);
    int *a = bg_cuda_output(c, n * sizeof *a);
    bg_bytes(c, 3 * n * sizeof *a);
    while (bg_cuda_next(c)) {
        launch_triad(a, b, scaled, TRIAD_SCALAR, n, bg_cuda_stream(c));
        if (bg_checking(c)) bg_expect_each(c, BG_I32, a, triad, n, bg_exact());
    }
}

BG_REGISTER(suite) {
    for (int i = 0; i < TRIAD_MODES; i++) {
        bg_family *family = bg_cuda_add(suite, triad_modes[i].name, from_host, BG_PHASE);
        bg_with(family, &triad_modes[i]);
        bg_cuda_one_queue(family);
        BG_SIZES(family, 1 << 18, 1 << 21);
    }
    bg_family *family = bg_cuda_add(suite, "device", resident, BG_GRAPH);
    bg_cuda_one_queue(family);
    BG_SIZES(family, 1 << 26);
}
