/* A cubin: an ELF file with the machine code of one architecture, and a section .text.SYMBOL for
 * each function. This reads what needs no disassembly, in the judge and in traced programs. */
#ifndef BG_CODE_CUBIN_H
#define BG_CODE_CUBIN_H

#include "base/arena.h"
#include "base/error.h"

#include <stdint.h>

#define BG_CODE_FORMAT "2-%016" PRIx64 /* of a bg_function's `code` */

/* Where the judge wants the cubins of the kernels that a traced process launches. Each kernel's
 * code, in that format, names a link to its cubin. */
#define BG_CODE_FOLDER "BENCHGATE_CODE_FOLDER"

typedef struct bg_function bg_function;
struct bg_function {
    const char *symbol;
    size_t section_index, symbol_index;
    bool is_kernel, launches_from_device;
    uint32_t registers, shared_bytes;
    uint32_t frame_bytes, stack_bytes; /* its own, and with what it calls */
    uint32_t max_threads;              /* by its launch bounds, or 0 */

    /* `code` covers its instructions and resources, the functions that it calls and the initial
     * values of the data that they name, but not where any of these lie. Version 1, `code_1`,
     * is of its section's bytes alone. Baselines hold both, so neither ever changes. */
    uint64_t code, code_1;
    BG_LIST(bg_function *)
    callees;                 /* with sections of their own; for a kernel, indirect ones too */
    BG_LIST(size_t) asserts; /* the offsets of the calls that report a failed assert() */
};

typedef struct {
    const char *bytes; /* those that it was read from */
    size_t length;
    unsigned architecture; /* 90 */
    const char *target;    /* "sm_90a" */
    const char *compiler;  /* "13.0.88", or NULL */
    uint64_t flavour;      /* the version and the flags of its header */
    bool has_lines;
    BG_LIST(bg_function) functions;
} bg_cubin;

/* The bytes may lie at any address. Nothing in the result points into them but `bytes`. */
bool bg_cubin_read(bg_arena *arena, const void *bytes, size_t length, bg_cubin *cubin,
                   bg_error *err);

#endif
