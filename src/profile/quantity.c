#include "profile/quantity.h"

#include "base/text.h"

#define TOTAL(name)                                                                                \
    static bool name(const bg_quantity *quantity __attribute__((unused)), const bg_work *work,     \
                     const bg_work *other __attribute__((unused)), double *sum)

static bool is_whole(const bg_work *work) {
    return work->trace == BG_TRACE_COMPLETE || work->trace == BG_TRACE_VARIED;
}

TOTAL(launches) {
    BG_EACH (kernel, work->kernels)
        *sum += kernel->launches;
    return is_whole(work);
}

TOTAL(copied_bytes) {
    BG_EACH (transfer, work->transfers)
        if (!bg_same(transfer->kind, "memset"))
            *sum += transfer->launches * (double)transfer->bytes;
    return is_whole(work);
}

TOTAL(spills) {
    BG_EACH (kernel, work->kernels)
        *sum += (double)kernel->local_bytes;
    return is_whole(work);
}

static bool holds_as_unsteady(const bg_work *work, const bg_host_call *like) {
    BG_EACH (call, work->calls)
        if (call->is_unsteady && bg_call_key_order(call, like) == 0) return true;
    return false;
}

/* Their number, or for a quantity of bytes what they still hold. */
TOTAL(steady_calls) {
    BG_EACH (call, work->calls)
        if (call->kind == quantity->calls && !holds_as_unsteady(work, call) &&
            !(other && holds_as_unsteady(other, call)))
            *sum += quantity->unit ? (double)call->held_bytes : call->count;
    return work->has_calls && work->trace != BG_TRACE_INCOMPLETE;
}

#define CALLS(name, kind, gating)                                                                  \
    {                                                                                              \
        BG_CALLS(name), NULL, BG_NOISE_EXACT, gating, .total = steady_calls, .calls = (kind),      \
                                                      .survives_variation = true                   \
    }

static const bg_quantity table[] = {
    {BG_BUSY, NULL, BG_NOISE_DEVICE, .gating = BG_GATES_IF_RECORDED},
    {BG_CYCLES, BG_CYCLES, BG_NOISE_DEVICE, .gating = BG_GATES_IF_RECORDED},
    {BG_PEAK_MEMORY, "bytes", BG_NOISE_EXACT, .gating = BG_GATES_IF_RECORDED},
    {BG_ENQUEUE, NULL, BG_NOISE_HOST, .gating = BG_GATES_IF_ASKED},
    /* A test launches a kernel once, on small and cold data, and so times it less well. */
    {BG_CHANGED_KERNELS, NULL, BG_NOISE_DEVICE, BG_GATES_IF_CHANGED, .tolerance = 0.05,
     .test_tolerance = 0.10},
    /* How much overlaps follows the host's pace, so only the loss of most of it counts. */
    {BG_OVERLAP, "us", BG_NOISE_HOST, BG_GATES_IF_CHANGED, .tolerance = 0.6},
    {BG_CODE_FAULTS, NULL, BG_NOISE_EXACT, .gating = BG_GATES_IF_CHANGED},
    CALLS("sync", BG_CALL_SYNC, BG_GATES_IF_LOOSE),
    CALLS("allocation", BG_CALL_ALLOCATION, BG_GATES_IF_LOOSE),
    CALLS("pageable-copy", BG_CALL_PAGEABLE_COPY, BG_GATES_IF_LOOSE),
    CALLS("launch", BG_CALL_LAUNCH, BG_GATES_IF_NO_GAIN),
    CALLS("graph-launch", BG_CALL_GRAPH_LAUNCH, BG_GATES_IF_ASKED),
    CALLS("graph-build", BG_CALL_GRAPH_BUILD, BG_GATES_IF_LOOSE),
    CALLS("compile", BG_CALL_COMPILE, BG_GATES_IF_LOOSE),
    CALLS("query", BG_CALL_QUERY, BG_GATES_IF_LOOSE),
    {BG_HELD_MEMORY, "bytes", BG_NOISE_EXACT, BG_GATES_IF_LOOSE, .total = steady_calls,
     .calls = BG_CALL_ALLOCATION, .survives_variation = true},
    {BG_LAUNCHES, NULL, BG_NOISE_EXACT, BG_GATES_IF_NO_GAIN, .total = launches},
    {"copied-bytes", "bytes", BG_NOISE_EXACT, BG_GATES_IF_NO_GAIN, .total = copied_bytes},
    {"spills", "bytes", BG_NOISE_EXACT, BG_GATES_IF_ASKED, .total = spills},
};

const bg_quantity_list bg_quantities = {table, BG_COUNT(table)};

const bg_quantity *bg_quantity_named(const char *name) {
    BG_EACH (quantity, bg_quantities)
        if (bg_same(quantity->name, name)) return quantity;
    return NULL;
}

const bg_quantity *bg_quantity_of(const bg_row *row) {
    bool is_ours = row->automatic || bg_same(row->name, BG_ENQUEUE);
    return is_ours ? bg_quantity_named(row->name) : NULL;
}

bool bg_quantity_is_derived(const bg_quantity *quantity) {
    return quantity && (quantity->total || quantity->gating == BG_GATES_IF_CHANGED);
}

bool bg_quantity_may_be_asked(const bg_quantity *quantity) {
    return quantity && quantity->gating > BG_GATES_IF_CHANGED;
}

bg_row bg_quantity_row(const bg_quantity *quantity) {
    return (bg_row){.name = quantity->name,
                    .method = quantity->noise == BG_NOISE_EXACT ? BG_COUNTED : BG_STREAM,
                    .automatic = true,
                    .higher_is_better = bg_same(quantity->name, BG_OVERLAP),
                    .unit = quantity->unit};
}

bool bg_quantity_total(const bg_quantity *quantity, const bg_work *work, const bg_work *other,
                       double *sum) {
    *sum = 0;
    return quantity && quantity->total && quantity->total(quantity, work, other, sum);
}

double bg_default_tolerance(bg_noise noise, const char *unit) {
    if (noise == BG_NOISE_EXACT) return bg_same(unit, "bytes") ? 0.05 : 0;
    return noise == BG_NOISE_HOST ? 0.25 : 0.02;
}
