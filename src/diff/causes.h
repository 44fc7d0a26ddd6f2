/* Why a case's figures moved: the kernels, copies and counts behind it, likeliest cause first.
 *
 *     softmax_kernel   114 us -> 167 us   code changed, registers 32 -> 40
 *     scale_kernel     added, 4 us
 *     4 other kernels unchanged
 */
#ifndef BG_DIFF_CAUSES_H
#define BG_DIFF_CAUSES_H

#include "verdict/judgement.h"

/* At most about fifteen lines, without their line ends. There are none if nothing changed. */
bg_strings bg_causes_of(bg_arena *arena, const bg_judgement *judgement);

/* True if the two records of the work are whole enough to be set side by side. */
bool bg_can_pair_work(const bg_judgement *judgement);

#endif
