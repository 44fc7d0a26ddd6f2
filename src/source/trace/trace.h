/* Tracing a program that knows nothing of us: the driver loads our library into each of its
 * processes, and each leaves a file in a scratch folder. */
#ifndef BG_SOURCE_TRACE_TRACE_H
#define BG_SOURCE_TRACE_TRACE_H

#include "process/scratch.h"
#include "profile/work.h"
#include "source/trace/spans.h"

/* Appends the changes to a bg_process's `environment` that have it traced, with all that it starts.
 * Returns NULL, or why it cannot be traced. */
const char *bg_trace_environment(bg_arena *arena, const bg_scratch *scratch,
                                 bg_strings *environment);

/* All NVTX ranges of one name. */
typedef struct {
    const char *name;
    bg_busy busy;   /* of the work that was launched inside */
    double open_ns; /* on the host, added up over the processes */
} bg_range;

typedef struct {
    bg_work work;        /* of the whole program; complete and empty if it launched nothing */
    const char *problem; /* why the work is untraced or incomplete; otherwise NULL */

    /* Only where the work is complete. */
    bg_busy busy;
    uint64_t peak_bytes; /* the peaks of processes that were alive together are added up */
    BG_LIST(bg_range) ranges;
} bg_program_trace;

/* What the processes left in the folder, once all have ended. */
bg_program_trace bg_trace_gather(bg_arena *arena, const bg_scratch *scratch);

#endif
