#include "runner/command_figures.h"

#include "base/text.h"

#define ELAPSED "time"
#define BUSY_ON_CARD "busy-on-card"

/* Large copies over the bus differ by a third between hosts. Past this share of a busy time, that
 * would use up the device's tolerance. */
static const double MAX_BUS_SHARE = 0.05;

/* A range is timed once in a process, so one below these is shown and not gated. */
static const double LEAST_BUSY_NS = 25e3, LEAST_ELAPSED_NS = 100e6;

bool bg_is_reserved_figure(const char *name) {
    static const char *const names[] = {ELAPSED,    BG_BUSY,        BUSY_ON_CARD,
                                        BG_CYCLES,  BG_PEAK_MEMORY, BG_ENQUEUE,
                                        "launches", "copied-bytes", "spills"};
    return bg_word_index(name, names, BG_COUNT(names)) >= 0;
}

static void add(bg_arena *arena, bg_metric metric, double value, bg_metrics *metrics) {
    if (metrics->count == BG_MAX_METRICS || (value <= 0 && metric.method != BG_COUNTED)) return;
    *BG_PUSH(arena, metric.values) = value;
    *BG_PUSH(arena, *metrics) = metric;
}

void bg_add_elapsed_time(bg_arena *arena, double elapsed_ns, bg_metrics *metrics) {
    add(arena, (bg_metric){.name = ELAPSED, .method = BG_WALL, .gated = true}, elapsed_ns, metrics);
}

static bool depends_on_host(bg_busy busy) {
    return (double)(busy.all_ns - busy.on_card_ns) > MAX_BUS_SHARE * (double)busy.all_ns;
}

static bg_metric busy_metric(const char *name, bg_busy busy) {
    return (bg_metric){.name = name,
                       .method = BG_STREAM,
                       .gated = true,
                       .automatic = true,
                       .noise = depends_on_host(busy) ? BG_NOISE_HOST : BG_NOISE_UNSAID};
}

/* Its figure is the GPU's busy time, or its elapsed time if it launched nothing. */
static void add_range(bg_arena *arena, const bg_range *range, bg_metrics *metrics) {
    const char *name = range->name;
    while (bg_is_reserved_figure(name) || bg_metrics_find(metrics, name))
        name = bg_format(arena, "nvtx:%s", name);
    bool launched = range->busy.all_ns > 0;
    double value_ns = launched ? (double)range->busy.all_ns : range->open_ns;
    bg_metric metric = busy_metric(name, range->busy);
    if (!launched) metric.method = BG_PHASE;
    metric.gated = value_ns >= (launched ? LEAST_BUSY_NS : LEAST_ELAPSED_NS);
    add(arena, metric, value_ns, metrics);
}

void bg_add_traced_figures(bg_arena *arena, const bg_program_trace *trace, bg_metrics *metrics) {
    add(arena, busy_metric(BG_BUSY, trace->busy), (double)trace->busy.all_ns, metrics);
    /* Where the bus earns `busy` the host's limit, this holds the kernels to the device's. */
    bg_metric on_card = busy_metric(BUSY_ON_CARD, (bg_busy){0});
    on_card.gated = depends_on_host(trace->busy) && (double)trace->busy.on_card_ns >= LEAST_BUSY_NS;
    add(arena, on_card, (double)trace->busy.on_card_ns, metrics);
    bg_metric peak = {.name = BG_PEAK_MEMORY,
                      .method = BG_COUNTED,
                      .gated = true,
                      .automatic = true,
                      .unit = "bytes"};
    add(arena, peak, (double)trace->peak_bytes, metrics);
    BG_EACH (range, trace->ranges)
        add_range(arena, range, metrics);
}
