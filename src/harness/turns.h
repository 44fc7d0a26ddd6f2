/* Taking turns with another process, so that two builds meet the same card and host. */
#ifndef BG_HARNESS_TURNS_H
#define BG_HARNESS_TURNS_H

#include "harness/case.h"

/* For this process, from now on; NULL ends it. `wait` hands the turn over and returns when it is
 * back. It is called untimed, with this process's work on the device complete. Its stage is
 * BG_TIMING before every sample, those that warm up too; BG_FINISHED after a loop's last sample,
 * before its work is traced; and an earlier one before a case or a later layout starts, or a
 * checked pass. A case keeps its last turn until it has ended. */
void bg_turns_set(void (*wait)(bg_stage stage));

bool bg_turns_are_taken(void);

/* Calls `wait`, if there is one. */
void bg_turn_wait(bg_stage stage);

/* A clock that stands still during those calls. */
double bg_own_time_s(void);

#endif
