/* What the modules that were loaded say of their kernels. */
#ifndef BG_TRACE_MACHINE_CODE_H
#define BG_TRACE_MACHINE_CODE_H

#include "base/arena.h"
#include "base/table.h"

/* Zero knows no kernel. */
typedef struct {
    BG_LIST(struct bg_version) versions; /* each symbol with each code that it has had */
    bg_table newest, latest;             /* by symbol: the version added last, and loaded last */
    bg_table bound;                      /* by the driver's handle */
    bg_arena arena;
} bg_machine_code;

/* Notes the kernels in a cubin. What is no cubin is passed over. Call it on the thread that loads
 * the module: a copy is kept for the judge unless the stack shows that a library loads it. */
void bg_machine_code_add(bg_machine_code *known, const void *bytes, size_t length);

/* A compiler such as Triton gives all specialisations one symbol, and takes a handle of each as it
 * loads it. Where launches of such handles are noted, only their versions make up the code. */
void bg_machine_code_bind(bg_machine_code *known, uint64_t function, const char *symbol);
void bg_machine_code_note_launch(bg_machine_code *known, uint64_t function);
void bg_machine_code_forget_launches(bg_machine_code *known);

typedef struct {
    uint64_t code, code_1; /* as in code/cubin.h; 0 where it was not seen */
    uint32_t local_bytes;  /* CUPTI's records leave out the stack, which is where registers spill */
    bool launches_from_device;
} bg_code_facts;

/* Of a kernel that was launched, by the handle `function` or by 0 if that is unknown. It leaves the
 * cubin in BG_CODE_FOLDER, if that is set.
 *
 * Without a handle, where modules hold several versions of one symbol, as after autotuning, the
 * code is a hash of them all, in whichever order they were loaded. `code_1` always is. */
bg_code_facts bg_machine_code_facts(bg_machine_code *known, const char *symbol, uint64_t function);

#endif
