/* An observation: what one process found, reduced to one value a row. It never changes. */
#ifndef BG_PROFILE_OBSERVATION_H
#define BG_PROFILE_OBSERVATION_H

#include "profile/run.h"

/* One that is ok and has no rows holds only the work, from a process that was traced. */
typedef bg_run bg_observation;
typedef BG_LIST(bg_observation) bg_observations;

/* Shares no memory with `run`. */
bg_observation bg_observation_of(bg_arena *arena, const bg_run *run);

#endif
