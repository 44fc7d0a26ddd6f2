/* Writing this process's trace file. Calls must not overlap. After a write that fails, nothing more
 * is written, so the judge finds the file without its end. */
#ifndef BG_TRACE_TRACE_WRITER_H
#define BG_TRACE_TRACE_WRITER_H

#include "base/spans.h"
#include "protocol/trace_file.h"

/* Creates the file in `folder`. Its name sorts by `start_ns`. */
void bg_trace_file_create(const char *folder, uint64_t start_ns);

/* A block of a structure and a text; either may be NULL. */
void bg_trace_file_add(bg_block_kind kind, const void *structure, size_t bytes, const char *text);

/* Spans wait in memory until there is a block of them, or the flush. */
void bg_trace_file_add_span(bg_interval span);
void bg_trace_file_flush_spans(void);

#endif
