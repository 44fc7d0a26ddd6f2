/* How two builds of a kernel differ, in an engineer's words. Pure: it needs only their traits. */
#ifndef BG_CODE_COMPARE_H
#define BG_CODE_COMPARE_H

#include "profile/work.h"

typedef enum {
    BG_CODE_FAILS,  /* by the rules for machine code */
    BG_CODE_WORSE,  /* it may explain a slower kernel, and fails nothing by itself */
    BG_CODE_BETTER, /* the opposite of what would fail */
} bg_code_effect;

typedef struct {
    bg_code_effect effect;
    const char *topic; /* one word to group findings by: "doubles", "occupancy", ... */
    const char *words; /* "92 double-precision instructions, where there were none" */
    const char *site;  /* "src/pipeline.cu:41", or NULL */
} bg_code_finding;

typedef struct {
    BG_LIST(bg_code_finding) list; /* in the order of their effects, and then the gravest first */
    bool fails, is_better;         /* `is_better`: something improved, and nothing fails */
    const char *advice;            /* how to get the lines or traits that are missing; or NULL */
} bg_code_findings;

/* The kernels may differ in name and launch shape. Either may lack traits, as a library's kernel or
 * an old baseline's does: then only its name and resources speak. */
bg_code_findings bg_code_compare(bg_arena *arena, const bg_kernel *old, const bg_kernel *new);

#endif
