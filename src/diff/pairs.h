/* Matched work in words. */
#ifndef BG_DIFF_PAIRS_H
#define BG_DIFF_PAIRS_H

#include "diff/match.h"

/* As bg_work_match(), with each pair's label, changes and contribution. */
bg_work_pairs bg_work_pairs_of(bg_arena *arena, const bg_work *before, const bg_work *after);

#endif
