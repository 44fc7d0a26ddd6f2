/* Causes on the host's side: calls, the memory that they allocate, and the GPU's waiting. */
#include "diff/causes.h"

#include "base/number.h"
#include "base/text.h"
#include "diff/call_places.h"

#include <math.h>

enum { MAX_SITES = 6 };

/* A kind comes before those that it brings about: a pageable copy and a cudaFree also wait. */
static const struct {
    bg_call_kind kind;
    const char *one, *many;
} kinds[] = {{BG_CALL_COMPILE, "compilation", "compilations"},
             {BG_CALL_GRAPH_BUILD, "graph build", "graph builds"},
             {BG_CALL_PAGEABLE_COPY, "pageable copy", "pageable copies"},
             {BG_CALL_ALLOCATION, "allocation", "allocations"},
             {BG_CALL_SYNC, "synchronisation", "synchronisations"},
             {BG_CALL_LAUNCH, "launch", "launches"},
             {BG_CALL_QUERY, "device query", "device queries"}};

static double idle_of(const bg_host_call *call) {
    return call->idle_ns;
}

static double peak_of(const bg_host_call *call) {
    return (double)call->peak_bytes;
}

static double held_of(const bg_host_call *call) {
    return (double)call->held_bytes;
}

static const char *amount_text(bg_arena *arena, bg_measure_fn *measure, double amount) {
    return bg_copy(arena, (measure == bg_call_count ? bg_digits(amount, 15)
                           : measure == idle_of     ? bg_time_text(amount)
                                                    : bg_rate_text(amount, "B"))
                              .text);
}

static bg_clue clue_of(bg_arena *arena, const bg_judgement *judgement, const bg_place *p,
                       bg_measure_fn *measure) {
    const bg_host_call *call = p->call;
    bg_buffer text;
    FILE *out = bg_buffer_open(&text);
    if (call->function && (!call->site || !call->name || judgement->type == BG_EXISTING_TEST))
        fprintf(out, "in %s   ", call->function);
    if (call->name) fprintf(out, "%s   ", call->name);
    fprintf(out, "%s -> ", p->is_unsure ? "?" : amount_text(arena, measure, p->before));
    fputs(amount_text(arena, measure, p->after), out);
    BG_EACH (copy, judgement->work.transfers)
        if (call->site && call->kind == BG_CALL_PAGEABLE_COPY && bg_same(copy->site, call->site)) {
            fprintf(out, "   %s, %s", copy->kind, bg_rate_text((double)copy->bytes, "B").text);
            break;
        }
    if (measure == bg_call_count && call->held_bytes && p->before == 0)
        fprintf(out, "   still holds %s", bg_rate_text(held_of(call), "B").text);
    /* Less than this is the usual gap between two kernels. */
    if (measure == bg_call_count && p->idle_ns > 2000 * p->after && judgement->type == BG_BENCHMARK)
        fprintf(out, "   leaves the GPU idle for %s", bg_time_text(p->idle_ns).text);
    return (bg_clue){call->site, bg_buffer_close(&text, arena), p->is_unsure};
}

static bg_clues clues_of(bg_arena *arena, const bg_judgement *judgement, bg_places found,
                         bg_measure_fn *measure) {
    bg_clues clues = {0};
    BG_EACH (p, found)
        if (clues.count < MAX_SITES && (p->call->site || p->call->name || p->call->function))
            *BG_PUSH(arena, clues) = clue_of(arena, judgement, p, measure);
    if (found.count > MAX_SITES)
        BG_PUSH(arena, clues)->text = bg_format(arena, "%zu more places", found.count - MAX_SITES);
    return clues;
}

bg_clues bg_memory_clues(bg_arena *arena, const bg_judgement *judgement, bool is_held) {
    bg_measure_fn *measure = is_held ? held_of : peak_of;
    if (!judgement->baseline_work.has_calls) return (bg_clues){0};
    return clues_of(arena, judgement,
                    bg_places_risen(arena, judgement, BG_CALL_ALLOCATION, measure), measure);
}

static double total_of(const bg_work *work, bg_call_kind kind, bg_measure_fn *measure) {
    double total = 0;
    BG_EACH (call, work->calls)
        if (kind == BG_CALL_KINDS || call->kind == kind) total += measure(call);
    return total;
}

static double copies_of(const bg_work *work) {
    double copies = 0;
    BG_EACH (copy, work->transfers)
        copies += copy->launches;
    return copies;
}

/* What a rise in one kind of call amounts to, where it has a name; or "". */
static const char *meaning_of(const bg_judgement *judgement, bg_call_kind kind) {
    const bg_work *before = &judgement->baseline_work, *after = &judgement->work;
    if (kind == BG_CALL_LAUNCH && total_of(after, BG_CALL_GRAPH_LAUNCH, bg_call_count) <
                                      total_of(before, BG_CALL_GRAPH_LAUNCH, bg_call_count))
        return ": a CUDA graph was lost";
    if (kind == BG_CALL_ALLOCATION &&
        total_of(after, kind, held_of) > total_of(before, kind, held_of))
        return ": a leak, since more memory is still held at the end";
    if (kind != BG_CALL_PAGEABLE_COPY) return "";
    return copies_of(after) > copies_of(before) ? ": a new copy makes the host wait"
                                                : ": a copy became pageable";
}

