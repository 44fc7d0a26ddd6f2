/* What the loops of all methods share. */
#ifndef BG_HARNESS_LOOP_H
#define BG_HARNESS_LOOP_H

#include "harness/case.h"

/* Ends the checked pass, failing a case that checked nothing. Returns bg_ok(). */
bool bg_case_start_timing(bg_case *c);

/* True once `times_ns`, each of `batch` passes, are as many as are wanted. */
bool bg_case_has_enough(const bg_case *c, const bg_numbers *times_ns, size_t batch);

/* Adds the gated row, which carries the amounts of a pass, or one that is only shown. */
void bg_case_report(bg_case *c, const char *name, bg_numbers times_ns);
void bg_case_show(bg_case *c, const char *name, bg_method method, bg_numbers times_ns);

/* Adds a row of the harness's own, which a baseline gates once it has it. */
void bg_case_add_automatic(bg_case *c, bg_row row);

/* Sets the number of layouts, unless it is set already. */
void bg_case_suggest_layouts(bg_case *c, size_t count);

/* Makes the call of bg_before_pass(), if there is one. */
void bg_case_restore(bg_case *c);

/* For host-timed methods, before and after a sample: the backend's hooks, if there is one. The
 * reset first waits for this process's turn, and restores. */
void bg_case_reset(bg_case *c);
void bg_case_settle(bg_case *c);

/* wall.c and phase.c: the loops of the host-timed methods. */
bool bg_wall_next(bg_case *c);
bool bg_phase_next(bg_case *c);

#endif
