/* Taking turns with another process, so that two builds meet the same card and host. */
#ifndef BG_HARNESS_TURNS_H
#define BG_HARNESS_TURNS_H

#include <stdbool.h>

/* For this process, from now on; NULL ends it. `wait` hands the turn over and returns when it is
 * back. It is called untimed, with this process's work on the device complete: before a case
 * starts, and before every sample, those that warm up too. A case keeps its last turn until it
 * has ended. */
void bg_turns_set(void (*wait)(void *context), void *context);

bool bg_turns_are_taken(void);

/* Calls `wait`, if there is one. */
void bg_turn_wait(void);

/* A clock that stands still during those calls. */
double bg_own_time_s(void);

#endif
