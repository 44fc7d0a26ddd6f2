/* Making recordings of measured cases. */
#ifndef BG_VERDICT_RECORD_H
#define BG_VERDICT_RECORD_H

#include "verdict/judgement.h"
#include "verdict/policy.h"
#include "verdict/recording.h"

/* True until the judgement rests on as many runs as a recording of it needs. */
bool bg_recording_wants_more(bg_arena *arena, const bg_judgement *seen, const bg_policy *policy);

/* A recording of all its runs, with no date, commit or series yet. */
bg_recording bg_recording_of(bg_arena *arena, const bg_judgement *seen, const bg_policy *policy);

/* The same from a check's few runs, to follow `recordings`, of which there may be none. It leaves
 * out the strays, and inherits what those showed of noise. */
bg_recording bg_recording_accepted(bg_arena *arena, const bg_judgement *seen,
                                   const bg_recordings *recordings, const bg_policy *policy);

/* The judgement, so changed that a recording of it would gate what `recordings` do. */
bg_judgement bg_gating_like(bg_arena *arena, const bg_judgement *seen,
                            const bg_recordings *recordings);

#endif
