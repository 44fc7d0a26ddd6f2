/* Writing this process's trace file, in bounded memory. Calls must not overlap. After a write that
 * fails, nothing more is written, so the reader finds the file without its end. */
#ifndef BG_TRACE_TRACE_WRITER_H
#define BG_TRACE_TRACE_WRITER_H

#include "protocol/trace_file.h"

#include <stdbool.h>
#include <stddef.h>

/* Starts a trace, which knows no definition of an earlier one. It goes into the file that `where`
 * names; or, for a folder, into a new file there, which the first flush creates. */
void bg_trace_file_begin(const char *where, bool is_folder);
bool bg_trace_file_exists(void);
void bg_trace_file_flush(void);

/* Writes the spans and counts that wait in memory, and then the last block. Later calls do nothing.
 */
void bg_trace_file_end(bg_block_kind kind, const void *structure, size_t bytes, const char *text);

/* A block of a structure and a text; either may be NULL. Gives its number, if it is a definition.
 */
uint32_t bg_trace_file_add(bg_block_kind kind, const void *structure, size_t bytes,
                           const char *text);

/* The number of the definition with this key, or 0. Old ones are forgotten, and defined again. */
uint32_t bg_trace_file_known(uint64_t key);
uint32_t bg_trace_file_define(uint64_t key, bg_block_kind kind, const void *structure, size_t bytes,
                              const char *text);

/* Gives a definition one more key. */
void bg_trace_file_alias(uint64_t key, uint32_t number);

/* Finds or defines a block with its content as its key. */
uint32_t bg_trace_file_intern(bg_block_kind kind, const void *bytes, size_t length);

/* Counts a call of the origin that was just interned. */
void bg_trace_file_count(uint32_t origin);

void bg_trace_file_add_span(bg_traced_span span);

#endif
