/* Whether the GPU did the same work, and the totals that follow from the work. */
#ifndef BG_VERDICT_WORK_H
#define BG_VERDICT_WORK_H

#include "profile/observation.h"
#include "verdict/judgement.h"
#include "verdict/recording.h"

/* The work of the complete traces, with each time the median of theirs, or one of them marked as
 * varied. With no complete trace, an incomplete one or none. */
bg_work bg_work_of_all(bg_arena *arena, const bg_observations *observations);

/* The recorded work that is best to set a run with these facts against, and how it compares. */
bg_work_status bg_work_against(const bg_recordings *recordings, const bg_judgement *seen,
                               bg_work *recorded);

/* True if the compilers, the runtime, the driver and the frameworks are the same, as far as both
 * sides name them. */
bool bg_tools_agree(const bg_facts *a, const bg_facts *b);

/* Watched rows are listed when they change, and gated only where a setting names them. All but
 * the last, the host's time to enqueue a pass, are totals of the work. */
enum { BG_WORK_TOTALS = 3, BG_WATCHED_COUNT = 4 };
extern const char *const bg_watched_names[BG_WATCHED_COUNT];

/* The total of that name, with its one value. False if there is none, or the work is not known. */
bool bg_work_total(bg_arena *arena, const bg_work *work, const char *name, bg_row *total);

#endif
