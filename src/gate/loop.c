#include "gate/loop.h"

#include "base/clock.h"
#include "process/scratch.h"

#include <math.h>

typedef BG_LIST(bg_pending *) pendings;
typedef BG_LIST(bg_trial *) trials;

typedef struct {
    bg_gate *gate;
    const bg_course *course;
    bg_sink sink;
    bg_error *err;
    uint64_t chance;
    bool is_late; /* only the cases that waited are left */
} loop;

typedef struct {
    bg_arena *arena;
    bg_results *results;
} collection;

static bool collect(void *context, const bg_result *result) {
    const collection *into = context;
    *BG_PUSH(into->arena, *into->results) = *result;
    return true;
}

bg_sink bg_sink_into(bg_gate *gate, bg_results *results) {
    collection *into = bg_arena_alloc(gate->arena, 1, sizeof *into);
    *into = (collection){gate->arena, results};
    return (bg_sink){collect, into};
}

size_t bg_usual_group(const bg_gate *gate) {
    return gate->program.adapter->type == BG_BENCHMARK ? 1 : SIZE_MAX;
}

static bool finish(const loop *l, bg_pending *pending) {
    bg_judgement judgement;
    pending->is_done = true;
    if (!l->course->judge(l->gate, l->gate->arena, pending, &judgement, l->err)) return false;
    bg_result result = bg_gate_result(l->gate, &pending->now, &pending->old, &judgement);
    if (l->course->finish) l->course->finish(l->gate, &result);
    return l->sink.take(l->sink.context, &result);
}

static bool step(const loop *l, bg_pending *pending) {
    bg_arena scratch = {0};
    bg_judgement judgement;
    bool ok = l->course->judge(l->gate, &scratch, pending, &judgement, l->err), goes_on = false;
    if (ok && pending->look == BG_SHARED) {
        goes_on = !l->course->weigh(l->gate, &judgement, pending);
    } else if (ok) {
        pending->look = judgement.wants_more ? BG_FRESH : BG_WORK_ONLY;
        pending->pauses = judgement.wants_more && judgement.wants_pause;
        goes_on = judgement.wants_more ||
                  (judgement.wants_work && bg_source_offers(&l->gate->program, BG_WORK_ONLY));
    }
    bg_arena_free(&scratch);
    return ok && (goes_on || finish(l, pending));
}

/* A shared host is slow for seconds at a time, so the runs that can fail a case are spread. */
static void pause_for(const loop *l, const pendings *cases) {
    double until_s = 0;
    BG_EACH (each, *cases) {
        bg_pending *pending = *each;
        double share = (double)pending->now.observations.count / (BG_FULL_RUNS - 1);
        if (share == 0) pending->start_s = bg_now_s();
        if (pending->pauses)
            until_s = fmax(until_s, pending->start_s + l->gate->patience_s * share);
    }
    bg_sleep_s(until_s - bg_now_s());
}

/* Both builds run even if one fails: the new one's faults come first, and an old one that works
 * turns the new one's "unsupported" into a failure. */
static void observe(const loop *l, const pendings *cases, bg_look look, size_t round) {
    bg_program *programs[2] = {&l->gate->program, l->course->old};
    /* Of each two rounds, one starts with each build; which comes first is left to chance. */
    size_t first = l->course->old ? (l->chance >> (round / 2 % 32) ^ round) & 1 : 0;
    bg_arena arena = {0};
    trials sides[2] = {{0}, {0}};
    BG_EACH (each, *cases) {
        bg_trial *both[2] = {&(*each)->now, &(*each)->old};
        (*each)->cannot_turn |= cases->count > 1 || !bg_same(both[0]->name, both[1]->name);
        if (look == BG_FRESH && !(*each)->cannot_turn) {
            if (bg_gate_observe_in_turns(l->gate,
                                         (bg_program *const[]){programs[first], programs[!first]},
                                         (bg_trial *const[]){both[first], both[!first]}))
                continue;
            (*each)->cannot_turn = true;
        }
        for (size_t side = 0; side < 2; side++)
            if (both[side]->name) *BG_PUSH(&arena, sides[side]) = both[side];
    }
    for (size_t i = 0, side = first; i < 2; i++, side ^= 1)
        if (sides[side].count && bg_source_offers(programs[side], look))
            bg_gate_observe(l->gate, programs[side], look, l->course->records, sides[side].items,
                            sides[side].count);
    bg_arena_free(&arena);
}

