/* The harness writes a trace file in memory, and reads it as the judge reads a command's. */
#include "tracer.h"

#include "base/demangle.h"
#include "base/text.h"
#include "collector.h"
#include "origins.h"
#include "protocol/raw_site.h"
#include "trace_writer.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static bool started, watches_memory, follows_leaks;
static int file = -1;
static char path[32];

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
    static const bg_listener listener;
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

void bg_tracer_own_calls(bool are_own) {
    if (started) bg_collector_ignore_calls(are_own);
}

static void begin_file(const char *own) {
    file = memfd_create("benchgate-trace", MFD_CLOEXEC);
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    *bg_collector_drain() = (bg_collected){.own = own};
    bg_trace_file_begin(path, false);
    bg_origins_forget();
    bg_collector_unlock();
}

/* Appends all of the file's work to `work`, whose texts live in `arena`. */
static bg_collected end_file(bg_reading *reading, bg_arena *arena, size_t passes, bg_work *work) {
    bg_collected collected = *bg_collector_drain();
    bg_trace_file_end(BG_BLOCK_END, &(bg_end_block){0}, sizeof(bg_end_block), collected.lost);
    bg_collector_unlock();
    reading->locate = bg_raw_place;
    reading->context = arena;
    bg_trace_read(reading, path);
    bg_trace_add_spans(reading);
    close(file);
    /* A buffer that each pass replaces has an older one's release to show for it. */
    uint64_t older_bytes = reading->processes.items[0]->older_bytes;
    BG_EACH (each, reading->origins) {
        bg_origin *origin = *each;
        origin->into = work;
        origin->is_cache =
            !follows_leaks || origin->place.is_in_framework || origin->memory.bytes <= older_bytes;
    }
    bg_trace_fill(arena, reading, passes);
    work->trace = reading->problem ? BG_TRACE_INCOMPLETE : BG_TRACE_COMPLETE;
    bg_trace_close_work(work);
    return collected;
}

void bg_tracer_begin(const char *own) {
    if (!started) return;
    begin_file(own);
    bg_collect_work(true);
}

void bg_tracer_follow_leaks(void) {
    follows_leaks = started;
    if (started) bg_collect_memory(true);
}

bg_traced bg_tracer_end(bg_arena *arena, size_t passes) {
    bg_traced traced = {0};
    if (!started) return traced;
    bg_arena scratch = {0};
    bg_reading reading = {.arena = &scratch};
    end_file(&reading, arena, passes, &traced.work);
    bg_collect_work(false);
    if (follows_leaks) bg_collect_memory(false);
    follows_leaks = false;
    BG_EACH (call, traced.work.calls)
        call->peak_bytes = 0; /* the watch has the case's peak */
    if (traced.work.trace == BG_TRACE_COMPLETE) {
        traced.busy_ns = (double)reading.busy.all_ns / (double)passes;
        traced.work.overlap_ns = (double)(reading.summed_ns - reading.busy.all_ns) / (double)passes;
    }
    bg_arena_free(&scratch);
    return traced;
}

void bg_tracer_watch_memory(void) {
    if (!started) return;
    bg_collector_forget_graphs();
    begin_file(NULL);
    watches_memory = true;
    bg_collect_memory(true);
}

void bg_tracer_ignore_memory(bool ignore) {
    if (watches_memory) bg_collect_memory(!ignore);
}

bg_watched bg_tracer_end_watch(bg_arena *arena) {
    if (!watches_memory) return (bg_watched){0};
    watches_memory = false;
    bg_arena scratch = {0};
    bg_reading reading = {.arena = &scratch};
    bg_work work = {0};
    bg_collected collected = end_file(&reading, arena, 1, &work);
    bg_collect_memory(false);
    bg_watched watched = {.is_known = !reading.problem,
                          .has_pinned = collected.has_pinned,
                          .has_managed = collected.has_managed,
                          .peak_bytes = bg_part_peak(reading.processes.items[0]->parts.items[0])};
    BG_EACH (call, work.calls) {
        call->count = 0;
        if (call->peak_bytes) *BG_PUSH(arena, watched.holders) = *call;
    }
    BG_EACH (each, reading.origins)
        if ((*each)->deed == BG_DOES_QUEUE && (*each)->name)
            *BG_PUSH(arena, watched.launched) =
                (bg_kernel){bg_kernel_name(arena, (*each)->name), .site = (*each)->place.site};
    bg_arena_free(&scratch);
    return watched;
}
