#include "origins.h"

#include "stacks.h"
#include "trace_writer.h"

#include <string.h>

/* Calls between a launch and the arrival of its record. */
enum { MOST_NOTED = 1 << 18 };

static bg_noted_call ring[MOST_NOTED]; /* in the order of their numbers */
static size_t noted;

static struct {
    uint32_t origin;
    double ns;
} delay;

/* Copies between being asked for and being made, oldest first. */
enum { MOST_EXPECTED = 4096 };
static struct {
    uint64_t key;
    bg_origin_block origin;
} expected[MOST_EXPECTED];
static size_t expected_count;

uint32_t bg_origin_count(bg_origin_block origin, const char *name, const void *kernel) {
    origin.name = bg_trace_file_intern(BG_BLOCK_TEXT, name, strlen(name));
    if (!origin.stack) origin.stack = bg_stack_number(kernel);
    uint32_t number = bg_trace_file_intern(BG_BLOCK_ORIGIN, &origin, sizeof origin);
    bg_trace_file_count(number);
    return number;
}

static void drop_expected(size_t at) {
    memmove(&expected[at], &expected[at + 1], (--expected_count - at) * sizeof *expected);
}

void bg_origins_expect(uint64_t key, bg_origin_block origin) {
    if (expected_count == MOST_EXPECTED) drop_expected(0);
    expected[expected_count].key = key;
    expected[expected_count++].origin = origin;
}

bool bg_origins_claim(uint64_t key, bg_origin_block *origin) {
    for (size_t i = 0; i < expected_count; i++) {
        if (expected[i].key != key) continue;
        *origin = expected[i].origin;
        drop_expected(i);
        return true;
    }
    return false;
}

void bg_origins_delay(uint32_t origin, double delay_ns) {
    if (delay_ns > delay.ns) delay = (__typeof__(delay)){origin, delay_ns};
}

static bg_noted_call *call_at(size_t index) {
    return &ring[index % MOST_NOTED];
}

/* The numbers of calls wrap around. */
static bool is_before(uint32_t call, uint32_t other) {
    return (int32_t)(call - other) < 0;
}

static size_t oldest(void) {
    return noted > MOST_NOTED ? noted - MOST_NOTED : 0;
}

void bg_origins_note(bg_noted_call call, bool queues_work) {
    if (queues_work) {
        call.delayer = delay.origin;
        delay = (__typeof__(delay)){0};
    }
    /* Another thread may have overtaken this one since its call got its number. */
    size_t at = noted++;
    for (; at > oldest() && is_before(call.call, call_at(at - 1)->call); at--)
        *call_at(at) = *call_at(at - 1);
    *call_at(at) = call;
}

bool bg_origins_find(uint32_t call, bg_noted_call *found) {
    size_t first = oldest(), later = first;
    for (size_t end = noted; later < end;) {
        size_t middle = later + (end - later) / 2;
        if (is_before(call, call_at(middle)->call))
            end = middle;
        else
            later = middle + 1;
    }
    *found = later > first ? *call_at(later - 1) : (bg_noted_call){0};
    return later > first || first == 0;
}

void bg_origins_forget(void) {
    noted = expected_count = 0;
    delay = (__typeof__(delay)){0};
    bg_python_forget_threads();
}
