#include "protocol/work.h"

#include "base/number.h"
#include "base/text.h"

#include <stdlib.h>

/* From BG_TRACE_COMPLETE on. */
static const char *const traces[] = {"complete", "incomplete", "varied"};

static int order_counts(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

int bg_kernel_order(const bg_kernel *a, const bg_kernel *b) {
    int order = bg_order(a->name, b->name);
    if (!order) order = bg_order(a->grid, b->grid);
    if (!order) order = bg_order(a->block, b->block);
    if (!order) order = order_counts(a->shared_bytes, b->shared_bytes);
    return order ? order : bg_order(a->code, b->code);
}

int bg_transfer_order(const bg_transfer *a, const bg_transfer *b) {
    int order = bg_order(a->kind, b->kind);
    return order ? order : order_counts(a->bytes, b->bytes);
}

static int compare_kernels(const void *a, const void *b) {
    return bg_kernel_order(a, b);
}

static int compare_transfers(const void *a, const void *b) {
    return bg_transfer_order(a, b);
}

/* For a list of either type: both have launches and a time. */
#define SORT_AND_ADD_UP(list, compare)                                                             \
    do {                                                                                           \
        if (!(list).count) break;                                                                  \
        qsort((list).items, (list).count, sizeof *(list).items, compare);                          \
        size_t last = 0;                                                                           \
        for (size_t i = 1; i < (list).count; i++) {                                                \
            if ((compare)(&(list).items[last], &(list).items[i]) != 0) {                           \
                (list).items[++last] = (list).items[i];                                            \
                continue;                                                                          \
            }                                                                                      \
            (list).items[last].launches += (list).items[i].launches;                               \
            (list).items[last].time_ns += (list).items[i].time_ns;                                 \
        }                                                                                          \
        (list).count = last + 1;                                                                   \
    } while (0)

void bg_work_normalise(bg_work *work) {
    SORT_AND_ADD_UP(work->kernels, compare_kernels);
    SORT_AND_ADD_UP(work->transfers, compare_transfers);
}

bg_work bg_work_copy(bg_arena *arena, const bg_work *work) {
    bg_work copy = {.trace = work->trace};
    BG_EACH (kernel, work->kernels) {
        bg_kernel *kept = BG_PUSH(arena, copy.kernels);
        *kept = *kernel;
        kept->name = bg_copy(arena, kernel->name);
        kept->code = bg_copy_optional(arena, kernel->code);
        kept->grid = bg_copy_optional(arena, kernel->grid);
        kept->block = bg_copy_optional(arena, kernel->block);
    }
    BG_EACH (transfer, work->transfers) {
        bg_transfer *kept = BG_PUSH(arena, copy.transfers);
        *kept = *transfer;
        kept->kind = bg_copy(arena, transfer->kind);
    }
    return copy;
}

static double read_launches(bg_xml *xml, const bg_element *element) {
    return bg_xml_get(element, "launches") ? bg_xml_number(xml, element, "launches") : 1;
}

static bg_kernel read_kernel(bg_xml *xml, const bg_element *e) {
    bg_kernel kernel = {.name = bg_xml_name(xml, e, "name")};
    kernel.code = bg_xml_optional_name(xml, e, "code");
    kernel.grid = bg_xml_optional_name(xml, e, "grid");
    kernel.block = bg_xml_optional_name(xml, e, "block");
    kernel.registers = bg_xml_count(xml, e, "registers");
    kernel.shared_bytes = bg_xml_count(xml, e, "shared-bytes");
    kernel.local_bytes = bg_xml_count(xml, e, "local-bytes");
    kernel.launches = read_launches(xml, e);
    kernel.time_ns = bg_xml_amount(xml, e);
    return kernel;
}

static bg_transfer read_transfer(bg_xml *xml, const bg_element *e) {
    bg_transfer transfer = {.kind = bg_xml_name(xml, e, "kind")};
    transfer.bytes = bg_xml_count(xml, e, "bytes");
    transfer.launches = read_launches(xml, e);
    transfer.time_ns = bg_xml_amount(xml, e);
    return transfer;
}

bg_work bg_work_read(bg_xml *xml, const bg_element *parent) {
    bg_work work = {0};
    for (const bg_element *e = parent->first; e && !xml->failed; e = e->next) {
        if (bg_xml_is(e, "kernel")) *BG_PUSH(xml->arena, work.kernels) = read_kernel(xml, e);
        if (bg_xml_is(e, "copy")) *BG_PUSH(xml->arena, work.transfers) = read_transfer(xml, e);
        if (work.kernels.count + work.transfers.count > BG_MAX_WORK_ITEMS)
            bg_xml_fail(xml, e, "more kernels and copies than the limit of %d", BG_MAX_WORK_ITEMS);
    }
    if (bg_xml_get(parent, "trace"))
        work.trace = (bg_trace)(BG_TRACE_COMPLETE +
                                bg_xml_word(xml, parent, "trace", traces, BG_COUNT(traces)));
    else if (work.kernels.count || work.transfers.count)
        work.trace = BG_TRACE_COMPLETE;
    bg_work_normalise(&work);
    return work;
}

static void write_launches(xmlNode *element, double launches, double time_ns) {
    bg_xml_set(element, "launches", bg_digits(launches, BG_EXACT_DIGITS).text);
    bg_xml_append_text(element, bg_digits(time_ns, 7).text);
}

void bg_work_write(xmlNode *parent, const bg_work *work) {
    bool goes_unsaid =
        work->trace == BG_TRACE_COMPLETE && (work->kernels.count || work->transfers.count);
    if (work->trace != BG_UNTRACED && !goes_unsaid)
        bg_xml_set(parent, "trace", traces[work->trace - BG_TRACE_COMPLETE]);
    BG_EACH (kernel, work->kernels) {
        xmlNode *element = bg_xml_add(parent, "kernel");
        bg_xml_set(element, "name", kernel->name);
        bg_xml_set(element, "code", kernel->code);
        bg_xml_set(element, "grid", kernel->grid);
        bg_xml_set(element, "block", kernel->block);
        bg_xml_set_count(element, "registers", kernel->registers);
        bg_xml_set_count(element, "shared-bytes", kernel->shared_bytes);
        bg_xml_set_count(element, "local-bytes", kernel->local_bytes);
        write_launches(element, kernel->launches, kernel->time_ns);
    }
    BG_EACH (transfer, work->transfers) {
        xmlNode *element = bg_xml_add(parent, "copy");
        bg_xml_set(element, "kind", transfer->kind);
        bg_xml_set_count(element, "bytes", transfer->bytes);
        write_launches(element, transfer->launches, transfer->time_ns);
    }
}
