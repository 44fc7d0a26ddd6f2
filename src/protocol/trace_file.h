/* The file in which a traced process tells what it did. It is private to one release: the tracer
 * writes it, and the judge beside the tracer reads and removes it.
 *
 * A file is a series of blocks, each a bg_block_head and then its bytes. It is created when the
 * process first uses the GPU, so one that lacks its last block is of a process that ended early.
 * The structures have no pointers and no padding. */
#ifndef BG_PROTOCOL_TRACE_FILE_H
#define BG_PROTOCOL_TRACE_FILE_H

#include <stdint.h>

#define BG_TRACE_FOLDER "BENCHGATE_TRACE_FOLDER" /* the variable that names their folder */
#define BG_TRACE_SUFFIX ".trace"

/* A process tells which test it is running by one of these variables, or else by calling the
 * injected library's benchgate_trace_test(). */
#define BG_TRACE_TEST "BENCHGATE_TRACE_TEST" /* the test that the whole process is part of, */
#define BG_TRACE_ATTEMPT                                                                           \
    "BENCHGATE_TRACE_ATTEMPT"              /* and what that call returned for it, if any           \
                                            */
#define BG_TRACE_LOG "BENCHGATE_TRACE_LOG" /* the file that GoogleTest prints into */

enum {
    BG_TRACE_VERSION = 2, /* changes with anything in this file */
    BG_MAX_BLOCK_BYTES = 1 << 20,
    BG_MAX_RANGES = 1 << 16
};

/* Where a block has a structure, any text follows it, without a NUL. Those of the first five kinds
 * are definitions. They are numbered from 1, later blocks refer to them by that, and 0 is none. */
typedef enum {
    BG_BLOCK_TEXT,     /* a call's name, a kernel's symbol, a copy's kind or a frame */
    BG_BLOCK_LIST,     /* uint32_t each: a stack's frames, innermost first, or ranges' numbers */
    BG_BLOCK_TEST,     /* bg_test_block, and the name */
    BG_BLOCK_ORIGIN,   /* bg_origin_block */
    BG_BLOCK_ITEM,     /* bg_item_block */
    BG_BLOCK_COUNT,    /* bg_count_block */
    BG_BLOCK_CODE,     /* bg_code_block */
    BG_BLOCK_MEMORY,   /* bg_memory_block */
    BG_BLOCK_SPANS,    /* see bg_traced_span */
    BG_BLOCK_RANGE,    /* bg_range_block, and the range's name */
    BG_BLOCK_UNTRACED, /* the reason; no other block follows */
    BG_BLOCK_END       /* bg_end_block, and why records were lost if any were */
} bg_block_kind;

/* A frame is "0xADDRESS FILE", a return address in an ELF file; "0xADDRESS> FILE", the start of a
 * function that has ended in a tail call; or Python's "LINE FUNCTION FILE". */

typedef struct {
    uint16_t version, kind;
    uint32_t bytes;
} bg_block_head;

/* What a call does. Launches and copies are counted by their spans, since a captured one has none.
 */
typedef enum {
    BG_DOES_QUEUE,         /* a launch, a memset, or a copy that need not block */
    BG_DOES_BLOCKING_COPY, /* it waits, unless it stays on the card */
    BG_DOES_GRAPH_LAUNCH,
    BG_DOES_WAIT,
    BG_DOES_POLL,
    BG_DOES_FREE, /* and waits */
    BG_DOES_ALLOCATE,
    BG_DOES_PIN,   /* allocates on the host */
    BG_DOES_LEND,  /* gives out memory that has been allocated already */
    BG_DOES_BUILD, /* a graph */
    BG_DOES_COMPILE,
    BG_DOES_QUERY,
    BG_DEEDS
} bg_deed;

typedef struct {
    uint64_t attempt;           /* higher for a later one */
    uint64_t is_all_of_process; /* so that losing the process loses no other test */
} bg_test_block;

/* Calls that have all of this in common. */
typedef struct {
    uint32_t deed, name, stack, ranges, test;
    uint32_t is_tuning; /* by what its stack cannot show */
} bg_origin_block;

/* Kernels or copies that have all of this in common. */
typedef struct {
    uint64_t bytes; /* of a copy */
    uint32_t name, is_copy, is_pageable, is_in_graph;
    uint32_t grid[3], block[3], cluster[3], shared_bytes, registers, local_bytes;
} bg_item_block;

typedef struct {
    uint64_t origin, calls; /* since the origin's last such block */
} bg_count_block;

typedef struct {
    uint64_t code, code_1; /* 0 where it was not seen */
    uint32_t symbol, local_bytes;
} bg_code_block;

/* Each layer's events are in order, but the layers cannot be ordered among each other. */
typedef enum { BG_ALLOCATED, BG_MAPPED, BG_POOLED, BG_LAYERS } bg_layer;
typedef enum { BG_TAKEN, BG_RELEASED, BG_ALL_RELEASED } bg_memory_event;

typedef struct {
    uint64_t address, bytes; /* a release with bytes may undo several that lie side by side */
    uint32_t origin;
    uint16_t layer, event;
} bg_memory_block;

/* A block of spans is sorted by their starts. Each span is five numbers: its start less the start
 * before it in the block, its length, and the other three. A number is written seven bits to a
 * byte, lowest first, with the top bit set in all bytes but its last. */
typedef struct {
    uint64_t start_ns, end_ns;
    uint32_t item, origin;
    uint32_t delayer; /* the origin that held the host up most since it last queued work, or 0 */
} bg_traced_span;
enum { BG_MAX_SPAN_BYTES = 35 };

typedef struct {
    uint64_t number;
    uint64_t open_ns; /* on the host's clock */
} bg_range_block;

/* On the machine's monotonic clock. */
typedef struct {
    uint64_t start_ns, end_ns; /* of its use of the GPU */
    uint64_t first_launch_ns;  /* or 0 */
    uint8_t card[16];          /* the UUID of the card of that launch, or zeros */
} bg_end_block;

#endif
