/* CUPTI's activity records, in our terms. */
#ifndef BG_TRACE_RECORDS_H
#define BG_TRACE_RECORDS_H

#include "base/spans.h"
#include "ledger.h"
#include "protocol/tally.h"

#include <cupti_activity.h>
#include <cupti_callbacks.h>
#include <cupti_driver_cbid.h>

typedef struct {
    bg_tally_item item; /* its name is CUPTI's */
    bg_interval span;   /* ends at 0 if the work had not ended */
    uint32_t call;      /* the number of the API call that queued it */
} bg_launch;

/* False unless the record is of a kernel, a copy or a memset. */
bool bg_record_launch(const CUpti_Activity *record, bg_launch *launch);

/* Zero holds nothing. */
typedef struct {
    bg_ledger allocated;
    bg_ledger mapped;             /* with cuMemMap(), of which CUPTI makes no records */
    bool has_pinned, has_managed; /* such memory was allocated */
} bg_memory_use;

/* Takes in an allocation or release of device memory, and passes over any other record. Managed
 * memory and modules' own variables are not counted. */
void bg_record_memory(const CUpti_Activity *record, bg_memory_use *use);

/* Takes in a call of the driver's cuMemMap() or cuMemUnmap(). */
void bg_record_mapping(CUpti_CallbackId id, const CUpti_CallbackData *call, bg_memory_use *use);

/* The two peaks are added, since records come later than calls and cannot be ordered among them. */
uint64_t bg_memory_peak(const bg_memory_use *use);

#endif
