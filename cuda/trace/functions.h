/* The driver's calls that tell which version of a symbol is launched: see machine_code.h. */
#ifndef BG_TRACE_FUNCTIONS_H
#define BG_TRACE_FUNCTIONS_H

#include "cupti_library.h"
#include "machine_code.h"

/* Enables the callback for handles, and turns those for launches on or off. */
void bg_functions_follow(const bg_cupti *cupti, bool launches);

/* Takes in one of those calls. */
void bg_functions_take(CUpti_CallbackId id, const CUpti_CallbackData *call, bg_machine_code *known);

#endif
