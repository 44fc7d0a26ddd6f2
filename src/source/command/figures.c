#include "source/command/figures.h"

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

static void add(bg_arena *arena, bg_row row, double value, bg_rows *rows) {
    if (rows->count == BG_MAX_ROWS || (value <= 0 && row.method != BG_COUNTED)) return;
    *BG_PUSH(arena, row.values) = value;
    *BG_PUSH(arena, *rows) = row;
}

void bg_add_elapsed_time(bg_arena *arena, double elapsed_ns, bg_rows *rows) {
    add(arena, (bg_row){.name = ELAPSED, .method = BG_WALL, .gated = true}, elapsed_ns, rows);
}

static bool depends_on_host(bg_busy busy) {
    return (double)(busy.all_ns - busy.on_card_ns) > MAX_BUS_SHARE * (double)busy.all_ns;
}

static bg_row busy_row(const char *name, bg_busy busy) {
    return (bg_row){.name = name,
                    .method = BG_STREAM,
                    .gated = true,
                    .automatic = true,
                    .noise = depends_on_host(busy) ? BG_NOISE_HOST : BG_NOISE_UNSAID};
}

/* Its figure is the GPU's busy time, or its elapsed time if it launched nothing. */
static void add_range(bg_arena *arena, const bg_range *range, bg_rows *rows) {
    const char *name = range->name;
    while (bg_is_reserved_figure(name) || bg_rows_find(rows, name))
        name = bg_format(arena, "nvtx:%s", name);
    bool launched = range->busy.all_ns > 0;
    double value_ns = launched ? (double)range->busy.all_ns : range->open_ns;
    bg_row row = busy_row(name, range->busy);
    if (!launched) row.method = BG_PHASE;
    row.gated = value_ns >= (launched ? LEAST_BUSY_NS : LEAST_ELAPSED_NS);
    add(arena, row, value_ns, rows);
}

void bg_add_traced_figures(bg_arena *arena, const bg_program_trace *trace, bg_rows *rows) {
    add(arena, busy_row(BG_BUSY, trace->busy), (double)trace->busy.all_ns, rows);
    /* Where the bus earns `busy` the host's limit, this holds the kernels to the device's. */
    bg_row on_card = busy_row(BUSY_ON_CARD, (bg_busy){0});
    on_card.gated = depends_on_host(trace->busy) && (double)trace->busy.on_card_ns >= LEAST_BUSY_NS;
    add(arena, on_card, (double)trace->busy.on_card_ns, rows);
    bg_row peak = {.name = BG_PEAK_MEMORY,
                   .method = BG_COUNTED,
                   .gated = true,
                   .automatic = true,
                   .unit = "bytes"};
    add(arena, peak, (double)trace->peak_bytes, rows);
    BG_EACH (range, trace->ranges)
        add_range(arena, range, rows);
}
