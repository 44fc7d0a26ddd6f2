/* This process's one use of CUPTI, on which the harness's tracer and the injected library stand.
 * CUPTI hands records over on a thread of its own, so what is collected is behind a lock. */
#ifndef BG_TRACE_COLLECTOR_H
#define BG_TRACE_COLLECTOR_H

#include "records.h"

typedef struct {
    /* These two are called with the lock held. `launch` says whether to count the launch. */
    bool (*launch)(const bg_launch *launch);
    void (*uses_gpu)(void); /* optional; at least once before any launch */
    /* Optional; see bg_collect_calls(). It is called on the thread that makes the call. */
    void (*call)(uint32_t call);
} bg_listener;

/* NULL, or why CUPTI cannot be used. The rest may be called only after a start that worked. */
const char *bg_collector_start(const bg_listener *listener);

/* With nothing being collected: detaches CUPTI until the next call that collects or locks. Should
 * it not attach again then, all later records are lost. */
void bg_collector_rest(void);

void bg_collect_launches(bool on);
void bg_collect_memory(bool on);

/* As bg_tracer_note_launches(). Not together with bg_collect_calls(). */
void bg_collect_functions(bool launches);

/* From now on, the listener hears of each API call that may queue a launch. */
void bg_collect_calls(void);

typedef struct {
    bg_tally tally;
    bg_memory_use memory;
    /* Why records of each kind were lost, or NULL. Whoever starts a count again clears its own. */
    const char *lost_launches, *lost_memory;
} bg_collected;

/* Waits until all work that was launched has ended, but no longer than this. */
void bg_collector_await(double longest_s);

/* Takes in all that CUPTI has, and then the lock. Work that has not ended by now is lost. */
bg_collected *bg_collector_lock(void);
void bg_collector_unlock(void);

/* With the lock held: fills in the code and the local memory of the tally's kernels. */
void bg_collector_describe_kernels(void);

#endif
