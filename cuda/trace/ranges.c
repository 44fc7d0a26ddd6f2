#include "ranges.h"

#include "base/clock.h"
#include "range_names.h"
#include "trace_writer.h"

#include <pthread.h>

/* Ranges nested deeper are counted, so that their pops match, but get no number. */
enum { MAX_DEPTH = 64 };

static _Thread_local struct {
    struct {
        const char *domain;
        uint32_t number;
    } pushed[MAX_DEPTH];
    int depth;
} thread;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static bg_range_names known;
static uint32_t open_numbers[BG_MOST_OPEN_RANGES];
static size_t open_count;

void bg_ranges_lock(void) {
    pthread_mutex_lock(&lock);
}

void bg_ranges_unlock(void) {
    pthread_mutex_unlock(&lock);
}

void bg_ranges_restart(void) {
    BG_EACH (name, known.names) {
        name->since_ns = bg_now_ns();
        name->total_ns = 0;
    }
}

static bg_range_name *name_of(uint32_t number) {
    return &known.names.items[number - 1];
}

/* A member of a series opens the series too. */
static uint32_t enter(const char *domain, const char *text, bool is_started) {
    bg_ranges_lock();
    uint32_t first = bg_range_number(&known, domain, text);
    for (uint32_t number = first; number; number = name_of(number)->series) {
        bg_range_name *name = name_of(number);
        name->started += is_started;
        if (name->open++) continue;
        name->since_ns = bg_now_ns();
        if (open_count < BG_MOST_OPEN_RANGES) open_numbers[open_count++] = number;
    }
    bg_ranges_unlock();
    return first;
}

static void leave(uint64_t first, bool is_started) {
    bg_ranges_lock();
    uint32_t number = first <= known.names.count ? (uint32_t)first : 0;
    for (; number && (is_started ? name_of(number)->started : name_of(number)->open);
         number = name_of(number)->series) {
        bg_range_name *name = name_of(number);
        name->started -= is_started;
        if (--name->open) continue;
        name->total_ns += bg_now_ns() - name->since_ns;
        size_t kept = 0;
        for (size_t i = 0; i < open_count; i++)
            if (open_numbers[i] != number) open_numbers[kept++] = open_numbers[i];
        open_count = kept;
    }
    bg_ranges_unlock();
}

int bg_range_push(const char *domain, const char *name) {
    if (thread.depth < MAX_DEPTH) {
        thread.pushed[thread.depth].domain = domain;
        thread.pushed[thread.depth].number = enter(domain, name, false);
    }
    return thread.depth++;
}

int bg_range_pop(const char *domain) {
    if (thread.depth > MAX_DEPTH) return --thread.depth;
    int at = thread.depth - 1;
    while (at >= 0 && thread.pushed[at].domain != domain)
        at--;
    if (at < 0) return -1;
    leave(thread.pushed[at].number, false);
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

size_t bg_ranges_of_thread(uint32_t numbers[BG_MOST_OPEN_RANGES]) {
    size_t count = 0;
    bg_ranges_lock();
    for (int i = 0; i < thread.depth && i < MAX_DEPTH; i++)
        for (uint32_t number = thread.pushed[i].number; number; number = name_of(number)->series)
            numbers[count++] = number;
    bool has_own = count > 0;
    for (size_t i = 0; i < open_count && count < BG_MOST_OPEN_RANGES; i++)
        if (!has_own || name_of(open_numbers[i])->started) numbers[count++] = open_numbers[i];
    bg_ranges_unlock();
    return count;
}

bool bg_ranges_show_tuning(void) {
    bool is_tuning = false;
    bg_ranges_lock();
    for (size_t i = 0; i < open_count; i++)
        is_tuning |= name_of(open_numbers[i])->is_tuning;
    bg_ranges_unlock();
    return is_tuning;
}

void bg_ranges_write(void) {
    bg_ranges_lock();
    BG_EACH (name, known.names) {
        double open_ns = name->total_ns + (name->open ? bg_now_ns() - name->since_ns : 0);
        bg_range_block block = {(uint64_t)(name - known.names.items) + 1, (uint64_t)open_ns};
        if (bg_range_is_reported(&known, name))
            bg_trace_file_add(BG_BLOCK_RANGE, &block, sizeof block, name->text);
    }
    bg_ranges_unlock();
}