/* True for several lines of one function that each made one more call. */
static bool each_ran_once(bg_places found) {
    BG_EACH (p, found)
        if (p->is_unsure || !bg_same(p->call->function, found.items->call->function) ||
            p->after - p->before != 1)
            return false;
    return found.count > 1;
}

static void add_kind(bg_arena *arena, const bg_judgement *judgement, size_t position,
                     bg_causes *causes) {
    bg_call_kind kind = kinds[position].kind;
    const char *name = bg_format(arena, "calls:%s", bg_call_kinds[kind]);
    const bg_judged_row *row = bg_judgement_row(judgement, name);
    if (row && !row->is_judged) row = NULL;
    double before = row ? row->reference : total_of(&judgement->baseline_work, kind, bg_call_count),
           after = row ? row->measured : total_of(&judgement->work, kind, bg_call_count);
    bool has_failed = bg_has_failed(judgement, name), rose = after > before;
    if (!has_failed && (before == after || !judgement->baseline_work.has_calls)) return;
    if (!rose && !has_failed && judgement->verdict == BG_SLOWER) return;
    bg_places found = rose || has_failed ? bg_places_risen(arena, judgement, kind, bg_call_count)
                                         : (bg_places){0};
    const char *words = fabs(after - before) == 1 ? kinds[position].one : kinds[position].many,
               *meaning = rose ? meaning_of(judgement, kind) : "", *side = rose ? "more" : "fewer";
    const bg_host_call *first = found.count ? found.items->call : &(bg_host_call){0};
    bg_cause cause = {bg_format(arena, "%.15g %s %s (%.15g -> %.15g)%s", fabs(after - before), side,
                                words, before, after, meaning),
                      clues_of(arena, judgement, found, bg_call_count),
                      bg_format(arena, "%s %s%s %s %s", side, name, meaning,
                                bg_or_empty(first->function), bg_or_empty(first->name)),
                      bg_format(arena, "%s %s%s", side, words, meaning),
                      fabs(after - before),
                      .is_headline = has_failed};
    cause.is_one_call = judgement->type == BG_EXISTING_TEST && !*meaning && each_ran_once(found);
    if (has_failed && !rose) {
        cause.text = cause.common = bg_format(arena, "%s in a new place", kinds[position].many);
        cause.amount = 0;
    }
    *BG_PUSH(arena, *causes) = cause;
}

void bg_add_call_causes(bg_arena *arena, const bg_judgement *judgement, bg_causes *causes) {
    for (size_t i = 0; i < BG_COUNT(kinds); i++)
        if (judgement->work.has_calls) add_kind(arena, judgement, i, causes);
}

/* The record does not say which item overlapped, so this is the one that took about that long. */
static bg_clues overlap_clues(bg_arena *arena, const bg_work *work, double lost_ns) {
    bg_clues clues = {0};
    BG_EACH (copy, work->transfers)
        if (copy->time_ns > lost_ns / 2 && clues.count < MAX_SITES)
            *BG_PUSH(arena, clues) = (bg_clue){
                copy->site, .text = bg_format(arena, "%s copy of %s", copy->kind,
                                              bg_rate_text((double)copy->bytes, "B").text)};
    const bg_kernel *nearest = NULL;
    BG_EACH (kernel, work->kernels)
        if (!nearest || fabs(kernel->time_ns - lost_ns) < fabs(nearest->time_ns - lost_ns))
            nearest = kernel;
    if (!clues.count && nearest && nearest->site)
        *BG_PUSH(arena, clues) =
            (bg_clue){nearest->site, .text = "launches a kernel that takes that long"};
    return clues;
}

void bg_add_waiting_causes(bg_arena *arena, const bg_judgement *judgement, double least_ns,
                           bg_causes *causes) {
    static const char OVERLAP[] = "work that overlapped no longer does",
                      IDLE[] = "the GPU was idle for longer, waiting for the host";
    const bg_work *before = &judgement->baseline_work, *after = &judgement->work;
    double lost_ns = before->overlap_ns - after->overlap_ns;
    if (lost_ns > least_ns && after->overlap_ns < before->overlap_ns * 0.6)
        *BG_PUSH(arena, *causes) = (bg_cause){
            bg_format(arena, "%s: overlap %s -> %s", OVERLAP, bg_time_text(before->overlap_ns).text,
                      bg_time_text(after->overlap_ns).text),
            overlap_clues(arena, after, lost_ns), OVERLAP, .common = OVERLAP};
    double old_ns = total_of(before, BG_CALL_KINDS, idle_of),
           new_ns = total_of(after, BG_CALL_KINDS, idle_of);
    if (causes->count || !before->has_calls || new_ns - old_ns <= 2 * least_ns ||
        new_ns < 1.5 * old_ns)
        return;
    bg_places found = bg_places_risen(arena, judgement, BG_CALL_KINDS, idle_of);
    while (found.count && found.items[found.count - 1].idle_ns < (new_ns - old_ns) / 10)
        found.count--;
    *BG_PUSH(arena, *causes) =
        (bg_cause){bg_format(arena, "%s: %s -> %s", IDLE, bg_time_text(old_ns).text,
                             bg_time_text(new_ns).text),
                   clues_of(arena, judgement, found, idle_of), IDLE, .common = IDLE};
}
