/* Who held which device memory, at the peak and at the end. */
#include "protocol/trace_read.h"

uint64_t bg_part_peak(const bg_part *part) {
    uint64_t bytes = 0;
    for (size_t i = 0; i < BG_LAYERS; i++)
        bytes += part->memory[i].peak_bytes;
    return bytes;
}

uint64_t bg_origin_peak(const bg_origin *origin) {
    const bg_ledger *ledger = origin->memory.ledger;
    return ledger && origin->memory.changed_at > ledger->peak_at ? origin->memory.at_peak
                                                                 : origin->memory.bytes;
}

/* An origin's share of the peak is noted when it next changes, so no event visits all origins. */
static void change(bg_traced_process *process, bg_origin *origin, uint64_t more, uint64_t less) {
    bg_ledger *ledger = origin->memory.ledger;
    origin->memory.at_peak = bg_origin_peak(origin);
    origin->memory.changed_at = ++process->memory_events;
    origin->memory.bytes += more - less;
    ledger->bytes += more - less;
    if (ledger->bytes > ledger->peak_bytes)
        *ledger = (bg_ledger){ledger->bytes, ledger->bytes, process->memory_events};
}

/* Returns the bytes that were held there, which may be 0. */
static uint64_t release(bg_traced_process *process, size_t layer, uint64_t address) {
    const uint64_t *held = bg_table_find(&process->held[layer].bytes, address);
    if (!held) return 0;
    uint64_t bytes = *held, origin = *bg_table_find(&process->held[layer].origins, address);
    bg_table_remove(&process->held[layer].bytes, address);
    bg_table_remove(&process->held[layer].origins, address);
    change(process, bg_origin_of(process, origin), 0, bytes);
    return bytes;
}

static void empty(bg_traced_process *process, size_t layer, bg_origin *origin) {
    if (origin->memory.ledger == &origin->part->memory[layer])
        change(process, origin, 0, origin->memory.bytes);
}

/* What a context took with it is released only once another allocates, so that what the last one
 * still held is known. */
static void clear(bg_traced_process *process, size_t layer) {
    empty(process, layer, process->unknown);
    BG_EACH (each, process->definitions)
        if ((*each)->kind == BG_BLOCK_ORIGIN) empty(process, layer, (*each)->origin);
    bg_table_free(&process->held[layer].bytes);
    bg_table_free(&process->held[layer].origins);
    process->held[layer].is_void = false;
}

bool bg_trace_add_memory(bg_traced_process *process, const bg_memory_block *event) {
    size_t layer = event->layer;
    if (layer >= BG_LAYERS || event->origin > process->definitions.count) return false;
    if (event->event == BG_ALL_RELEASED) {
        process->held[layer].is_void = true;
    } else if (event->event == BG_RELEASED) {
        uint64_t done = 0;
        for (uint64_t bytes = 1; bytes && (!done || done < event->bytes); done += bytes)
            bytes = release(process, layer, event->address + done);
        if (!done) process->older_bytes += event->bytes;
    } else {
        if (process->held[layer].is_void) clear(process, layer);
        release(process, layer, event->address); /* which went unseen */
        bg_origin *origin = bg_origin_of(process, event->origin);
        if (origin->is_left_out) return true;
        if (!origin->memory.ledger) origin->memory.ledger = &origin->part->memory[layer];
        bg_table_put(&process->held[layer].bytes, event->address, event->bytes);
        bg_table_put(&process->held[layer].origins, event->address, event->origin);
        change(process, origin, event->bytes, 0);
    }
    return true;
}
