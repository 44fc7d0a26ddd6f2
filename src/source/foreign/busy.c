#include "source/foreign/busy.h"

#include "base/median.h"
#include "source/foreign/one_pass.h"

#include <string.h>

/* Shares of a figure in which the GPU was idle. A busy host triples that time. Between the two, the
 * busy time is measured and not gated, so that both sides of a comparison have it. */
static const double WAITS = 0.1, NEVER_WAITS = 0.02;

/* A larger copy between host and card runs at the speed of the host's bus and memory. */
enum { LARGE_COPY_BYTES = 64 << 10 };
static const double MAX_BUS_SHARE = 0.05;

/* NVBench takes a batch only of work that does not synchronise, and its cold figure is then free of
 * the host. */
static bool may_wait(const bg_run *run) {
    return run->status == BG_RUN_OK && !run->disturbed && run->model && run->rows.count &&
           bg_row_noise(run->rows.items) == BG_NOISE_DEVICE && !bg_rows_find(&run->rows, "batch");
}

bool bg_busy_is_wanted(const bg_program *program, const bg_run *run, bool ruled_out) {
    if (!may_wait(run)) return false;
    bool is_wanted = !ruled_out;
    if (program->recorded &&
        program->recorded(program->gate, run->model, run->name, run->rows.items->name)) {
        const bg_row *busy = program->recorded(program->gate, run->model, run->name, BG_BUSY);
        is_wanted = busy && busy->gated;
    }
    return is_wanted && bg_one_pass_offered(program, BG_WORK_ONLY);
}

static double bus_ns(const bg_work *work) {
    double sum_ns = 0;
    BG_EACH (copy, work->transfers)
        if (strstr(copy->kind, "host") && copy->bytes >= LARGE_COPY_BYTES) sum_ns += copy->time_ns;
    return sum_ns;
}

bool bg_busy_add(bg_arena *arena, const bg_reported *traced, bg_run *run) {
    if (traced->run.status != BG_RUN_OK) {
        run->untraced = traced->run.message;
        return true;
    }
    run->work = traced->run.work;
    run->untraced = traced->run.untraced;
    if (!(traced->busy_ns > 0)) return true;
    const bg_row *elapsed = run->rows.items;
    double idle_share =
        traced->was_queued_ahead
            ? 0
            : 1 - traced->busy_ns / bg_median(elapsed->values.items, elapsed->values.count);
    bg_row busy = {
        .name = BG_BUSY, .method = elapsed->method, .gated = idle_share > WAITS, .automatic = true};
    if (bus_ns(&run->work) > MAX_BUS_SHARE * traced->busy_ns) busy.noise = BG_NOISE_HOST;
    *BG_PUSH(arena, busy.values) = traced->busy_ns;
    *BG_PUSH(arena, run->rows) = busy;
    return idle_share < NEVER_WAITS;
}
