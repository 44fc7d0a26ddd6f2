/* Making the assertions of a test framework count inside a case. */
#ifndef BG_HARNESS_ASSERTIONS_H
#define BG_HARNESS_ASSERTIONS_H

#include "harness/case.h"

/* Calls the case's function through `caller`. Meanwhile bg_report_assertion() reaches the case,
 * and a failed GoogleTest assertion ends it as wrong even where nothing reports it. */
void bg_call_watching_assertions(bg_case *c, void (*caller)(bg_case *, bg_case_fn));

#endif
