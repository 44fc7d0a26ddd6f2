/* Setting a measured case against recordings: every row, the work and the facts. */
#ifndef BG_VERDICT_AGAINST_H
#define BG_VERDICT_AGAINST_H

#include "verdict/judgement.h"
#include "verdict/policy.h"
#include "verdict/recording.h"

/* Completes `seen`, which is what bg_combine() made of sound observations. There must be a
 * recording. */
void bg_judge_against(bg_arena *arena, const bg_recordings *recordings, const bg_policy *policy,
                      bg_judgement *seen);

#endif
