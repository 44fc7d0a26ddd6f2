/* What the modules that were loaded say of their kernels. */
#ifndef BG_TRACE_MACHINE_CODE_H
#define BG_TRACE_MACHINE_CODE_H

#include "protocol/tally.h"

/* Zero knows no kernel. */
typedef struct {
    bg_table code, local_bytes; /* by a hash of the symbol */
    bg_table versions;          /* each symbol with each code that it has had */
} bg_machine_code;

/* Notes the kernels in a cubin, and keeps none of its bytes. What is no cubin is passed over.
 *
 * A record of a launch has only the symbol. So where modules hold several versions of one symbol,
 * as after autotuning, its code is a hash of them all, in whichever order they were loaded. */
void bg_machine_code_add(bg_machine_code *known, const void *bytes, size_t length);

/* Fills in the code and the local memory of a kernel that is known. */
void bg_machine_code_describe(const bg_machine_code *known, bg_tally_item *kernel);

#endif
