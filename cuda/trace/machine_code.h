/* What the modules that were loaded say of their kernels. */
#ifndef BG_TRACE_MACHINE_CODE_H
#define BG_TRACE_MACHINE_CODE_H

#include "protocol/tally.h"

typedef struct {
    bg_table code, local_bytes; /* of all versions together, by a hash of the symbol */
    bg_table versions;          /* each symbol with each code that it has had: its local bytes */
} bg_versions;

/* Zero knows no kernel. */
typedef struct {
    bg_versions loaded, launched;
    bg_table latest;                         /* each symbol's code that was loaded last */
    bg_table function_symbol, function_code; /* by the driver's handle */
} bg_machine_code;

/* Notes the kernels in a cubin, and keeps none of its bytes. What is no cubin is passed over.
 *
 * A record of a launch has only the symbol. So where modules hold several versions of one symbol,
 * as after autotuning, its code is a hash of them all, in whichever order they were loaded. */
void bg_machine_code_add(bg_machine_code *known, const void *bytes, size_t length);

/* A compiler such as Triton gives all specialisations one symbol, and takes a handle of each as it
 * loads it. Where launches of such handles are noted, only their versions make up the code. */
void bg_machine_code_bind(bg_machine_code *known, uint64_t function, const char *symbol);
void bg_machine_code_note_launch(bg_machine_code *known, uint64_t function);
void bg_machine_code_forget_launches(bg_machine_code *known);

/* Fills in the code and the local memory of a kernel that is known. */
void bg_machine_code_describe(const bg_machine_code *known, bg_tally_item *kernel);

#endif
