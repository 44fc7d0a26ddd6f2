#include "tracer.h"

#include "base/text.h"
#include "collector.h"

#include <stdlib.h>
#include <string.h>

/* Records come nearly in order. This many wait to be sorted, and then the earlier half is added. */
enum { WINDOW = 1 << 16 };

static bool started, watches_memory;
static bg_host_memory host_memory;

/* Behind the collector's lock. */
static struct {
    const char *own;
    bg_union busy;
    bool out_of_order;
    size_t count;
} recording;
static bg_interval window[WINDOW];

static void add_earliest(size_t count) {
    bg_intervals_sort(window, recording.count);
    for (size_t i = 0; i < count; i++)
        if (!bg_union_add(&recording.busy, &window[i])) recording.out_of_order = true;
    recording.count -= count;
    memmove(window, window + count, recording.count * sizeof *window);
}

static bool on_launch(const bg_launch *launch) {
    if (recording.own && !launch->item.sums.is_copy && strstr(launch->item.name, recording.own))
        return false;
    if (recording.count == WINDOW) add_earliest(WINDOW / 2);
    window[recording.count++] = launch->span;
    return true;
}

/* These tools attach when CUDA starts, and would then find CUPTI taken by us. */
static bool has_profiler(void) {
    static const char *const signs[] = {"CUDA_INJECTION64_PATH",
                                        "NV_COMPUTE_PROFILER_PERFWORKS_DIR",
                                        "NV_SANITIZER_INJECTION_PORT_BASE"};
    for (size_t i = 0; i < BG_COUNT(signs); i++)
        if (*bg_or_empty(getenv(signs[i]))) return true;
    return false;
}

const char *bg_tracer_start(void) {
    static const bg_listener listener = {.launch = on_launch};
    static const char *problem;
    if (started || problem) return problem;
    problem = has_profiler() ? "a profiler is attached" : bg_collector_start(&listener);
    started = !problem;
    return problem;
}

void bg_tracer_rest(void) {
    if (started) bg_collector_rest();
}

void bg_tracer_note_launches(bool on) {
    if (started) bg_collect_functions(on);
}

void bg_tracer_begin(const char *own) {
    if (!started) return;
    bg_collected *collected = bg_collector_lock();
    bg_tally_free(&collected->tally);
    collected->lost_launches = NULL;
    recording = (__typeof__(recording)){.own = own};
    bg_collector_unlock();
    bg_collect_launches(true);
}

bg_traced bg_tracer_end(bg_arena *arena, size_t passes) {
    if (!started) return (bg_traced){0};
    bg_collected *collected = bg_collector_lock();
    add_earliest(recording.count);
    bg_collector_describe_kernels();
    bg_traced traced = {.work = bg_tally_work(arena, &collected->tally, passes)};
    if (collected->lost_launches || recording.out_of_order)
        traced.work.trace = BG_TRACE_INCOMPLETE;
    else
        traced.busy_ns = (double)recording.busy.total_ns / (double)passes;
    recording.own = NULL;
    bg_collector_unlock();
    bg_collect_launches(false);
    return traced;
}

void bg_tracer_watch_memory(void) {
    if (!started) return;
    bg_collected *collected = bg_collector_lock();
    bg_ledger_release_all(&collected->memory.allocated);
    bg_ledger_release_all(&collected->memory.mapped);
    collected->memory = (bg_memory_use){0};
    collected->lost_memory = NULL;
    bg_collector_unlock();
    watches_memory = true;
    bg_collect_memory(true);
}

void bg_tracer_ignore_memory(bool ignore) {
    if (watches_memory) bg_collect_memory(!ignore);
}

bool bg_tracer_peak_memory(uint64_t *bytes) {
    *bytes = 0;
    if (!watches_memory) return false;
    watches_memory = false;
    const bg_collected *collected = bg_collector_lock();
    bool known = !collected->lost_memory;
    host_memory = (bg_host_memory){collected->memory.has_pinned, collected->memory.has_managed};
    if (known) *bytes = bg_memory_peak(&collected->memory);
    bg_collector_unlock();
    bg_collect_memory(false);
    return known;
}

bg_host_memory bg_tracer_host_memory(void) {
    return host_memory;
}
