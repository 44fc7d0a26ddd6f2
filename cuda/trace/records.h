/* CUPTI's activity records, in our terms. */
#ifndef BG_TRACE_RECORDS_H
#define BG_TRACE_RECORDS_H

#include "base/spans.h"
#include "protocol/tally.h"

#include <cupti_activity.h>

typedef struct {
    bg_tally_item item; /* its name is CUPTI's */
    bg_interval span;   /* ends at 0 if the work had not ended */
    uint32_t call;      /* the number of the API call that queued it */
} bg_launch;

/* False unless the record is of a kernel, a copy or a memset. */
bool bg_record_launch(const CUpti_Activity *record, bg_launch *launch);

/* Zero holds nothing. */
typedef struct {
    bg_table held; /* the bytes at each address */
    uint64_t bytes, peak_bytes;
    bool has_pinned, has_managed; /* such memory was allocated */
} bg_ledger;

/* Takes in an allocation or release of device memory, and passes over any other record. Managed
 * memory and modules' own variables are not counted. */
void bg_record_memory(const CUpti_Activity *record, bg_ledger *ledger);

#endif
