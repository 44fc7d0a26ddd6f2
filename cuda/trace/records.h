/* CUPTI's activity records, written into the trace file. Calls must not overlap with each other or
 * with the writer's. */
#ifndef BG_TRACE_RECORDS_H
#define BG_TRACE_RECORDS_H

#include "machine_code.h"

#include <cupti.h>

/* What is known of one trace beside its file. */
typedef struct {
    const char *own;              /* kernels with this in their symbol are left out; may be NULL */
    const char *lost;             /* why the trace may be short, or NULL */
    bool has_graphs;              /* one has run */
    bool has_pinned, has_managed; /* such memory was allocated */
} bg_collected;

/* Takes in a kernel, a copy, a memset or a change of device memory, and passes over any other
 * record. Managed memory and modules' own variables are not counted. */
void bg_record_take(const CUpti_Activity *record, bg_machine_code *known, bg_collected *collected);

/* Writes the code of the kernels that have come since the last call. */
void bg_records_describe(bg_machine_code *known, bg_collected *collected);

#endif
