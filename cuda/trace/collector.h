/* This process's one use of CUPTI, on which the harness's tracer and the injected library stand.
 * It writes what it collects into the trace file. CUPTI hands records over on a thread of its own,
 * so all of that is behind one lock. */
#ifndef BG_TRACE_COLLECTOR_H
#define BG_TRACE_COLLECTOR_H

#include "protocol/trace_file.h"
#include "records.h"

/* Each is optional, and is called on the program's thread with the lock held. */
typedef struct {
    void (*uses_gpu)(void);                  /* at least once before any launch */
    void (*places)(bg_origin_block *origin); /* fills in the ranges and the test of a call */
    void (*queues)(void);                    /* before the first work, without the lock */
} bg_listener;

/* NULL, or why CUPTI cannot be used. What follows the lock needs a start that worked. */
const char *bg_collector_start(const bg_listener *listener);

bg_collected *bg_collector_lock(void);
void bg_collector_unlock(void);

/* Ends all collecting and detaches CUPTI, until the next call that collects or drains. Should
 * it not attach again then, all later records are lost. */
void bg_collector_rest(void);

/* Ends the subscription of another tool that has used the rest. */
void bg_collector_evict(void);

/* Kernels and copies, with all calls; and memory, with the calls that allocate. Memory alone also
 * notes launches, each under its kernel's symbol in place of the call's name. */
void bg_collect_work(bool on);
void bg_collect_memory(bool on);

/* As bg_tracer_note_launches(). */
void bg_collect_functions(bool on);

/* While this is true, the calling thread's calls are not counted. */
void bg_collector_ignore_calls(bool ignore);

/* Waits until all work that was launched has ended, but no longer than this. */
void bg_collector_await(double longest_s);

/* Takes in all that CUPTI has, and then the lock. Work that has not ended by now is lost. */
bg_collected *bg_collector_drain(void);

/* Graphs that were built so far, and hide work, will not run again. */
void bg_collector_forget_graphs(void);

#endif
