#include "diff/call_places.h"

#include "base/text.h"
#include "diff/match.h"

#include <stdlib.h>
#include <string.h>

/* Seeking how far lines moved takes the cube of their number. */
enum { MAX_SHIFTED_CALLS = 200 };

double bg_call_count(const bg_host_call *call) {
    return call->is_unsteady ? 0 : call->count;
}

/* Lines move with every edit, so a place is sought by less and less of what it is. */
typedef enum { BY_SITE, BY_COUNT, BY_FUNCTION, BY_COUNT_ALONE, WAYS } way;

static bool is_same_place(const bg_host_call *old, const bg_host_call *now, way how) {
    if (old->kind != now->kind || !bg_same(old->name, now->name)) return false;
    if (how != BY_COUNT_ALONE && !bg_same(old->function, now->function)) return false;
    return how == BY_SITE ? bg_same(old->site, now->site)
                          : how == BY_FUNCTION || old->count == now->count;
}

static long line_of(const bg_host_call *call) {
    const char *colon = strrchr(bg_or_empty(call->site), ':');
    return colon ? strtol(colon + 1, NULL, 10) : 0;
}

/* How many calls would be as they were if their lines had moved that far. */
static size_t moved_alike(const bg_judgement *judgement, long lines) {
    size_t count = 0;
    BG_EACH (old, judgement->baseline_work.calls)
        BG_EACH (now, judgement->work.calls)
            count += line_of(old) && line_of(now) - line_of(old) == lines &&
                     is_same_place(old, now, BY_COUNT);
    return count;
}

/* Of several places that are like the old one, that which moved as most others did; or NULL. */
static bg_place *moved_place(const bg_judgement *judgement, const bg_host_call *old,
                             bg_places all) {
    bg_place *best = NULL;
    size_t most = 1;
    if (judgement->work.calls.count + judgement->baseline_work.calls.count > MAX_SHIFTED_CALLS)
        return NULL;
    BG_EACH (p, all) {
        if (p->is_paired || !is_same_place(old, p->call, BY_COUNT)) continue;
        size_t alike = moved_alike(judgement, line_of(p->call) - line_of(old));
        if (alike >= most) best = alike > most ? p : NULL, most = alike;
    }
    return best;
}

/* True if the old place was found. Where several may be it, all of them stay suspects. */
static bool pair_place(const bg_judgement *judgement, const bg_host_call *old, bg_places all,
                       way how, bg_measure_fn *measure) {
    bg_place *found = NULL;
    size_t count = 0;
    BG_EACH (p, all)
        if (!p->is_paired && is_same_place(old, p->call, how)) found = p, count++;
    if (count > 1) found = how == BY_COUNT ? moved_place(judgement, old, all) : NULL;
    if (found) {
        found->is_paired = true;
        found->before = old->is_unsteady && measure == bg_call_count ? found->after : measure(old);
        found->idle_ns -= old->idle_ns;
    }
    BG_EACH (p, all)
        if (count > 1 && how == BY_FUNCTION && !p->is_paired && is_same_place(old, p->call, how))
            p->is_unsure = true;
    return found || (count && how == BY_FUNCTION);
}

static double function_total(const bg_work *work, const bg_host_call *like,
                             bg_measure_fn *measure) {
    double total = 0;
    BG_EACH (call, work->calls)
        if (is_same_place(call, like, BY_FUNCTION)) total += measure(call);
    return total;
}

static int compare_rises(const void *x, const void *y) {
    const bg_place *a = x, *b = y;
    double more = (b->after - b->before) - (a->after - a->before);
    return more != 0 ? (more > 0) - (more < 0) : (a->call > b->call) - (a->call < b->call);
}

/* A new line can take the number of an old one. Its new kernel or copy gives it away: these are the
 * places that have one, if their calls are just those that were added. */
static bg_places with_new_work(bg_arena *arena, const bg_judgement *judgement, bg_places all) {
    bg_work_pairs pairs = bg_work_match(arena, &judgement->baseline_work, &judgement->work);
    bg_places found = {0};
    double others = 0;
    BG_EACH (old, judgement->baseline_work.calls)
        if (old->kind == all.items->call->kind) others -= bg_call_count(old);
    BG_EACH (p, all) {
        bool is_new = false;
        BG_EACH (pair, pairs)
            is_new |=
                !pair->before && p->call->site && bg_same(pair->after->kernel.site, p->call->site);
        if (is_new && p->after > 0) *BG_PUSH(arena, found) = *p;
        if (!is_new) others += p->after;
    }
    return others == 0 ? found : (bg_places){0};
}

bg_places bg_places_risen(bg_arena *arena, const bg_judgement *judgement, bg_call_kind kind,
                          bg_measure_fn *measure) {
    bg_places all = {0};
    const bg_work *old = &judgement->baseline_work;
    BG_EACH (call, judgement->work.calls)
        if (kind == BG_CALL_KINDS || call->kind == kind)
            *BG_PUSH(arena, all) = (bg_place){call, .after = measure(call), call->idle_ns};
    bg_places plain = measure == bg_call_count && all.count ? with_new_work(arena, judgement, all)
                                                            : (bg_places){0};
    if (plain.count) return plain;
    bool *is_taken = bg_arena_alloc(arena, old->calls.count, sizeof *is_taken);
    for (way how = BY_SITE; how < WAYS; how++)
        for (size_t i = 0; i < old->calls.count; i++)
            if (!is_taken[i])
                is_taken[i] = pair_place(judgement, &old->calls.items[i], all, how, measure);
    BG_EACH (p, all)
        if (function_total(&judgement->work, p->call, measure) <=
            function_total(old, p->call, measure))
            p->before = p->after;
    if (all.count) qsort(all.items, all.count, sizeof *all.items, compare_rises);
    while (all.count && all.items[all.count - 1].after <= all.items[all.count - 1].before)
        all.count--;
    return all;
}
