#include "trace_writer.h"

#include "base/clock.h"
#include "base/table.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BLOCK_SPANS = BG_MAX_BLOCK_BYTES / BG_MAX_SPAN_BYTES, MOST_KNOWN = 1 << 17 };

/* The file is opened for each write, since a program may close descriptors that it does not know.
 */
static char path[PATH_MAX];
static bool exists, is_open;

static char waiting[sizeof(bg_block_head) + BG_MAX_BLOCK_BYTES];
static size_t waiting_bytes;

static bg_traced_span spans[BLOCK_SPANS];
static size_t span_count;

static bg_table known;
static uint32_t defined, forgotten; /* how many definitions there are, and how many are not known */
static uint64_t counts[MOST_KNOWN + 1];

void bg_trace_file_flush(void) {
    if (!is_open) return;
    int fd = exists ? open(path, O_WRONLY | O_APPEND | O_CLOEXEC)
                    : mkostemps(path, (int)strlen(BG_TRACE_SUFFIX), O_CLOEXEC);
    exists = true;
    is_open = fd >= 0 && write(fd, waiting, waiting_bytes) == (ssize_t)waiting_bytes;
    if (!is_open) fprintf(stderr, "benchgate: cannot write %s: %s\n", path, strerror(errno));
    if (fd >= 0) close(fd);
    waiting_bytes = 0;
}

bool bg_trace_file_exists(void) {
    return exists;
}

static void append(const void *bytes, size_t length) {
    if (length) memcpy(waiting + waiting_bytes, bytes, length);
    waiting_bytes += length;
}

static void add_block(bg_block_kind kind, const void *structure, size_t bytes, const char *text) {
    size_t length = text ? strnlen(text, BG_MAX_BLOCK_BYTES - bytes) : 0;
    bg_block_head head = {BG_TRACE_VERSION, (uint16_t)kind, (uint32_t)(bytes + length)};
    if (waiting_bytes + sizeof head + head.bytes > sizeof waiting) bg_trace_file_flush();
    if (!is_open) return;
    append(&head, sizeof head);
    append(structure, bytes);
    append(text, length);
}

static void forget(void) {
    for (uint32_t i = 1; i <= defined - forgotten; i++) {
        bg_count_block block = {forgotten + i, counts[i]};
        if (block.calls) add_block(BG_BLOCK_COUNT, &block, sizeof block, NULL);
        counts[i] = 0;
    }
    bg_table_free(&known);
    forgotten = defined;
}

uint32_t bg_trace_file_add(bg_block_kind kind, const void *structure, size_t bytes,
                           const char *text) {
    add_block(kind, structure, bytes, text);
    if (kind > BG_BLOCK_ITEM) return 0;
    if (defined - forgotten == MOST_KNOWN) forget();
    return ++defined;
}

void bg_trace_file_begin(const char *where, bool is_folder) {
    is_open = false;
    forget();
    waiting_bytes = span_count = defined = forgotten = 0;
    /* Names sort by when the processes started. */
    snprintf(path, sizeof path, "%s/%020.0f-XXXXXX" BG_TRACE_SUFFIX, where, bg_now_ns());
    if (!is_folder) snprintf(path, sizeof path, "%s", where);
    exists = !is_folder;
    is_open = true;
}

uint32_t bg_trace_file_known(uint64_t key) {
    const uint64_t *number = bg_table_find(&known, key);
    return number ? (uint32_t)*number : 0;
}

uint32_t bg_trace_file_define(uint64_t key, bg_block_kind kind, const void *structure, size_t bytes,
                              const char *text) {
    uint32_t number = bg_trace_file_add(kind, structure, bytes, text);
    bg_table_put(&known, key, number);
    return number;
}

void bg_trace_file_alias(uint64_t key, uint32_t number) {
    if (known.count < 2 * (size_t)MOST_KNOWN) bg_table_put(&known, key, number);
}

uint32_t bg_trace_file_intern(bg_block_kind kind, const void *bytes, size_t length) {
    uint64_t key = bg_hash_bytes(kind, bytes, length);
    uint32_t number = bg_trace_file_known(key);
    return number ? number : bg_trace_file_define(key, kind, bytes, length, NULL);
}

void bg_trace_file_count(uint32_t origin) {
    counts[origin - forgotten]++;
}

static unsigned char *put_number(unsigned char *at, uint64_t number) {
    for (; number >= 0x80; number >>= 7)
        *at++ = (unsigned char)(number | 0x80);
    *at++ = (unsigned char)number;
    return at;
}

static int compare_starts(const void *a, const void *b) {
    const bg_traced_span *first = a, *second = b;
    return (first->start_ns > second->start_ns) - (first->start_ns < second->start_ns);
}

static void write_spans(void) {
    static unsigned char block[BG_MAX_BLOCK_BYTES];
    if (!span_count) return;
    qsort(spans, span_count, sizeof *spans, compare_starts);
    unsigned char *end = block;
    for (size_t i = 0; i < span_count; i++) {
        end = put_number(end, spans[i].start_ns - (i ? spans[i - 1].start_ns : 0));
        end = put_number(end, spans[i].end_ns - spans[i].start_ns);
        end = put_number(end, spans[i].item);
        end = put_number(end, spans[i].origin);
        end = put_number(end, spans[i].delayer);
    }
    add_block(BG_BLOCK_SPANS, block, (size_t)(end - block), NULL);
    span_count = 0;
}

void bg_trace_file_add_span(bg_traced_span span) {
    spans[span_count++] = span;
    if (span_count == BLOCK_SPANS) write_spans();
}

void bg_trace_file_end(bg_block_kind kind, const void *structure, size_t bytes, const char *text) {
    write_spans();
    forget();
    add_block(kind, structure, bytes, text);
    if (exists || kind == BG_BLOCK_UNTRACED) bg_trace_file_flush();
    is_open = false;
}
