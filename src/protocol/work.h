/* A case's work: the kernels and copies of one pass. Runs, baselines and results all hold it. */
#ifndef BG_PROTOCOL_WORK_H
#define BG_PROTOCOL_WORK_H

#include "base/xml_read.h"
#include "base/xml_write.h"

/* Kernels and copies together. A tracer that meets more marks its record as incomplete. */
enum { BG_MAX_WORK_ITEMS = 4000 };

/* One function with one launch shape. */
typedef struct {
    const char *name;         /* demangled */
    const char *code;         /* a hash of its machine code, or NULL where that was not seen */
    const char *grid, *block; /* "768x1x1"; each may be NULL */
    uint64_t registers, shared_bytes, local_bytes;
    double launches, time_ns; /* in one pass; the time is over all of the launches */
} bg_kernel;

/* Copies or memsets of one kind and size. */
typedef struct {
    const char *kind; /* "host-to-device", "device-to-host", "device-to-device", "memset", ... */
    uint64_t bytes;   /* of each */
    double launches, time_ns;
} bg_transfer;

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
} bg_work;

/* Orders kernels by name, shape and code, and copies by kind and size. */
int bg_kernel_order(const bg_kernel *a, const bg_kernel *b);
int bg_transfer_order(const bg_transfer *a, const bg_transfer *b);

/* Sorts the work in that order, and adds up the items that it cannot tell apart. */
void bg_work_normalise(bg_work *work);

/* A copy that shares no memory with `work`. */
bg_work bg_work_copy(bg_arena *arena, const bg_work *work);

/* The `trace` attribute of `parent` and its <kernel> and <copy> children, normalised. */
bg_work bg_work_read(bg_xml *xml, const bg_element *parent);
void bg_work_write(xmlNode *parent, const bg_work *work);

#endif
