/* Another tool times a pass between events on an idle stream, so its figure may include a wait for
 * the host. The GPU's busy time then comes from a traced process that follows the timed one. */
#include "base/median.h"
#include "profile/derive.h"
#include "source/foreign/foreign.h"
#include "source/foreign/one_pass.h"

/* Shares of a figure in which the GPU was idle. A busy host triples that time. Between the two, the
 * busy time is measured and not gated, so that both sides of a comparison have it. */
static const double WAITS = 0.1, NEVER_WAITS = 0.02;

bool bg_busy_is_wanted(const bg_program *program, const bg_run *run, bool never_waits) {
    /* NVBench takes a batch only of work that does not synchronise, and its cold figure is then
     * free of the host. */
    if (run->status != BG_RUN_OK || run->disturbed || !run->rows.count ||
        bg_row_noise(run->rows.items) != BG_NOISE_DEVICE || bg_rows_find(&run->rows, "batch") ||
        !bg_one_pass_offered(program, BG_WORK_ONLY))
        return false;
    const bg_row *busy = bg_recorded_row(program, run->model, run->name, BG_BUSY);
    return bg_recorded_row(program, run->model, run->name, run->rows.items->name)
               ? busy && busy->gated
               : !never_waits;
}

bool bg_busy_add(bg_arena *arena, const bg_run *traced, bg_run *run) {
    run->untraced = traced->status == BG_RUN_OK ? traced->untraced : traced->message;
    if (traced->status != BG_RUN_OK) return true;
    run->work = traced->work;
    double busy_ns = bg_summed_time_ns(&run->work) - run->work.overlap_ns;
    if (run->work.trace != BG_TRACE_COMPLETE || !(busy_ns > 0)) return true;
    const bg_row *elapsed = run->rows.items;
    double idle_share = bg_facts_get(&traced->facts, BG_QUEUED_AHEAD)
                            ? 0
                            : 1 - busy_ns / bg_median(elapsed->values.items, elapsed->values.count);
    bg_row busy = bg_busy_row(BG_BUSY, elapsed->method, bg_bus_share(&run->work));
    busy.gated = idle_share > WAITS;
    *BG_PUSH(arena, busy.values) = busy_ns;
    *BG_PUSH(arena, run->rows) = busy;
    return idle_share < NEVER_WAITS;
}
