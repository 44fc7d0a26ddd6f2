#include "base/spans.h"

#include <stdlib.h>

static int compare_starts(const void *a, const void *b) {
    const bg_interval *first = a, *second = b;
    return (first->start_ns > second->start_ns) - (first->start_ns < second->start_ns);
}

void bg_intervals_sort(bg_interval *spans, size_t count) {
    qsort(spans, count, sizeof *spans, compare_starts);
}

bool bg_union_add(bg_union *all, const bg_interval *span) {
    if (span->start_ns < all->last_start_ns) return false;
    all->last_start_ns = span->start_ns;
    if (span->start_ns > all->until_ns) all->until_ns = span->start_ns;
    if (span->end_ns <= all->until_ns) return true;
    all->total_ns += span->end_ns - all->until_ns;
    all->until_ns = span->end_ns;
    return true;
}
