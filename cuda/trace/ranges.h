/* The NVTX ranges of an injected process, and which of them each API call was made in. All ranges
 * of one name share a bit; a set of bits is a uint64_t. Any thread may call these. */
#ifndef BG_TRACE_RANGES_H
#define BG_TRACE_RANGES_H

#include <stdbool.h>
#include <stdint.h>

/* Ranges that nest on the calling thread, in each domain apart. `domain` is the domain's name, at
 * an address that stands for it, or NULL. They give the depth as NVTX does. */
int bg_range_push(const char *domain, const char *name);
int bg_range_pop(const char *domain);

/* A range of the whole process, which any thread may end. */
uint64_t bg_range_start(const char *domain, const char *name);
void bg_range_end(uint64_t started);

/* Notes that the calling thread makes this API call. A thread that has pushed no range is taken
 * to work for those that have, as PyTorch's thread for the backward pass does. */
void bg_ranges_note_call(uint32_t call);

/* The ranges of a call that was noted. False if it is too long ago. */
bool bg_ranges_of_call(uint32_t call, uint64_t *bits);

/* Adds the ranges' names to the trace file. */
void bg_ranges_write(void);

/* For pthread_atfork(). The child keeps the open ranges, and starts their times again. */
void bg_ranges_lock(void);
void bg_ranges_unlock(void);
void bg_ranges_unlock_in_child(void);

#endif
