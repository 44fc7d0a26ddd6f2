/* Where each call came from, kept until the records of its work arrive. Calls must not overlap
 * with each other or with the writer's. */
#ifndef BG_TRACE_ORIGINS_H
#define BG_TRACE_ORIGINS_H

#include "protocol/trace_file.h"

#include <stdbool.h>

/* Counts a call that this thread makes now, and gives its origin. Unless that has a stack, it gets
 * this thread's, and `kernel` is as for bg_stack_number(). */
uint32_t bg_origin_count(bg_origin_block origin, const char *name, const void *kernel);

/* Keeps the origin of a copy that another thread will make. That one takes the oldest with its key,
 * or else leaves `origin` as it is. */
void bg_origins_expect(uint64_t key, bg_origin_block origin);
bool bg_origins_claim(uint64_t key, bg_origin_block *origin);

typedef struct {
    uint32_t call; /* CUPTI's number, which records share */
    uint32_t origin, delayer;
    bool is_unmapped;  /* it makes memory that counts only once it is mapped */
    uint64_t function; /* the driver's handle, or 0 */
} bg_noted_call;

/* Notes a call that records may follow. One that `queues_work` gets the delayer. */
void bg_origins_note(bg_noted_call call, bool queues_work);

/* A call of this origin has held the host up for so long. */
void bg_origins_delay(uint32_t origin, double delay_ns);

/* That call, or else the latest before it; zeros if there is none. False if it is too long ago. */
bool bg_origins_find(uint32_t call, bg_noted_call *found);

/* For a new trace file. */
void bg_origins_forget(void);

#endif
