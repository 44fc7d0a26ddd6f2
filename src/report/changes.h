/* Changes to baselines, for the maintainer who made them and the reviewer who reads them. */
#ifndef BG_REPORT_CHANGES_H
#define BG_REPORT_CHANGES_H

#include "diff/changes.h"
#include "diff/edits.h"

void bg_print_changes(bg_arena *arena, const bg_changes *changes, FILE *out);
void bg_print_changes_markdown(bg_arena *arena, const bg_changes *changes, FILE *out);

/* The same after an update, where many tests or kernels are only counted, and told by cause. */
void bg_print_changes_briefly(bg_arena *arena, const bg_changes *changes, FILE *out);

/* What a reviewer must know of the changes, worst first. */
bg_edits bg_edits_of(bg_arena *arena, const bg_changes *changes);

#endif
