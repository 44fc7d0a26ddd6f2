/* Choosing what to record from the results of checks. */
#include "gate/record.h"
#include "verdict/combine.h"
#include "verdict/upkeep.h"
#include "verdict/work.h"

static bool may_be_routine(const bg_result *result) {
    const bg_judgement *seen = &result->judgement;
    return seen->rows.count && bg_is_routine(seen, &(bg_recordings){0});
}

static bool is_wanted(const bg_recorder *recorder, const bg_result *result) {
    const bg_judgement *seen = &result->judgement;
    bool is_choice = recorder->pattern || recorder->names.count;
    if ((recorder->suite && !bg_same(recorder->suite, result->suite)) ||
        (is_choice && !bg_was_named(recorder, result->name)))
        return false;
    if (seen->verdict == BG_REMOVED && seen->model && recorder->prunes) return true;
    if (recorder->mode == BG_ROUTINE) return may_be_routine(result);
    if (is_choice) return true;
    if (recorder->mode == BG_ADD)
        return seen->verdict == BG_PASS && seen->card_match > BG_CARD_RECORDED;
    if (seen->verdict == BG_SLOWER || seen->verdict == BG_UNSURE)
        return bg_outcome_of(result, false) == BG_FAILED;
    return seen->verdict == BG_FASTER || seen->verdict == BG_NO_BASELINE ||
           (seen->verdict == BG_PASS && seen->renamed_from);
}

static bg_outcome fitness_of(const bg_recorder *recorder, const bg_judgement *seen) {
    if (seen->verdict >= BG_ERROR) return BG_FAILED;
    bool is_measured = seen->rows.count && seen->verdict != BG_DISTURBED;
    return seen->model && (seen->verdict == BG_REMOVED ? recorder->prunes : is_measured)
               ? BG_PASSED
               : BG_SKIPPED;
}

/* Another commit's runs count only where the work shows that they are of the same code. A test's
 * single run shared the card with others. */
static bool is_same_code(const bg_result *result, const bg_result *other) {
    const bg_judgement *a = &result->judgement, *b = &other->judgement;
    if (a->type != BG_BENCHMARK || !b->rows.count || a->verdict != b->verdict || b->disturbed ||
        bg_same(result->time, other->time) || !bg_same(a->card, b->card) ||
        !bg_same(a->identity, b->identity) || !bg_tools_agree(&a->facts, &b->facts))
        return false;
    bg_work_status work = bg_work_since(&(bg_recordings){&(bg_recording){.work = b->work}, 1}, a);
    return bg_same(result->commit, other->commit) ? work != BG_WORK_CHANGED
                                                  : work == BG_WORK_SAME && a->verdict == BG_PASS;
}

static void pool_runs(bg_arena *arena, bg_result *result, const bg_results *of_case) {
    bg_judgement *seen = &result->judgement;
    if (bg_judgement_runs(seen) >= BG_FEW_RUNS || of_case->count < 2) return;
    bg_observations all = bg_observations_behind(arena, seen);
    const char *last = NULL; /* a folder may have been given twice */
    BG_EACH (other, *of_case) {
        if (!is_same_code(result, other) || bg_same(last, other->time)) continue;
        last = other->time;
        bg_observations more = bg_observations_behind(arena, &other->judgement);
        BG_EACH (observation, more)
            if (all.count < BG_NOISY_RUNS) *BG_PUSH(arena, all) = *observation;
    }
    bg_judgement pooled = bg_combine(arena, &all, true);
    if (pooled.verdict != BG_PASS) return;
    seen->rows = pooled.rows;
    seen->work = pooled.work;
}

/* Takes from the front of `rest` up to the results of the case, and returns those. */
static bg_results take_case(bg_results *rest, const bg_result *like) {
    for (; rest->count && !bg_same_case(rest->items, like); rest->count--)
        rest->items++;
    bg_results of_case = {rest->items, 0};
    while (of_case.count < rest->count && bg_same_case(&of_case.items[of_case.count], like))
        of_case.count++;
    return of_case;
}

bg_results bg_results_to_record(bg_arena *arena, const bg_recorder *recorder,
                                const bg_result_set *set) {
    bg_results taken = {0}, cards = bg_results_by_card(arena, set), rest = cards,
               history = set->history;
    BG_EACH (result, cards) {
        bg_results on_all = take_case(&rest, result), of_case = take_case(&history, result);
        bool is_taken = is_wanted(recorder, result);
        /* What passed one card's wide limit may have failed another's tight one. */
        BG_EACH (other, on_all)
            if (other->judgement.verdict >= BG_ERROR ||
                (recorder->mode == BG_ROUTINE && other->judgement.verdict == BG_SLOWER))
                is_taken &= result->judgement.verdict >= BG_ERROR;
        if (!is_taken) continue;
        bg_result *kept = BG_PUSH(arena, taken);
        *kept = *result;
        kept->outcome = fitness_of(recorder, &kept->judgement);
        if (kept->outcome == BG_PASSED && kept->judgement.rows.count)
            pool_runs(arena, kept, &of_case);
    }
    return taken;
}
