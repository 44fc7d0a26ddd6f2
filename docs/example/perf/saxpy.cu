/* A case for the project's own kernel. */
#include "saxpy.h"

#include <benchgate/benchgate.hpp>

static void saxpy(bg_case *c) {
    auto x = bg::cuda_input<float>(c, bg_size(c));
    auto y = bg::cuda_input<float>(c, x.size());
    auto out = bg::cuda_output<float>(c, x.size());
    auto want = [](double xi, double yi) { return 2 * xi + yi; };
    bg_bytes(c, 3 * out.bytes());
    while (bg_cuda_next(c)) {
        launch_saxpy(out, 2, x, y, x.size(), bg_cuda_stream(c));
        if (bg_checking(c)) bg_expect_each(c, out, want, bg_close(1e-6));
    }
}

BG_REGISTER(suite) {
    bg::cuda_add(suite, "saxpy", BG_GRAPH, saxpy).sizes({1 << 20, 1 << 24});
}
