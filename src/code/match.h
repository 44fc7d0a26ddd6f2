/* The names of compiled kernels as cases, and which old case a new one continues. */
#ifndef BG_CODE_MATCH_H
#define BG_CODE_MATCH_H

#include "profile/work.h"

/* A demangled name without its return type and anonymous or versioned namespaces, and optionally
 * without its parameters: "ops::blend<float, 4>". */
const char *bg_code_short_name(bg_arena *arena, const char *name, bool with_parameters);

/* The same without namespaces and template arguments too: "blend". */
const char *bg_code_stem(bg_arena *arena, const char *name);

typedef struct {
    const char *name; /* "sm_90/ops::blend<float, 4>" */
    const bg_kernel *kernel;
} bg_code_case;
typedef BG_LIST(bg_code_case) bg_code_cases;

#define BG_NO_MATCH SIZE_MAX

/* For each of the `news`, the index of its predecessor among the `olds`, or BG_NO_MATCH. No old
 * case is given twice, and none of another architecture. Both lists must be whole. */
size_t *bg_code_match_cases(bg_arena *arena, const bg_code_cases *olds, const bg_code_cases *news);

#endif
