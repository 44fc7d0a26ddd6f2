/* The calls of the runtime and the driver that the tracer follows. Both are heard, so that every
 * library is seen and a call has the name that the program used. Only the outermost counts. */
#ifndef BG_TRACE_CALLS_H
#define BG_TRACE_CALLS_H

#include "cupti_library.h"
#include "protocol/trace_file.h"

/* Why a call is heard. Any other call costs nothing. */
enum {
    BG_FOR_SET_UP = 1,  /* it is rare, and always heard */
    BG_FOR_MEMORY = 2,  /* and launches, for their sites */
    BG_FOR_HANDLES = 4, /* a launch by the driver's handle of a function */
    BG_FOR_COUNTS = 8
};

typedef enum {
    BG_PLAIN,
    BG_LAUNCHES,
    BG_LAUNCHES_FIRST,    /* the handle is its first parameter */
    BG_LAUNCHES_EXTENDED, /* cuLaunchKernelEx() */
    BG_UPLOADS,           /* as JAX does */
    BG_DOWNLOADS,
    BG_GETS_FUNCTION,
    BG_GETS_ATTRIBUTE,
    BG_LOADS_LIBRARY,
    BG_CREATES,
    BG_MAPS,
    BG_UNMAPS,
    BG_MAKES_CONDITION,
    BG_BUILDS_WITH_FLAGS,
    BG_BUILDS_WITH_PARAMETERS
} bg_detail;

typedef struct {
    char name[40]; /* without the version and the suffix for per-thread streams */
    bg_deed deed;
    bg_detail detail;
    unsigned reasons;
} bg_api;

/* Has exactly the calls heard that have one of these reasons. */
void bg_calls_follow(const bg_cupti *cupti, unsigned reasons);

/* NULL for a call that is never followed. */
const bg_api *bg_api_of(CUpti_CallbackDomain domain, CUpti_CallbackId id);

/* Stands for all copies of a direction and a size. */
static inline uint64_t bg_copy_key(bool to_host, uint64_t bytes) {
    return bytes ? 2 * bytes + to_host : 0;
}

/* What the parameters say. */
bool bg_call_counts(const bg_api *api, const CUpti_CallbackData *call);
uint64_t bg_call_function(const bg_api *api, const CUpti_CallbackData *call); /* or 0 */
uint64_t bg_call_copy(const bg_api *api, const CUpti_CallbackData *call); /* bg_copy_key(), or 0 */
const char *bg_call_hides_work(const bg_api *api, const CUpti_CallbackData *call); /* or NULL */

#endif
