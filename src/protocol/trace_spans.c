/* Each block of spans is sorted, so they are merged through a heap, with a small buffer for each.
 */
#include "profile/derive.h"
#include "protocol/trace_read.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { BG_LARGE_COPY_BYTES = 64 << 10 };

typedef struct {
    bg_span_block rest;  /* what is not yet in the buffer */
    bg_traced_span span; /* the next one to be added */
    size_t used, filled;
    unsigned char buffer[2048];
} cursor;

/* The file is not kept open, since a program can have more processes than we may open files. */
static bool refill(cursor *c) {
    size_t left = (size_t)(c->rest.end - c->rest.start);
    int fd = open(c->rest.process->path, O_RDONLY | O_CLOEXEC);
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
    uint64_t n[5];
    for (size_t i = 0; i < BG_COUNT(n); i++)
        if (!read_number(c, &n[i])) return false;
    uint64_t start_ns = c->span.start_ns + n[0];
    c->span =
        (bg_traced_span){start_ns, start_ns + n[1], (uint32_t)n[2], (uint32_t)n[3], (uint32_t)n[4]};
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

static void unite(uint64_t *length_ns, uint64_t *until_ns, const bg_traced_span *span) {
    if (span->start_ns > *until_ns) *until_ns = span->start_ns;
    if (span->end_ns <= *until_ns) return;
    *length_ns += span->end_ns - *until_ns;
    *until_ns = span->end_ns;
}

static void add_busy(bg_busy *busy, const bg_traced_span *span, bool is_over_the_bus) {
    unite(&busy->all_ns, &busy->all_until_ns, span);
    if (!is_over_the_bus) unite(&busy->on_card_ns, &busy->on_card_until_ns, span);
}

static bool is_first_launch(bg_definition *of) {
    bool is_first = of && !of->has_launched;
    if (of) of->has_launched = true;
    return is_first;
}

/* The wait before a kernel's or a place's first launch is start-up: loading, compiling, reading. */
static void add_times(bg_reading *r, const bg_traced_process *process, const bg_traced_span *span,
                      const bg_launches *of) {
    bg_origin *origin = of->origin;
    bool is_over_the_bus = of->item->bytes >= BG_LARGE_COPY_BYTES && bg_crosses_bus(of->name->text);
    bool is_new_name = is_first_launch(of->name), is_new_place = is_first_launch(origin->stack);
    bool follows_in_graph = of->item->is_in_graph && r->latest_origin == origin;
    r->latest_origin = origin;
    bg_busy before = r->busy;
    add_busy(&r->busy, span, is_over_the_bus);
    r->summed_ns += span->end_ns - span->start_ns;
    for (size_t i = 0; origin->ranges && i < origin->ranges->count; i++) {
        const uint64_t *place = bg_table_find(&process->ranges, origin->ranges->numbers[i]);
        if (place) add_busy(&r->ranges.items[*place].busy, span, is_over_the_bus);
    }
    r->steady_ns += r->busy.all_ns - before.all_ns;
    bool is_start_up = is_new_name || is_new_place || r->has_just_tuned;
    r->has_just_tuned = false;
    if (is_start_up || span->start_ns <= before.all_until_ns) return;
    uint64_t idle_ns = span->start_ns - before.all_until_ns;
    r->steady_ns += idle_ns;
    /* A graph's own gaps are not the fault of the call before it. */
    bool was_delayed = span->delayer && !follows_in_graph;
    (was_delayed ? bg_origin_of(process, span->delayer) : origin)->idle_ns += idle_ns;
}

static bool add_span(bg_reading *r, bg_table *places, const bg_traced_process *process,
                     const bg_traced_span *span) {
    const bg_definition *item = bg_defined(process, span->item, BG_BLOCK_ITEM);
    bg_definition *name = item ? bg_defined(process, item->item->name, BG_BLOCK_TEXT) : NULL;
    if (!name) return false;
    bg_origin *origin = bg_origin_of(process, span->origin);
    if (origin->place.is_tuning) {
        r->has_just_tuned = true;
        return true;
    }
    const void *pair[] = {item, origin};
    uint64_t key = bg_hash_bytes(0, (const void *)pair, sizeof pair);
    if (!bg_table_find(places, key)) {
        bg_table_put(places, key, r->launches.count);
        *BG_PUSH(r->arena, r->launches) = (bg_launches){origin, item->item, name, 0, 0};
    }
    bg_launches *sum = &r->launches.items[*bg_table_find(places, key)];
    sum->launches++;
    sum->time_ns += span->end_ns - span->start_ns;
    if (!sum->item->is_in_graph) {
        origin->launches += !sum->item->is_copy;
        origin->pageable_copies += sum->item->is_pageable != 0;
        origin->blocking_copies +=
            origin->deed == BG_DOES_BLOCKING_COPY && strstr(name->text, "host");
    }
    add_times(r, process, span, sum);
    return true;
}

static bool merge(bg_reading *r, bg_table *places, cursor **heap, size_t count) {
    for (size_t i = count / 2; i-- > 0;)
        sift_down(heap, count, i);
    while (count) {
        cursor *first = heap[0];
        if (!add_span(r, places, first->rest.process, &first->span)) return false;
        if (first->used == first->filled && first->rest.start == first->rest.end)
            heap[0] = heap[--count];
        else if (!advance(first))
            return false;
        sift_down(heap, count, 0);
    }
    return true;
}

void bg_trace_add_spans(bg_reading *reading) {
    bg_arena arena = {0};
    bg_table places = {0};
    size_t count = reading->span_blocks.count;
    cursor **heap = (cursor **)bg_arena_alloc(&arena, count, sizeof(cursor *));
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        heap[i] = bg_arena_alloc(&arena, 1, sizeof(cursor));
        heap[i]->rest = reading->span_blocks.items[i];
        ok = advance(heap[i]);
    }
    if (!(ok && merge(reading, &places, heap, count)) && !reading->problem)
        reading->problem = BG_DAMAGED_TRACE;
    bg_table_free(&places);
    bg_arena_free(&arena);
}
