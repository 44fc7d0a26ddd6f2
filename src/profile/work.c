#include "profile/work.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

const char *const bg_call_kinds[BG_CALL_KINDS] = {"sync",    "allocation",   "pageable-copy",
                                                  "launch",  "graph-launch", "graph-build",
                                                  "compile", "query"};

static const char *first_version_of(const bg_kernel *kernel) {
    return kernel->code && !strchr(kernel->code, '-') ? kernel->code : kernel->code_1;
}

bg_code_match bg_kernel_code_match(const bg_kernel *a, const bg_kernel *b) {
    const char *x = a->code, *y = b->code;
    if (x && y && !strchr(x, '-') != !strchr(y, '-')) {
        x = first_version_of(a);
        y = first_version_of(b);
    }
    return !x || !y ? BG_CODE_UNKNOWN : bg_same(x, y) ? BG_CODE_SAME : BG_CODE_OTHER;
}

double bg_kernel_trait(const bg_kernel *kernel, const char *name) {
    BG_EACH (trait, kernel->traits)
        if (bg_same(trait->name, name)) return trait->value;
    return 0;
}

static int order_counts(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

int bg_kernel_shape_order(const bg_kernel *a, const bg_kernel *b) {
    int order = bg_order(a->name, b->name);
    if (!order) order = bg_order(a->grid, b->grid);
    if (!order) order = bg_order(a->block, b->block);
    if (!order) order = order_counts(a->shared_bytes, b->shared_bytes);
    return order ? order : bg_order(a->cluster, b->cluster);
}

int bg_kernel_order(const bg_kernel *a, const bg_kernel *b) {
    int order = bg_kernel_shape_order(a, b);
    return order ? order : bg_order(a->code, b->code);
}

int bg_transfer_order(const bg_transfer *a, const bg_transfer *b) {
    int order = bg_order(a->kind, b->kind);
    return order ? order : order_counts(a->bytes, b->bytes);
}

int bg_call_key_order(const bg_host_call *a, const bg_host_call *b) {
    int order = order_counts(a->kind, b->kind);
    if (!order) order = bg_order(a->function, b->function);
    return order ? order : bg_order(a->name, b->name);
}

int bg_call_order(const bg_host_call *a, const bg_host_call *b) {
    int order = bg_call_key_order(a, b);
    return order ? order : bg_order(a->site, b->site);
}

static int compare_kernels(const void *a, const void *b) {
    return bg_kernel_order(a, b);
}

static int compare_transfers(const void *a, const void *b) {
    return bg_transfer_order(a, b);
}

static int compare_calls(const void *a, const void *b) {
    return bg_call_order(a, b);
}

static void add_kernel(bg_kernel *sum, const bg_kernel *more) {
    if (more->launches > sum->launches) sum->site = more->site;
    sum->launches += more->launches;
    sum->time_ns += more->time_ns;
    sum->times_ns = (bg_numbers){0};
}

static void add_transfer(bg_transfer *sum, const bg_transfer *more) {
    if (more->launches > sum->launches) sum->site = more->site;
    sum->launches += more->launches;
    sum->time_ns += more->time_ns;
}

static void add_call(bg_host_call *sum, const bg_host_call *more) {
    sum->count += more->count;
    sum->idle_ns += more->idle_ns;
    sum->peak_bytes += more->peak_bytes;
    sum->held_bytes += more->held_bytes;
    sum->is_unsteady |= more->is_unsteady;
}

#define SORT_AND_ADD_UP(list, compare, add)                                                        \
    do {                                                                                           \
        if (!(list).count) break;                                                                  \
        qsort((list).items, (list).count, sizeof *(list).items, compare);                          \
        size_t last = 0;                                                                           \
        for (size_t i = 1; i < (list).count; i++)                                                  \
            if ((compare)(&(list).items[last], &(list).items[i]) != 0)                             \
                (list).items[++last] = (list).items[i];                                            \
            else                                                                                   \
                (add)(&(list).items[last], &(list).items[i]);                                      \
        (list).count = last + 1;                                                                   \
    } while (0)

void bg_work_normalise(bg_work *work) {
    SORT_AND_ADD_UP(work->kernels, compare_kernels, add_kernel);
    SORT_AND_ADD_UP(work->transfers, compare_transfers, add_transfer);
    SORT_AND_ADD_UP(work->calls, compare_calls, add_call);
}

static bg_kernel kernel_copy(bg_arena *arena, const bg_kernel *kernel) {
    bg_kernel copy = *kernel;
    const char **texts[] = {&copy.name,  &copy.code,    &copy.code_1, &copy.grid,
                            &copy.block, &copy.cluster, &copy.site};
    for (size_t i = 0; i < BG_COUNT(texts); i++)
        *texts[i] = bg_copy_optional(arena, *texts[i]);
    copy.times_ns = (bg_numbers){0};
    copy.traits = (bg_traits){0};
    BG_EACH (time_ns, kernel->times_ns)
        *BG_PUSH(arena, copy.times_ns) = *time_ns;
    BG_EACH (trait, kernel->traits)
        *BG_PUSH(arena, copy.traits) = (bg_trait){bg_copy(arena, trait->name), trait->value,
                                                  bg_copy_optional(arena, trait->site)};
    return copy;
}

bg_work bg_work_copy(bg_arena *arena, const bg_work *work) {
    bg_work copy = {
        .trace = work->trace, .has_calls = work->has_calls, .overlap_ns = work->overlap_ns};
    BG_EACH (kernel, work->kernels)
        *BG_PUSH(arena, copy.kernels) = kernel_copy(arena, kernel);
    BG_EACH (transfer, work->transfers) {
        bg_transfer *kept = BG_PUSH(arena, copy.transfers);
        *kept = *transfer;
        kept->kind = bg_copy(arena, transfer->kind);
        kept->site = bg_copy_optional(arena, transfer->site);
    }
    BG_EACH (call, work->calls) {
        bg_host_call *kept = BG_PUSH(arena, copy.calls);
        *kept = *call;
        kept->name = bg_copy_optional(arena, call->name);
        kept->function = bg_copy_optional(arena, call->function);
        kept->site = bg_copy_optional(arena, call->site);
    }
    return copy;
}
