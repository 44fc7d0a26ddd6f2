/* A case's work: the kernels, copies and calls of one pass. Runs, baselines and results all hold
 * it. A site, such as "src/pipeline.cu:132", is a note and never tells two things apart. */
#ifndef BG_PROFILE_WORK_H
#define BG_PROFILE_WORK_H

#include "base/xml_read.h"
#include "base/xml_write.h"

/* Kernels and copies together, and calls. A tracer that meets more marks its record as incomplete.
 */
enum { BG_MAX_WORK_ITEMS = 4000, BG_MAX_TRAITS = 64 };

/* One number that was read from a kernel's machine code, such as its "doubles". */
typedef struct {
    const char *name; /* lower-case letters, digits and dashes */
    double value;
    const char *site; /* the line with most of it, or NULL */
} bg_trait;
typedef BG_LIST(bg_trait) bg_traits;

/* One function with one launch shape. Every text but the name may be NULL. */
typedef struct {
    const char *name; /* demangled */
    /* A hash of its machine code. From version 2 on it starts with its version and a dash, and a
     * run also gives the hash of version 1, which older baselines hold. */
    const char *code, *code_1;
    const char *grid, *block, *cluster; /* "768x1x1" */
    uint64_t registers, shared_bytes, local_bytes;
    double launches, time_ns; /* in one pass; the time is over all of the launches */
    bg_numbers times_ns;      /* of each process, if `time_ns` is the median of several */
    const char *site;         /* of most of its launches */
    bg_traits traits;         /* none if its machine code was not read */
} bg_kernel;

/* Copies or memsets of one kind and size. */
typedef struct {
    const char *kind; /* "host-to-device", "device-to-host", "device-to-device", "memset", ... */
    uint64_t bytes;   /* of each */
    double launches, time_ns;
    const char *site; /* of most of them, or NULL */
} bg_transfer;

typedef enum {
    BG_CALL_SYNC,
    BG_CALL_ALLOCATION,
    BG_CALL_PAGEABLE_COPY,
    BG_CALL_LAUNCH, /* outside graphs */
    BG_CALL_GRAPH_LAUNCH,
    BG_CALL_GRAPH_BUILD,
    BG_CALL_COMPILE,
    BG_CALL_QUERY,
    BG_CALL_KINDS
} bg_call_kind;
extern const char *const bg_call_kinds[BG_CALL_KINDS];

/* The host's calls of one kind from one place. Every text may be NULL. */
typedef struct {
    bg_call_kind kind;
    const char *name;     /* what was called: "cudaStreamSynchronize" */
    const char *function; /* the project's own that called it: "step" */
    const char *site;
    double count;   /* in one pass */
    double idle_ns; /* for how long the GPU had nothing to do because of them */
    /* Of allocations: what they held at the peak, and what they still held at the end. */
    uint64_t peak_bytes, held_bytes;
    bool is_unsteady; /* the count follows timing or random data, and fails nothing */
} bg_host_call;

typedef enum {
    BG_UNTRACED,
    BG_TRACE_COMPLETE,
    BG_TRACE_INCOMPLETE, /* records were lost */
    BG_TRACE_VARIED      /* processes of the same code did different work; this is one of them */
} bg_trace;

typedef struct {
    bg_trace trace;
    BG_LIST(bg_kernel) kernels;
    BG_LIST(bg_transfer) transfers;
    BG_LIST(bg_host_call) calls;
    bool has_calls;    /* they were counted, even if there were none */
    double overlap_ns; /* by how much the kernels and copies add up to more than the busy time */
} bg_work;

typedef enum { BG_CODE_UNKNOWN, BG_CODE_SAME, BG_CODE_OTHER } bg_code_match;

/* By the newest version of hash that both have. */
bg_code_match bg_kernel_code_match(const bg_kernel *a, const bg_kernel *b);

/* 0 if the kernel has no trait of that name. */
double bg_kernel_trait(const bg_kernel *kernel, const char *name);

/* Kernels by name and shape, and then by code; copies by kind and size; calls by kind, function and
 * name, and then by site. */
int bg_kernel_shape_order(const bg_kernel *a, const bg_kernel *b);
int bg_kernel_order(const bg_kernel *a, const bg_kernel *b);
int bg_transfer_order(const bg_transfer *a, const bg_transfer *b);
int bg_call_key_order(const bg_host_call *a, const bg_host_call *b);
int bg_call_order(const bg_host_call *a, const bg_host_call *b);

/* Sorts the work in that order, and adds up the items that it cannot tell apart. */
void bg_work_normalise(bg_work *work);

/* A copy that shares no memory with `work`. */
bg_work bg_work_copy(bg_arena *arena, const bg_work *work);

/* work_xml.c: the work that `parent` holds in its attributes and children, normalised. */
bg_work bg_work_read(bg_xml *xml, const bg_element *parent);
void bg_work_write(xmlNode *parent, const bg_work *work);

#endif
