#include "profile/derive.h"

#include <string.h>

/* A larger copy runs at the speed of the bus, which differs by a third between hosts. A smaller one
 * takes a microsecond or two, nearly all of it on the card. */
enum { LARGE_COPY_BYTES = 64 << 10 };
static const double SMALL_COPY_WEIGHT = 0.1, MAX_BUS_SHARE = 0.05;

bool bg_crosses_bus(const char *transfer_kind) {
    return strcmp(transfer_kind, "memset") != 0 && strcmp(transfer_kind, "device-to-device") != 0;
}

double bg_summed_time_ns(const bg_work *work) {
    double sum_ns = 0;
    BG_EACH (kernel, work->kernels)
        sum_ns += kernel->time_ns;
    BG_EACH (copy, work->transfers)
        sum_ns += copy->time_ns;
    return sum_ns;
}

double bg_bus_share(const bg_work *work) {
    double all_ns = bg_summed_time_ns(work), bus_ns = 0;
    BG_EACH (copy, work->transfers)
        if (bg_crosses_bus(copy->kind))
            bus_ns += copy->time_ns * (copy->bytes < LARGE_COPY_BYTES ? SMALL_COPY_WEIGHT : 1);
    return all_ns > 0 ? bus_ns / all_ns : 0;
}

bg_row bg_busy_row(const char *name, bg_method method, double bus_share) {
    return (bg_row){.name = name,
                    .method = method,
                    .automatic = true,
                    .noise = bus_share > MAX_BUS_SHARE ? BG_NOISE_HOST : BG_NOISE_UNSAID};
}
