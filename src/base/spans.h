/* Spans of time, and the length of their union. */
#ifndef BG_BASE_SPANS_H
#define BG_BASE_SPANS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t start_ns, end_ns;
    uint64_t ranges; /* one bit for each NVTX range that it was launched in */
} bg_interval;

/* By their starts. */
void bg_intervals_sort(bg_interval *spans, size_t count);

/* Zero is the union of nothing. */
typedef struct {
    uint64_t total_ns, last_start_ns, until_ns;
} bg_union;

/* False, and nothing is added, if the span starts before one that was added earlier. */
bool bg_union_add(bg_union *all, const bg_interval *span);

#endif
