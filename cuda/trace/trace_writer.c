#include "trace_writer.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

enum { BLOCK_SPANS = BG_MAX_BLOCK_BYTES / BG_MAX_SPAN_BYTES };

/* Empty when nothing is to be written. The file is opened for each block, since a program may
 * close descriptors that it does not know. */
static char path[PATH_MAX];

static bg_interval spans[BLOCK_SPANS];
static size_t span_count;

static void give_up(void) {
    fprintf(stderr, "benchgate: cannot write %s: %s\n", path, strerror(errno));
    *path = '\0';
}

void bg_trace_file_create(const char *folder, uint64_t start_ns) {
    snprintf(path, sizeof path, "%s/%020" PRIu64 "-XXXXXX" BG_TRACE_SUFFIX, folder, start_ns);
    int fd = mkostemps(path, (int)strlen(BG_TRACE_SUFFIX), O_CLOEXEC);
    if (fd < 0)
        give_up();
    else
        close(fd);
}

void bg_trace_file_add(bg_block_kind kind, const void *structure, size_t bytes, const char *text) {
    if (!*path) return;
    size_t length = text ? strnlen(text, BG_MAX_BLOCK_BYTES - bytes) : 0;
    bg_block_head head = {BG_TRACE_VERSION, (uint16_t)kind, (uint32_t)(bytes + length)};
    struct iovec parts[] = {
        {&head, sizeof head}, {(void *)structure, bytes}, {(void *)text, length}};
    int fd = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (fd < 0 || writev(fd, parts, BG_COUNT(parts)) != (ssize_t)(sizeof head + head.bytes))
        give_up();
    if (fd >= 0) close(fd);
}

static unsigned char *put_number(unsigned char *at, uint64_t number) {
    for (; number >= 0x80; number >>= 7)
        *at++ = (unsigned char)(number | 0x80);
    *at++ = (unsigned char)number;
    return at;
}

void bg_trace_file_flush_spans(void) {
    static unsigned char block[BG_MAX_BLOCK_BYTES];
    if (!span_count) return;
    bg_intervals_sort(spans, span_count);
    unsigned char *end = block;
    for (size_t i = 0; i < span_count; i++) {
        end = put_number(end, spans[i].start_ns - (i ? spans[i - 1].start_ns : 0));
        end = put_number(end, spans[i].end_ns - spans[i].start_ns);
        end = put_number(end, spans[i].ranges);
    }
    bg_trace_file_add(BG_BLOCK_SPANS, block, (size_t)(end - block), NULL);
    span_count = 0;
}

void bg_trace_file_add_span(bg_interval span) {
    spans[span_count++] = span;
    if (span_count == BLOCK_SPANS) bg_trace_file_flush_spans();
}
