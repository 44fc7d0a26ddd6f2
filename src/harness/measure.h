/* Running a case from its start to its end. */
#ifndef BG_HARNESS_MEASURE_H
#define BG_HARNESS_MEASURE_H

#include "harness/case.h"

/* bg_call_() as the user's compiler made it, which in C++ catches exceptions. */
typedef void (*bg_caller)(bg_case *c, bg_case_fn run);

/* Runs one case of a family, which must outlive the result. Free that with bg_release(). */
bg_case *bg_case_run(const bg_family *family, size_t index);

/* The same in one layout, unless the case asks for more. That makes a first look, which the judge
 * repeats as often as the case's noise needs. */
bg_case *bg_case_glance(const bg_family *family, size_t index);

/* bg_measure() with a backend, or NULL for the host. */
bg_case *bg_measure_on(const bg_backend *backend, bg_caller caller, bg_case_fn run,
                       bg_method method, size_t size, const void *user);

/* layouts.c: calls the case's function once for each layout, and leaves the mean samples in the
 * run. */
void bg_case_run_layouts(bg_case *c, bg_caller caller);

/* Makes the deferred calls through `caller`, which turns an exception in one into an error. */
void bg_case_release_through(bg_case *c, bg_caller caller);

#endif
