/* What inputs on the host and on a device share. */
#ifndef BG_HARNESS_INPUTS_H
#define BG_HARNESS_INPUTS_H

#include "harness/case.h"

/* Notes the case's next input and gives its recipe. Fails the case, naming `function`, if the
 * type cannot hold the values or the bytes overflow. Returns bg_ok(). */
bool bg_case_add_input(bg_case *c, const char *function, bg_type type, size_t count,
                       bg_distribution values, bg_recipe *recipe);

/* Writes a whole input into host memory. */
void bg_fill_input(const bg_recipe *recipe, void *array);

#endif
