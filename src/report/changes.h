/* Changes to baselines, for the maintainer who made them and the reviewer who reads them. */
#ifndef BG_REPORT_CHANGES_H
#define BG_REPORT_CHANGES_H

#include "diff/changes.h"

void bg_print_changes(bg_arena *arena, const bg_changes *changes, FILE *out);
void bg_print_changes_markdown(bg_arena *arena, const bg_changes *changes, FILE *out);

#endif
