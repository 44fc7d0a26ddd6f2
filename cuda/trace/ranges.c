#include "ranges.h"

#include "base/clock.h"
#include "range_names.h"
#include "trace_writer.h"

#include <pthread.h>

/* Ranges nested deeper are counted, so that their pops match, but get no bits. */
enum { MAX_DEPTH = 64 };

/* Changes of the open ranges between a launch and the arrival of its record. */
enum { MAX_CHANGES = 1 << 19 };

static _Thread_local struct {
    struct {
        const char *domain;
        uint64_t bits;
    } pushed[MAX_DEPTH];
    int depth;
} thread;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static bg_range_names names;
static struct {
    size_t open, started; /* how many are open, and how many of those belong to no thread */
    double since_ns, total_ns;
} states[BG_MAX_RANGES];
static uint64_t open_bits, started_bits;

/* A ring: from each of these calls on, until the next of them, calls were made in these ranges. */
static struct change {
    uint32_t call;
    uint64_t bits;
} changes[MAX_CHANGES];
static size_t change_count;

void bg_ranges_lock(void) {
    pthread_mutex_lock(&lock);
}

void bg_ranges_unlock(void) {
    pthread_mutex_unlock(&lock);
}

void bg_ranges_unlock_in_child(void) {
    for (size_t i = 0; i < BG_MAX_RANGES; i++) {
        states[i].since_ns = bg_now_ns();
        states[i].total_ns = 0;
    }
    bg_ranges_unlock();
}

static uint64_t enter(const char *domain, const char *name, bool is_started) {
    bg_ranges_lock();
    uint64_t bits = bg_range_bits(&names, domain, name);
    for (uint64_t rest = bits; rest; rest &= rest - 1) {
        int i = __builtin_ctzll(rest);
        if (!states[i].open++) states[i].since_ns = bg_now_ns();
        states[i].started += is_started;
    }
    open_bits |= bits;
    if (is_started) started_bits |= bits;
    bg_ranges_unlock();
    return bits;
}

static void leave(uint64_t bits, bool is_started) {
    bg_ranges_lock();
    for (bits &= is_started ? started_bits : open_bits; bits; bits &= bits - 1) {
        int i = __builtin_ctzll(bits);
        if (is_started && !--states[i].started) started_bits &= ~((uint64_t)1 << i);
        if (--states[i].open) continue;
        open_bits &= ~((uint64_t)1 << i);
        states[i].total_ns += bg_now_ns() - states[i].since_ns;
    }
    bg_ranges_unlock();
}

int bg_range_push(const char *domain, const char *name) {
    if (thread.depth < MAX_DEPTH) {
        thread.pushed[thread.depth].domain = domain;
        thread.pushed[thread.depth].bits = enter(domain, name, false);
    }
    return thread.depth++;
}

int bg_range_pop(const char *domain) {
    if (thread.depth > MAX_DEPTH) return --thread.depth;
    int at = thread.depth - 1;
    while (at >= 0 && thread.pushed[at].domain != domain)
        at--;
    if (at < 0) return -1;
    leave(thread.pushed[at].bits, false);
    for (thread.depth--; at < thread.depth; at++)
        thread.pushed[at] = thread.pushed[at + 1];
    return thread.depth;
}

uint64_t bg_range_start(const char *domain, const char *name) {
    return enter(domain, name, true);
}

void bg_range_end(uint64_t started) {
    leave(started, true);
}

static struct change *change_at(size_t index) {
    return &changes[index % MAX_CHANGES];
}

/* The numbers of calls wrap around. */
static bool is_before(uint32_t call, uint32_t other) {
    return (int32_t)(call - other) < 0;
}

static size_t oldest_change(void) {
    return change_count > MAX_CHANGES ? change_count - MAX_CHANGES : 0;
}

void bg_ranges_note_call(uint32_t call) {
    uint64_t own = 0;
    for (int i = 0; i < thread.depth && i < MAX_DEPTH; i++)
        own |= thread.pushed[i].bits;
    bg_ranges_lock();
    uint64_t bits = own ? own | started_bits : open_bits;
    /* Another thread may have overtaken this one since its call got its number. */
    size_t at = change_count;
    while (at > oldest_change() && is_before(call, change_at(at - 1)->call))
        at--;
    if (bits != (at ? change_at(at - 1)->bits : 0)) {
        for (size_t i = change_count++; i > at; i--)
            *change_at(i) = *change_at(i - 1);
        *change_at(at) = (struct change){call, bits};
    }
    bg_ranges_unlock();
}

bool bg_ranges_of_call(uint32_t call, uint64_t *bits) {
    bg_ranges_lock();
    size_t oldest = oldest_change(), later = oldest;
    for (size_t end = change_count; later < end;) {
        size_t middle = later + (end - later) / 2;
        if (is_before(call, change_at(middle)->call))
            end = middle;
        else
            later = middle + 1;
    }
    *bits = later > oldest ? change_at(later - 1)->bits : 0;
    bg_ranges_unlock();
    return later > oldest || oldest == 0;
}

void bg_ranges_write(void) {
    bg_ranges_lock();
    for (uint32_t i = 0; i < names.count; i++) {
        double open_ns =
            states[i].total_ns + (states[i].open ? bg_now_ns() - states[i].since_ns : 0);
        bg_range_block block = {i, (uint64_t)open_ns};
        if (bg_range_is_reported(&names, i))
            bg_trace_file_add(BG_BLOCK_RANGE, &block, sizeof block, names.names[i].text);
    }
    bg_ranges_unlock();
}
