/* The figures of a traced program. */
#include "base/text.h"
#include "profile/derive.h"
#include "source/trace/trace.h"

#define BUSY_ON_CARD "busy-on-card"
#define STEADY "steady"
#define START_UP "start-up"

/* Each is timed once in a process, so one below these is shown and not gated. */
static const double LEAST_BUSY_NS = 25e3, LEAST_STEADY_NS = 10e6, LEAST_ELAPSED_NS = 100e6;

bool bg_is_own_figure(const char *name) {
    return bg_quantity_named(name) ||
           bg_is_among(name, "time " BUSY_ON_CARD " " STEADY " " START_UP);
}

/* The rest is for the rows that the judge derives. */
static size_t room_in(const bg_rows *rows) {
    size_t used = rows->count + bg_quantities.count;
    return used < BG_MAX_ROWS ? BG_MAX_ROWS - used : 0;
}

static void add(bg_arena *arena, bg_row row, bool is_gated, double value, bg_rows *rows) {
    if (!room_in(rows) || (value <= 0 && row.method != BG_COUNTED)) return;
    row.gated = is_gated;
    *BG_PUSH(arena, row.values) = value;
    *BG_PUSH(arena, *rows) = row;
}

static bg_row busy_row(const char *name, bg_busy busy) {
    double bus_ns = (double)(busy.all_ns - busy.on_card_ns);
    return bg_busy_row(name, BG_STREAM, busy.all_ns ? bus_ns / (double)busy.all_ns : 0);
}

static bg_row host_row(const char *name, bg_method method) {
    return (bg_row){.name = name, .method = method, .automatic = true};
}

/* Its figure is the GPU's busy time, or its elapsed time if it launched nothing. */
static void add_range(bg_arena *arena, const bg_range *range, bg_rows *rows) {
    const char *name = range->name;
    while (bg_is_own_figure(name) || bg_rows_find(rows, name))
        name = bg_format(arena, "nvtx:%s", name);
    double busy_ns = (double)range->busy.all_ns;
    if (busy_ns > 0)
        add(arena, busy_row(name, range->busy), busy_ns >= LEAST_BUSY_NS, busy_ns, rows);
    else
        add(arena, host_row(name, BG_PHASE), range->open_ns >= LEAST_ELAPSED_NS, range->open_ns,
            rows);
}

/* Should there be too many, those that launched work come first. */
static void add_ranges(bg_arena *arena, const bg_program_trace *trace, bg_run *run) {
    if (trace->ranges.count > room_in(&run->rows))
        run->message = bg_format(
            arena, "%zu of the %zu NVTX ranges are not gated: a case has at most %d figures",
            trace->ranges.count - room_in(&run->rows), trace->ranges.count, BG_MAX_ROWS);
    BG_EACH (range, trace->ranges)
        if (range->busy.all_ns) add_range(arena, range, &run->rows);
    BG_EACH (range, trace->ranges)
        if (!range->busy.all_ns) add_range(arena, range, &run->rows);
}

void bg_trace_rows(bg_arena *arena, const bg_program_trace *trace, bg_run *run) {
    bg_rows *rows = &run->rows;
    bg_row busy = busy_row(BG_BUSY, trace->busy);
    add(arena, busy, true, (double)trace->busy.all_ns, rows);
    /* Where the bus earns `busy` the host's limit, this holds the kernels to the device's. */
    double on_card_ns = (double)trace->busy.on_card_ns, steady_ns = (double)trace->steady_ns;
    add(arena, busy_row(BUSY_ON_CARD, (bg_busy){0}),
        busy.noise == BG_NOISE_HOST && on_card_ns >= LEAST_BUSY_NS, on_card_ns, rows);
    add(arena, host_row(STEADY, BG_WALL), steady_ns >= LEAST_STEADY_NS, steady_ns, rows);
    add(arena, host_row(START_UP, BG_WALL), false, trace->start_up_ns, rows);
    if (trace->peak_bytes)
        add(arena, bg_quantity_row(bg_quantity_named(BG_PEAK_MEMORY)), true,
            (double)trace->peak_bytes, rows);
    add_ranges(arena, trace, run);
}
