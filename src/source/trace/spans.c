/* Each block is sorted, so they are merged through a heap, with a small buffer for each. */
#include "source/trace/spans.h"

#include "base/spans.h"

#include <fcntl.h>
#include <unistd.h>

typedef struct {
    bg_span_block rest; /* what is not yet in the buffer */
    bg_interval span;   /* the next one to be added */
    size_t used, filled;
    unsigned char buffer[2048];
} cursor;

/* The file is not kept open, since a program can have more processes than we may open files. */
static bool refill(cursor *c) {
    size_t left = (size_t)(c->rest.end - c->rest.start);
    int fd = open(c->rest.path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) return false;
    ssize_t length =
        pread(fd, c->buffer, left < sizeof c->buffer ? left : sizeof c->buffer, c->rest.start);
    close(fd);
    if (length <= 0) return false;
    c->rest.start += length;
    c->used = 0;
    c->filled = (size_t)length;
    return true;
}

static bool read_number(cursor *c, uint64_t *number) {
    *number = 0;
    for (int shift = 0; shift < 64 && (c->used < c->filled || refill(c)); shift += 7) {
        unsigned char byte = c->buffer[c->used++];
        *number |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80) return true;
    }
    return false;
}

static bool advance(cursor *c) {
    uint64_t gap_ns = 0, length_ns = 0, bits = 0;
    if (!read_number(c, &gap_ns) || !read_number(c, &length_ns) || !read_number(c, &bits))
        return false;
    c->span.start_ns += gap_ns;
    c->span.end_ns = c->span.start_ns + length_ns;
    c->span.ranges = bits & BG_OVER_THE_BUS;
    for (bits &= ~BG_OVER_THE_BUS; bits; bits &= bits - 1)
        c->span.ranges |= c->rest.range_bits[__builtin_ctzll(bits)];
    return true;
}

static void sift_down(cursor **heap, size_t count, size_t at) {
    for (size_t child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
        if (child + 1 < count && heap[child + 1]->span.start_ns < heap[child]->span.start_ns)
            child++;
        if (heap[at]->span.start_ns <= heap[child]->span.start_ns) return;
        cursor *later = heap[at];
        heap[at] = heap[child];
        heap[child] = later;
    }
}

typedef struct {
    bg_union all, on_card;
} unions;

static bool unite(unions *into, const bg_interval *span) {
    if (!(span->ranges & BG_OVER_THE_BUS)) bg_union_add(&into->on_card, span);
    return bg_union_add(&into->all, span);
}

static bg_busy busy_of(const unions *united) {
    return (bg_busy){united->all.total_ns, united->on_card.total_ns};
}

static bool merge(cursor **heap, size_t count, bg_busy_times *busy) {
    unions whole = {0}, ranges[BG_MAX_RANGES] = {0};
    for (size_t i = count / 2; i-- > 0;)
        sift_down(heap, count, i);
    while (count) {
        cursor *first = heap[0];
        if (!unite(&whole, &first->span)) return false;
        for (uint64_t bits = first->span.ranges & ~BG_OVER_THE_BUS; bits; bits &= bits - 1)
            unite(&ranges[__builtin_ctzll(bits)], &first->span);
        if (first->used == first->filled && first->rest.start == first->rest.end)
            heap[0] = heap[--count];
        else if (!advance(first))
            return false;
        sift_down(heap, count, 0);
    }
    busy->whole = busy_of(&whole);
    for (size_t i = 0; i < BG_MAX_RANGES; i++)
        busy->ranges[i] = busy_of(&ranges[i]);
    return true;
}

bool bg_unite_spans(const bg_span_blocks *blocks, bg_busy_times *busy) {
    bg_arena arena = {0};
    cursor **heap = bg_arena_alloc(&arena, blocks->count, sizeof(cursor *));
    bool ok = true;
    for (size_t i = 0; ok && i < blocks->count; i++) {
        heap[i] = bg_arena_alloc(&arena, 1, sizeof(cursor));
        heap[i]->rest = blocks->items[i];
        ok = advance(heap[i]);
    }
    ok = ok && merge(heap, blocks->count, busy);
    bg_arena_free(&arena);
    return ok;
}
