/* The figures that every command has: its elapsed time, and those of its trace. */
#ifndef BG_SOURCE_COMMAND_FIGURES_H
#define BG_SOURCE_COMMAND_FIGURES_H

#include "profile/quantity.h"
#include "source/trace/trace.h"

/* True for a name that benchgate gives to a figure of its own. */
bool bg_is_reserved_figure(const char *name);

void bg_add_elapsed_time(bg_arena *arena, double elapsed_ns, bg_rows *rows);

/* Appends the busy times, the peak memory and the NVTX ranges of a complete trace. A range whose
 * name is taken gets "nvtx:" before it. */
void bg_add_traced_figures(bg_arena *arena, const bg_program_trace *trace, bg_rows *rows);

#endif
