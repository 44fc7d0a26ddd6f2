#include "ledger.h"

void bg_ledger_add(bg_ledger *ledger, uint64_t address, uint64_t bytes) {
    bg_ledger_release(ledger, address);
    bg_table_put(&ledger->held, address, bytes);
    ledger->bytes += bytes;
    if (ledger->bytes > ledger->peak_bytes) ledger->peak_bytes = ledger->bytes;
}

uint64_t bg_ledger_release(bg_ledger *ledger, uint64_t address) {
    const uint64_t *held = bg_table_find(&ledger->held, address);
    uint64_t bytes = held ? *held : 0;
    ledger->bytes -= bytes;
    bg_table_remove(&ledger->held, address);
    return bytes;
}

void bg_ledger_release_all(bg_ledger *ledger) {
    bg_table_free(&ledger->held);
    ledger->bytes = 0;
}
