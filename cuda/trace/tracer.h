/* What the GPU did in this process, from CUPTI, which is loaded at run time.
 *
 * There is one tracer in a process. Call it from one thread; it sees the work of all threads and
 * streams. Until a recording or a memory watch begins it only notes the machine code that loads,
 * so work may be timed then. Where bg_tracer_start() failed, the other calls do nothing. */
#ifndef BG_TRACE_TRACER_H
#define BG_TRACE_TRACER_H

#include "profile/work.h"

/* NULL, or why nothing can be traced, as text that lasts. Call it before the first CUDA call: a
 * kernel that loaded earlier has no code hash. Later calls give the first one's answer. No other
 * thread may start NVML meanwhile, since CUDA's own start would then hang. */
const char *bg_tracer_start(void);

/* The host's CUDA calls are slower while CUPTI is attached, and much slower once it has recorded or
 * watched. This detaches it until the tracer is next used, which costs about 15 ms. The machine
 * code seen so far is kept, but what loads meanwhile is not seen. The device must be idle, and
 * nothing being recorded or watched. It does nothing with CUPTI before CUDA 12.6. */
void bg_tracer_rest(void);

/* Tells apart kernels that have one symbol, which the first call begins to watch for. What is
 * launched from a call with true to the next with false decides the code of such kernels in later
 * recordings. Launches are slower meanwhile. */
void bg_tracer_note_launches(bool on);

typedef struct {
    bg_work work;   /* BG_UNTRACED if the tracer did not start */
    double busy_ns; /* the union of the spans; 0 unless the work is BG_TRACE_COMPLETE */
} bg_traced;

/* While this is true, the calling thread's calls are the harness's own, and are not counted. */
void bg_tracer_own_calls(bool are_own);

/* Records the calls, kernels and copies from here to bg_tracer_end(), those of graphs too. That
 * slows them, so do not time them. The device must be idle at both calls. Kernels with `own` in
 * their mangled name are left out; it may be NULL, and must last until the end. */
void bg_tracer_begin(const char *own);

/* From here to the end of the recording, allocations also get the bytes that they leave behind. */
void bg_tracer_follow_leaks(void);

/* Launches and times are divided by `passes`. The work is normalised, and lives in `arena`. Its
 * sites are raw: see protocol/raw_site.h. */
bg_traced bg_tracer_end(bg_arena *arena, size_t passes);

/* Counts device memory from zero: what was allocated before is left out, and so is its release.
 * Pools and graphs count with what is taken from them, not with what they reserve. Watching slows
 * allocations and launches. It may not overlap a recording. */
void bg_tracer_watch_memory(void);

/* What is allocated while this is true is left out. It starts false in each watch. */
void bg_tracer_ignore_memory(bool ignore);

typedef struct {
    bool is_known;
    uint64_t peak_bytes;           /* the most that was held at once */
    BG_LIST(bg_host_call) holders; /* the allocations that held it, with no count */
    bool has_pinned, has_managed;  /* such memory, which is not the card's, was allocated */
    /* The name and site of each kernel that was launched or captured. A graph's have no other. */
    BG_LIST(bg_kernel) launched;
} bg_watched;
bg_watched bg_tracer_end_watch(bg_arena *arena);

#endif
