/* The union of the spans in trace files, in memory that does not grow with a block's spans. */
#ifndef BG_SOURCE_TRACE_SPANS_H
#define BG_SOURCE_TRACE_SPANS_H

#include "protocol/trace_file.h"

#include <sys/types.h>

typedef struct {
    const char *path;
    off_t start, end;
    const uint64_t *range_bits; /* for each of its process's bits, the program's bit, or 0 */
} bg_span_block;
typedef BG_LIST(bg_span_block) bg_span_blocks;

/* The length of a union of spans, with and without those that are BG_OVER_THE_BUS. */
typedef struct {
    uint64_t all_ns, on_card_ns;
} bg_busy;

typedef struct {
    bg_busy whole, ranges[BG_MAX_RANGES];
} bg_busy_times;

/* False if a block cannot be read, or is not as trace_file.h says. */
bool bg_unite_spans(const bg_span_blocks *blocks, bg_busy_times *busy);

#endif
