/* Putting a case's observations together, and taking them apart again. */
#ifndef BG_VERDICT_COMBINE_H
#define BG_VERDICT_COMBINE_H

#include "profile/observation.h"
#include "verdict/judgement.h"

/* What the observations say by themselves: a pass with their rows and work, or else the verdict
 * on the first that failed or disagrees with the others, and no rows. */
bg_judgement bg_combine(bg_arena *arena, const bg_observations *observations, bool takes_disturbed);

/* Observations that combine to the figures of a measured judgement. */
bg_observations bg_observations_behind(bg_arena *arena, const bg_judgement *judgement);

#endif
