/* The device memory that a process holds, and the most that it has held. */
#ifndef BG_TRACE_LEDGER_H
#define BG_TRACE_LEDGER_H

#include "base/table.h"

/* Zero holds nothing. */
typedef struct {
    bg_table held; /* the bytes at each address */
    uint64_t bytes, peak_bytes;
} bg_ledger;

/* What was held at that address before is taken to have been released unseen. */
void bg_ledger_add(bg_ledger *ledger, uint64_t address, uint64_t bytes);

/* Returns the bytes that were held there, which may be 0. */
uint64_t bg_ledger_release(bg_ledger *ledger, uint64_t address);

/* Keeps the peak. */
void bg_ledger_release_all(bg_ledger *ledger);

#endif
