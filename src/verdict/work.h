/* Whether the GPU did the same work. */
#ifndef BG_VERDICT_WORK_H
#define BG_VERDICT_WORK_H

#include "profile/observation.h"
#include "verdict/judgement.h"
#include "verdict/recording.h"

/* The work of the complete traces, with each time the median of theirs, or one of them marked as
 * varied. A call whose count differs between them is unsteady, and has its least count. With no
 * complete trace, an incomplete one or none. */
bg_work bg_work_of_all(bg_arena *arena, const bg_observations *observations);

/* The recording whose work is best to set a run like `seen` against; NULL if none has any. */
const bg_recording *bg_recording_with_work(const bg_recordings *recordings,
                                           const bg_judgement *seen);

/* True if the processes of any recording did different work, as with an autotuner. */
bool bg_recorded_work_varied(const bg_recordings *recordings);

/* The work of bg_recording_with_work(), and how it compares. */
bg_work_status bg_work_against(const bg_recordings *recordings, const bg_judgement *seen,
                               bg_work *recorded);

/* Gives each kernel whose machine code was not read the traits of the same code in `recorded`. */
void bg_work_inherit_traits(bg_work *work, const bg_work *recorded);

/* True if the compilers, the runtime, the driver and the frameworks are the same, as far as both
 * sides name them. */
bool bg_tools_agree(const bg_facts *a, const bg_facts *b);

#endif
