/* Tracing a program that knows nothing of us: the driver loads our library into each of its
 * processes, and each leaves a file in a scratch folder. */
#ifndef BG_SOURCE_TRACE_TRACE_H
#define BG_SOURCE_TRACE_TRACE_H

#include "process/scratch.h"
#include "profile/run.h"
#include "protocol/trace_read.h"

/* Appends the changes to a bg_process's `environment` that have it traced, with all that it starts.
 * Returns NULL, or why it cannot be traced. */
const char *bg_trace_environment(bg_arena *arena, const bg_scratch *scratch,
                                 bg_strings *environment);

typedef struct {
    bg_work work;        /* of the whole program; complete and empty if it launched nothing */
    const char *problem; /* why the work is untraced or incomplete; otherwise NULL */
    const char *uuid;    /* "GPU-...", of the card of its first launch; or NULL */

    /* Only where the work is complete. */
    bg_busy busy;
    uint64_t steady_ns;
    double start_up_ns; /* until the first launch */
    uint64_t
        peak_bytes; /* the peaks of processes that were alive together are added up; 0 if unseen */
    BG_LIST(bg_range) ranges;
} bg_program_trace;

/* What the processes left in the folder, once all have ended, with its sites in `sources`. The
 * program was started at `start_ns`, by bg_now_ns(). */
bg_program_trace bg_trace_program(bg_arena *arena, const bg_scratch *scratch,
                                  const bg_strings *sources, double start_ns);

/* rows.c: appends the figures of a complete trace. A range whose name is taken gets "nvtx:" before
 * it. The message tells of ranges with no room. */
void bg_trace_rows(bg_arena *arena, const bg_program_trace *trace, bg_run *run);

/* rows.c: true for a name that benchgate gives to a figure of its own. */
bool bg_is_own_figure(const char *name);

/* For tests.c: reads the folder's files and adds up their spans. */
void bg_trace_read_folder(bg_reading *reading, const char *folder);
const char *bg_trace_uuid(bg_arena *arena, const bg_reading *reading);

#endif
