/* The file in which a traced process tells the judge what it did. It is private to one release:
 * the injected library writes it, and the judge beside that library reads and removes it.
 *
 * A file is a series of blocks, each a bg_block_head and then its bytes. It is created when the
 * process first uses the GPU, so one that lacks its last block is of a process that ended early. */
#ifndef BG_PROTOCOL_TRACE_FILE_H
#define BG_PROTOCOL_TRACE_FILE_H

#include "protocol/tally.h"

#define BG_TRACE_FOLDER "BENCHGATE_TRACE_FOLDER" /* the variable that names their folder */
#define BG_TRACE_SUFFIX ".trace"

enum {
    BG_TRACE_VERSION = 1, /* changes with anything in this file, or in bg_sums */
    BG_MAX_RANGES = 63,   /* the bits of bg_interval's `ranges`, but the last */
    BG_MAX_BLOCK_BYTES = 1 << 20
};

/* That last bit marks a copy between host and card that is large enough to run at the bus's speed.
 */
#define BG_OVER_THE_BUS ((uint64_t)1 << BG_MAX_RANGES)

/* Where a block has a structure, any text follows it, without a NUL. */
typedef enum {
    BG_BLOCK_UNTRACED, /* the reason; no other block follows */
    BG_BLOCK_SPANS,    /* see below */
    BG_BLOCK_ITEM,     /* bg_sums, and the item's name */
    BG_BLOCK_RANGE,    /* bg_range_block, and the range's name */
    BG_BLOCK_END       /* bg_end_block, and why records were lost if any were */
} bg_block_kind;

/* A block of spans is sorted by their starts. Each span is three numbers: its start less the start
 * before it in the block, its length, and its ranges. A number is written seven bits to a byte,
 * lowest first, with the top bit set in all bytes but its last. */
enum { BG_MAX_SPAN_BYTES = 30 };

typedef struct {
    uint16_t version, kind;
    uint32_t bytes;
} bg_block_head;

typedef struct {
    uint64_t bit;
    uint64_t open_ns; /* on the host's clock */
} bg_range_block;

typedef struct {
    uint64_t start_ns, end_ns; /* of its use of the GPU, on the machine's monotonic clock */
    uint64_t peak_bytes;
} bg_end_block;

#endif