static void match_kernels(bg_gate *gate, const pendings *cases) {
    const bg_observations *first = &(*cases->items)->now.observations;
    const bg_baseline *baseline = gate->baselines && cases->count == gate->program.names.count &&
                                          first->count && first->items->model
                                      ? bg_gate_baseline(gate, first->items->model, &(bg_error){0})
                                      : NULL;
    if (!baseline) return;
    bg_runs olds = {0};
    trials all = {0};
    BG_EACH (entry, baseline->entries)
        *BG_PUSH(gate->arena, olds) = bg_entry_run(gate->arena, entry);
    BG_EACH (each, *cases)
        *BG_PUSH(gate->arena, all) = &(*each)->now;
    bg_gate_match_kernels(gate, &olds, all.items, all.count);
}

/* One look at each of the cases that wait for that kind of look. */
static bool take_look(const loop *l, const pendings *cases, bg_look look, size_t round) {
    size_t together = l->gate->program.adapter->observe_many ? cases->count : 1;
    pause_for(l, cases);
    for (size_t at = 0; at < cases->count && !bg_interrupted(); at += together) {
        pendings some = {cases->items + at, together};
        observe(l, &some, look, round);
        if (l->gate->program.adapter->type == BG_COMPILED_KERNEL) match_kernels(l->gate, &some);
        BG_EACH (each, some)
            if (!bg_interrupted() && !step(l, *each)) return false;
    }
    return true;
}

static bool is_open(const loop *l, const bg_pending *pending) {
    return !pending->is_done && (l->is_late || !pending->may_wait);
}

static bool run_group(const loop *l, bg_pending *cases, size_t count, size_t to_come) {
    static const bg_look looks[] = {BG_SHARED, BG_FRESH, BG_WORK_ONLY};
    bg_round_fn *on_round = l->is_late ? l->course->on_late_round : l->course->on_round;
    bool ok = true;
    for (size_t round = 0; ok && !bg_interrupted(); round++) {
        size_t open = 0;
        for (size_t i = 0; i < count; i++)
            open += is_open(l, &cases[i]);
        if (!open) break;
        if (on_round) {
            size_t usual = round < BG_FULL_RUNS ? BG_FULL_RUNS : BG_NOISY_RUNS;
            size_t rounds = l->gate->policy.runs ? l->gate->policy.runs : usual;
            if (round < rounds) on_round(round + 1, rounds, open, to_come);
        }
        for (size_t which = 0; ok && which < BG_COUNT(looks); which++) {
            bg_arena arena = {0};
            pendings waiting = {0};
            for (size_t i = 0; i < count; i++)
                if (is_open(l, &cases[i]) && cases[i].look == looks[which])
                    *BG_PUSH(&arena, waiting) = &cases[i];
            ok = !waiting.count || take_look(l, &waiting, looks[which], round);
            bg_arena_free(&arena);
        }
    }
    for (size_t i = 0; ok && i < count; i++)
        if (is_open(l, &cases[i]) && cases[i].now.observations.count >= BG_FEW_RUNS)
            ok = finish(l, &cases[i]);
    return ok;
}

static void deliver_interrupts(void *previous) {
    fflush(NULL);
    sigprocmask(SIG_SETMASK, previous, NULL);
}

bool bg_gate_run(bg_gate *gate, const bg_course *course, bg_pending *cases, size_t count,
                 bg_sink sink, bg_error *err) {
    loop l = {gate, course, sink, .err = err};
    if (course->records) {
        sigset_t held = bg_interrupts(), *previous = bg_arena_alloc(gate->arena, 1, sizeof held);
        sigprocmask(SIG_BLOCK, &held, previous);
        bg_arena_defer(gate->arena, deliver_interrupts, previous);
    }
    for (size_t i = 0; i < count; i++)
        cases[i].look = course->first;
    for (size_t at = 0, size = 0; at < count; at += size) {
        size = count - at < course->group ? count - at : course->group;
        l.chance = bg_hash(bg_timestamp(gate->arena)) >> 24;
        if (!run_group(&l, cases + at, size, count - at - size)) return false;
    }
    l.is_late = true;
    return run_group(&l, cases, count, 0);
}

bool bg_gate_run_selected(bg_gate *gate, const bg_course *course, bg_sink sink, bg_error *err) {
    bg_pending *cases = bg_arena_alloc(gate->arena, gate->selected.count, sizeof *cases);
    for (size_t i = 0; i < gate->selected.count; i++)
        cases[i].now.name = gate->selected.items[i];
    return bg_gate_run(gate, course, cases, gate->selected.count, sink, err);
}
