#include "verdict/work.h"

#include "base/median.h"
#include "base/text.h"

const char *const bg_watched_names[BG_WATCHED_COUNT] = {"launches", "copied-bytes", "spills",
                                                        BG_ENQUEUE};

/* For normalised work. A kernel whose machine code was not seen may or may not be the same. */
static bg_work_status compare(const bg_work *a, const bg_work *b) {
    if (a->kernels.count != b->kernels.count || a->transfers.count != b->transfers.count)
        return BG_WORK_CHANGED;
    bg_work_status status = BG_WORK_SAME;
    for (size_t i = 0; i < a->kernels.count; i++) {
        bg_kernel x = a->kernels.items[i], y = b->kernels.items[i];
        if (!x.code || !y.code) {
            status = BG_WORK_UNKNOWN;
            x.code = y.code;
        }
        if (bg_kernel_order(&x, &y) != 0 || x.launches != y.launches) return BG_WORK_CHANGED;
    }
    for (size_t i = 0; i < a->transfers.count; i++) {
        const bg_transfer *x = &a->transfers.items[i], *y = &b->transfers.items[i];
        if (bg_transfer_order(x, y) != 0 || x->launches != y->launches) return BG_WORK_CHANGED;
    }
    return status;
}

static double *time_at(const bg_work *work, size_t item) {
    size_t kernels = work->kernels.count;
    return item < kernels ? &work->kernels.items[item].time_ns
                          : &work->transfers.items[item - kernels].time_ns;
}

bg_work bg_work_of_all(bg_arena *arena, const bg_observations *observations) {
    BG_LIST(bg_work) complete = {0};
    bg_work work = {0};
    BG_EACH (seen, *observations) {
        if (seen->work.trace == BG_TRACE_COMPLETE) *BG_PUSH(arena, complete) = seen->work;
        if (seen->work.trace > work.trace) work = seen->work;
    }
    if (!complete.count) return work;
    work = bg_work_copy(arena, complete.items);
    BG_EACH (other, complete)
        if (compare(&work, other) == BG_WORK_CHANGED) work.trace = BG_TRACE_VARIED;
    if (work.trace == BG_TRACE_VARIED) return work;
    double *times_ns = bg_arena_alloc(arena, complete.count, sizeof *times_ns);
    for (size_t item = 0; item < work.kernels.count + work.transfers.count; item++) {
        for (size_t i = 0; i < complete.count; i++)
            times_ns[i] = *time_at(&complete.items[i], item);
        *time_at(&work, item) = bg_median(times_ns, complete.count);
    }
    return work;
}

bool bg_tools_agree(const bg_facts *a, const bg_facts *b) {
    BG_EACH (fact, *a) {
        const char *other = bg_fact_is_tool(fact->name) ? bg_facts_get(b, fact->name) : NULL;
        if (other && !bg_same(other, fact->value)) return false;
    }
    return true;
}

bg_work_status bg_work_against(const bg_recordings *recordings, const bg_judgement *seen,
                               bg_work *recorded) {
    int best = -1;
    bool has_varied = false, tools_agree = false;
    *recorded = (bg_work){0};
    BG_EACH (recording, *recordings) {
        bg_trace trace = recording->work.trace;
        bool agree = bg_tools_agree(&seen->facts, &recording->facts);
        int rank =
            4 * (trace == BG_TRACE_COMPLETE) + 2 * agree + bg_same(recording->card, seen->card);
        has_varied |= trace == BG_TRACE_VARIED;
        if (trace == BG_UNTRACED || rank < best) continue;
        best = rank;
        tools_agree = agree;
        *recorded = recording->work;
    }
    bg_trace trace = seen->work.trace;
    if (has_varied || recorded->trace != BG_TRACE_COMPLETE || trace == BG_UNTRACED ||
        trace == BG_TRACE_INCOMPLETE)
        return BG_WORK_UNKNOWN;
    bg_work_status status =
        trace == BG_TRACE_VARIED ? BG_WORK_CHANGED : compare(recorded, &seen->work);
    /* A new toolkit changes every kernel at once. */
    return status == BG_WORK_CHANGED && !tools_agree ? BG_WORK_UNKNOWN : status;
}

bool bg_work_total(bg_arena *arena, const bg_work *work, const char *name, bg_row *total) {
    int which = bg_word_index(name, bg_watched_names, BG_WORK_TOTALS);
    if (which < 0 || work->trace != BG_TRACE_COMPLETE) return false;
    double totals[BG_WORK_TOTALS] = {0};
    BG_EACH (kernel, work->kernels) {
        totals[0] += kernel->launches;
        totals[2] += (double)kernel->local_bytes;
    }
    BG_EACH (transfer, work->transfers)
        if (!bg_same(transfer->kind, "memset"))
            totals[1] += transfer->launches * (double)transfer->bytes;
    *total = (bg_row){.name = bg_watched_names[which],
                      .method = BG_COUNTED,
                      .automatic = true,
                      .unit = which ? "bytes" : NULL};
    *BG_PUSH(arena, total->values) = totals[which];
    return true;
}
