#include "source/foreign/one_pass.h"

#include "base/text.h"
#include "profile/derive.h"

#include <math.h>

enum { WANTED_PASSES = 400, MANY_PASSES = 32 };
static const double SHORTEST_S = 0.05, LONGEST_S = 2;

bool bg_one_pass_offered(const bg_program *program, bg_look look) {
    bg_card card;
    return look == BG_WORK_ONLY && bg_program_card(program, &card);
}

double bg_one_pass_seconds(const bg_run *run) {
    double pass_ns = run->rows.count ? run->rows.items->values.items[0] : 0;
    return fmin(fmax(WANTED_PASSES * pass_ns / 1e9, SHORTEST_S), LONGEST_S);
}

/* Turns an item's totals into those of one pass. False if it is no part of one. */
static bool divide(double *launches, double *time_ns, double passes, bg_work *work) {
    double each = floor(*launches / passes), left_over = *launches - each * passes;
    if (passes >= MANY_PASSES && left_over > passes / 2 && work->trace == BG_TRACE_COMPLETE)
        work->trace = BG_TRACE_VARIED;
    if (!(each >= 1)) return false;
    *time_ns *= each / *launches;
    *launches = each;
    return true;
}

bg_work bg_one_pass(bg_arena *arena, const bg_work *whole, double passes) {
    bg_work one = {.trace = whole->trace, .has_calls = whole->has_calls};
    if (!(passes >= 1)) return (bg_work){.trace = whole->trace ? BG_TRACE_INCOMPLETE : BG_UNTRACED};
    BG_EACH (total, whole->kernels) {
        bg_kernel kernel = *total;
        if (divide(&kernel.launches, &kernel.time_ns, passes, &one))
            *BG_PUSH(arena, one.kernels) = kernel;
    }
    BG_EACH (total, whole->transfers) {
        bg_transfer transfer = *total;
        if (divide(&transfer.launches, &transfer.time_ns, passes, &one))
            *BG_PUSH(arena, one.transfers) = transfer;
    }
    BG_EACH (total, whole->calls) {
        bg_host_call call = *total;
        call.count = floor(total->count / passes);
        call.idle_ns /= passes;
        call.held_bytes = 0; /* what the set-up keeps cannot be told from what the passes do */
        /* The tool itself calls in some of its passes only. */
        call.is_unsteady |= passes < MANY_PASSES || total->count / passes - call.count > 0.25;
        if (call.count >= 1) *BG_PUSH(arena, one.calls) = call;
    }
    return one;
}

/* `launched` is the part of the trace's work that the benchmark itself launched. */
static void give(bg_arena *arena, const bg_program_trace *trace, const bg_work *launched,
                 double passes, bg_reported *report) {
    bg_run *run = &report->run;
    run->untraced = trace->problem;
    if (report->ran_with_others) {
        if (!run->untraced)
            run->untraced = "a benchmark that cannot be selected alone cannot be traced alone";
        return;
    }
    run->work = bg_one_pass(arena, launched, passes);
    if (run->work.trace != BG_TRACE_COMPLETE) return;
    /* Time in which several streams were at work counts once. */
    run->work.overlap_ns =
        fmax(bg_summed_time_ns(&trace->work) - (double)trace->busy.all_ns, 0) / passes;
}

void bg_one_pass_give(bg_arena *arena, const bg_program_trace *trace, double passes,
                      bg_reported *report) {
    give(arena, trace, &trace->work, passes, report);
}

static bool is_flush(const bg_transfer *transfer, const bg_reported *state) {
    return bg_same(transfer->kind, "memset") && transfer->bytes == state->flush_bytes;
}

/* The JSON counts neither dropped samples nor the warm-ups that were really run. But each cold pass
 * flushes the cache, and reads the clock twice unless the release is old or it runs only once. */
static double cold_passes_of(const bg_work *whole, const bg_reported *state,
                             double clock_readings) {
    if (clock_readings > 0) return floor(clock_readings / 2);
    BG_EACH (transfer, whole->transfers)
        if (is_flush(transfer, state)) return fmin(transfer->launches, state->cold_passes);
    return state->cold_passes;
}

void bg_one_pass_give_state(bg_arena *arena, const bg_program_trace *trace, bg_reported *state) {
    const bg_work *whole = &trace->work;
    bg_work launched = {
        .trace = whole->trace, .calls = whole->calls, .has_calls = whole->has_calls};
    double clock_readings = 0, blocks = 0;
    BG_EACH (kernel, whole->kernels)
        if (bg_matches("^(\\(anonymous namespace\\)::)?get_timestamps_kernel(\\(|$)", kernel->name))
            clock_readings += kernel->launches;
        else if (bg_matches("^(\\(anonymous namespace\\)::)?block_stream(\\(|$)", kernel->name))
            blocks += kernel->launches;
        else
            *BG_PUSH(arena, launched.kernels) = *kernel;
    double cold_passes = cold_passes_of(whole, state, clock_readings);
    BG_EACH (total, whole->transfers) {
        bg_transfer transfer = *total;
        if (is_flush(total, state)) {
            double kept = fmax(transfer.launches - cold_passes, 0);
            transfer.time_ns *= kept / transfer.launches;
            transfer.launches = kept;
        }
        *BG_PUSH(arena, launched.transfers) = transfer;
    }
    /* One block only loads that kernel, in a state that synchronises too. */
    if (blocks > 1) bg_facts_set(arena, &state->run.facts, BG_QUEUED_AHEAD, "yes");
    give(arena, trace, &launched, cold_passes + state->batch_passes, state);
}
