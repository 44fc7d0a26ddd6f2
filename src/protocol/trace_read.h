/* Reading trace files, for the judge and for the harness, which reads its own. Read each file, add
 * up the spans, point the origins at the work that they belong to, and fill that in. */
#ifndef BG_PROTOCOL_TRACE_READ_H
#define BG_PROTOCOL_TRACE_READ_H

#include "base/table.h"
#include "profile/work.h"
#include "protocol/trace_file.h"

#include <sys/types.h>

/* What a stack says of the calls that were made from it. */
typedef struct {
    const char *site, *function; /* either may be NULL */
    const char *bare_program;    /* a file of the project's on it, if no frame has a line */
    bool is_own;                 /* it passes through the project's source */
    bool is_tuning;              /* compiling or autotuning, which follows caches and is no work */
    bool is_timing;              /* a loop that runs for a set time */
    bool is_first_use;           /* a framework sets itself up */
    bool is_in_framework;        /* which keeps a cache of memory */
    bool takes_whole_card;       /* one that takes most of it at its start, and hides its peak */
} bg_place;

typedef struct {
    uint64_t bytes, peak_bytes;
    uint64_t peak_at; /* the number of the event */
} bg_ledger;

/* One attempt at a test in one process, or what a process did outside tests. */
typedef struct {
    const char *name;
    uint64_t attempt;
    bg_ledger memory[BG_LAYERS];
    const char *lost; /* as its process */
} bg_part;

typedef struct {
    bg_block_kind kind;
    bool has_launched; /* a kernel's symbol or a stack, among the spans so far */
    union {
        struct {
            const char *text, *kernel_name;
            bg_code_block code;
        };
        struct {
            uint32_t *numbers;
            size_t count;
            const bg_place *place;
        };
        bg_part *part;
        struct bg_origin *origin;
        bg_item_block *item;
    };
} bg_definition;

typedef struct bg_origin {
    bg_deed deed;
    const char *name;
    bg_definition *stack, *ranges; /* either may be NULL */
    bg_place place;
    bg_part *part;
    bool is_left_out;
    uint64_t calls, launches, pageable_copies, blocking_copies, idle_ns;
    struct {
        bg_ledger *ledger;
        uint64_t bytes, at_peak, changed_at;
    } memory;
    /* For the caller to set. */
    bg_work *into; /* NULL leaves it out */
    bool is_cache; /* what it still holds at the end is no leak */
} bg_origin;

typedef struct {
    const char *path;
    BG_LIST(bg_definition *) definitions;
    bg_table ranges; /* from its own numbers to places in the reading's list */
    struct {
        bg_table bytes, origins; /* by address */
        bool is_void;            /* its context has gone */
    } held[BG_LAYERS];
    uint64_t memory_events;
    uint64_t older_bytes;     /* that were released, and had been allocated before the file began */
    BG_LIST(bg_part *) parts; /* the first is for what is outside tests */
    bg_origin *unknown;       /* stands for the origin 0 */
    bool is_one_test;
    bg_end_block end;
} bg_traced_process;

/* The length of a union of spans, with and without the copies that run at the bus's speed. */
typedef struct {
    uint64_t all_ns, on_card_ns;
    uint64_t all_until_ns, on_card_until_ns;
} bg_busy;

/* All NVTX ranges of one name. */
typedef struct {
    const char *name;
    bg_busy busy;   /* of the work that was launched inside */
    double open_ns; /* on the host, added up over the processes */
} bg_range;

typedef struct {
    bg_traced_process *process;
    off_t start, end;
} bg_span_block;

/* The launches of one item from one origin. */
typedef struct {
    bg_origin *origin;
    const bg_item_block *item;
    bg_definition *name;
    uint64_t launches, time_ns;
} bg_launches;

/* Set the first four members, and leave the others zero. Everything lives in `arena`. */
typedef struct {
    bg_arena *arena;
    bg_place (*locate)(void *context, const bg_strings *frames);
    void *context;
    bool (*leaves_out)(const bg_origin *origin); /* optional */

    const char *problem; /* the first reason why something is missing */
    size_t untraced;     /* processes */
    BG_LIST(bg_traced_process *) processes;
    BG_LIST(bg_origin *) origins;
    BG_LIST(bg_span_block) span_blocks;
    BG_LIST(bg_range) ranges;
    bg_table *range_places;

    BG_LIST(bg_launches) launches;
    const bg_origin *latest_origin;
    bool has_just_tuned;
    bg_busy busy;
    uint64_t summed_ns; /* of all spans */
    uint64_t steady_ns; /* from the first to the last, less the waits for first uses */
} bg_reading;

#define BG_DAMAGED_TRACE                                                                           \
    "a process's record cannot be read: the injected library must be of the judge's own release"

/* Takes in one process's file, which must last until the spans are added. */
void bg_trace_read(bg_reading *reading, const char *path);

/* trace_spans.c: in memory that does not grow with their number. */
void bg_trace_add_spans(bg_reading *reading);

/* trace_work.c: appends each origin's kernels, copies and calls to its work, for one of `passes`.
 * Each work must then be closed, which normalises it and keeps it within BG_MAX_WORK_ITEMS. */
void bg_trace_fill(bg_arena *arena, const bg_reading *reading, size_t passes);
bool bg_trace_close_work(bg_work *work); /* false if it had to be emptied for that */
#define BG_TOO_MANY_ITEMS "there are more different kernels than a record can hold"

/* trace_memory.c. The layers' peaks are added up. */
uint64_t bg_part_peak(const bg_part *part);
uint64_t bg_origin_peak(const bg_origin *origin); /* what it held at its part's peak */

/* Between the reader's own files. The first gives NULL unless there is such a one of that kind. */
bg_definition *bg_defined(const bg_traced_process *process, uint64_t number, bg_block_kind kind);
bg_origin *bg_origin_of(const bg_traced_process *process, uint64_t number);
bool bg_trace_add_memory(bg_traced_process *process, const bg_memory_block *event);

#endif
