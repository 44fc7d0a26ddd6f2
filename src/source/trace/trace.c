#include "source/trace/trace.h"

#include "base/file.h"
#include "base/text.h"
#include "process/companions.h"
#include "source/trace/sites.h"

#include <limits.h>
#include <stdlib.h>

const char *bg_trace_environment(bg_arena *arena, const bg_scratch *scratch,
                                 bg_strings *environment) {
    if (bg_same(getenv("BENCHGATE_TRACE"), "0")) return "BENCHGATE_TRACE is 0";
    if (*bg_or_empty(getenv("CUDA_INJECTION64_PATH")))
        return "a profiler is attached: CUDA_INJECTION64_PATH is set";
    bg_error err;
    const char *library = bg_companion(arena, "libbenchgate-trace.so", &err);
    if (!library) return bg_copy(arena, err.message);
    char folder[PATH_MAX]; /* absolute, for a program that changes its working folder */
    if (!realpath(scratch->folder, folder)) return "the temporary folder is gone";
    *BG_PUSH(arena, *environment) = bg_format(arena, "CUDA_INJECTION64_PATH=%s", library);
    *BG_PUSH(arena, *environment) = bg_format(arena, "NVTX_INJECTION64_PATH=%s", library);
    *BG_PUSH(arena, *environment) = bg_format(arena, BG_TRACE_FOLDER "=%s", folder);
    return NULL;
}

void bg_trace_read_folder(bg_reading *reading, const char *folder) {
    bg_error err;
    bg_strings paths = {0};
    if (!bg_find_files(reading->arena, folder, BG_TRACE_SUFFIX, &paths, &err))
        reading->problem = bg_copy(reading->arena, err.message);
    BG_EACH (path, paths)
        bg_trace_read(reading, *path);
    bg_trace_add_spans(reading);
}

static const bg_end_block *first_to_launch(const bg_reading *reading) {
    static const bg_end_block none;
    const bg_end_block *first = &none;
    BG_EACH (process, reading->processes)
        if ((*process)->end.first_launch_ns - 1 < first->first_launch_ns - 1)
            first = &(*process)->end;
    return first;
}

const char *bg_trace_uuid(bg_arena *arena, const bg_reading *reading) {
    const uint8_t *card = first_to_launch(reading)->card;
    const char *text = "GPU";
    bool is_known = false;
    for (int i = 0; i < 16; i++) {
        bool starts_group = i == 0 || (i >= 4 && i <= 10 && i % 2 == 0);
        text = bg_format(arena, "%s%s%02x", text, starts_group ? "-" : "", card[i]);
        is_known |= card[i] != 0;
    }
    return is_known ? text : NULL;
}

static uint64_t peak_of_process(const bg_traced_process *process) {
    uint64_t bytes = 0;
    BG_EACH (part, process->parts)
        bytes += bg_part_peak(*part);
    return bytes;
}

/* Whole peaks are added, since the moments of two processes' peaks differ from run to run. */
static uint64_t peak_of(const bg_reading *reading) {
    uint64_t peak = 0;
    BG_EACH (newest, reading->processes) {
        uint64_t held = 0, start_ns = (*newest)->end.start_ns;
        BG_EACH (other, reading->processes)
            if ((*other)->end.start_ns <= start_ns && (*other)->end.end_ns >= start_ns)
                held += peak_of_process(*other);
        if (held > peak) peak = held;
    }
    return peak;
}

static void add_figures(bg_arena *arena, const bg_reading *reading, bg_program_trace *trace) {
    trace->busy = reading->busy;
    trace->work.overlap_ns = (double)(reading->summed_ns - reading->busy.all_ns);
    trace->steady_ns = reading->steady_ns;
    trace->peak_bytes = peak_of(reading);
    BG_EACH (origin, reading->origins)
        if ((*origin)->place.takes_whole_card && bg_origin_peak(*origin)) trace->peak_bytes = 0;
    BG_EACH (range, reading->ranges)
        *BG_PUSH(arena, trace->ranges) =
            (bg_range){bg_copy(arena, range->name), range->busy, range->open_ns};
}

bg_program_trace bg_trace_program(bg_arena *arena, const bg_scratch *scratch,
                                  const bg_strings *sources, double start_ns) {
    bg_arena temporary = {0};
    bg_reading reading = {.arena = &temporary,
                          .locate = bg_locate,
                          .context = bg_locator_for(&temporary, sources, false)};
    bg_trace_read_folder(&reading, scratch->folder);
    bg_work work = {.trace = !reading.problem                             ? BG_TRACE_COMPLETE
                             : reading.untraced < reading.processes.count ? BG_TRACE_INCOMPLETE
                                                                          : BG_UNTRACED};
    BG_EACH (origin, reading.origins)
        (*origin)->into = &work;
    bg_trace_fill(&temporary, &reading, 1);
    if (!bg_trace_close_work(&work)) reading.problem = BG_TOO_MANY_ITEMS;
    bg_program_trace trace = {.work = bg_work_copy(arena, &work),
                              .problem = bg_copy_optional(arena, reading.problem),
                              .uuid = bg_trace_uuid(arena, &reading),
                              .start_up_ns =
                                  (double)first_to_launch(&reading)->first_launch_ns - start_ns};
    if (!trace.problem) add_figures(arena, &reading, &trace);
    bg_arena_free(&temporary);
    return trace;
}
