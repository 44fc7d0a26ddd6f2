/* The NVTX ranges of an injected process, and which of them a call is made in. All ranges
 * of one name share a number. Any thread may call these. */
#ifndef BG_TRACE_RANGES_H
#define BG_TRACE_RANGES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Ranges that nest on the calling thread, in each domain apart. `domain` is the domain's name, at
 * an address that stands for it, or NULL. They give the depth as NVTX does. */
int bg_range_push(const char *domain, const char *name);
int bg_range_pop(const char *domain);

/* A range of the whole process, which any thread may end. */
uint64_t bg_range_start(const char *domain, const char *name);
void bg_range_end(uint64_t started);

/* The path of ranges that the calling thread is in. A thread that has pushed none is taken to work
 * for those that have, as PyTorch's thread for the backward pass does. */
enum { BG_MOST_OPEN_RANGES = 256 };
size_t bg_ranges_of_thread(uint32_t numbers[BG_MOST_OPEN_RANGES]);

/* True while any thread compiles or tunes, which XLA does with threads that run no Python. */
bool bg_ranges_show_tuning(void);

/* Adds the ranges' names to the trace file. */
void bg_ranges_write(void);

void bg_ranges_lock(void);
void bg_ranges_unlock(void);

/* With the lock held. A forked child keeps the open ranges, and starts their times again. */
void bg_ranges_restart(void);

#endif
