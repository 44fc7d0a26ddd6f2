/* Setting a measured case against recordings: every row, the work and the facts. */
#ifndef BG_VERDICT_AGAINST_H
#define BG_VERDICT_AGAINST_H

#include "verdict/judge.h"

/* Completes `seen`, which is what bg_combine() made of the sound `observations`. The reference must
 * have a recording. */
void bg_judge_against(bg_arena *arena, const bg_observations *observations,
                      const bg_reference *reference, const bg_policy *policy, bg_judgement *seen);

#endif
