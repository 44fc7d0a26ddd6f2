/* Holding the results in a folder to the plans that lie there. */
#include "base/table.h"
#include "base/text.h"
#include "store/plan.h"

#include <stdlib.h>
#include <string.h>

static const char NO_RESULT[] =
    "its run left no result for this case: it was stopped, or the file was lost or is another "
    "run's. A launcher must run its command where the folder of results is shared";

/* Results that replace each other: one suite's, in one folder. */
static int place_order(const bg_result *a, const bg_result *b) {
    int order = (a->source > b->source) - (a->source < b->source);
    if (!order) order = bg_order(a->suite, b->suite);
    return order ? order : bg_order(a->variant, b->variant);
}

static int compare_results(const void *x, const void *y) {
    const bg_result *a = x, *b = y;
    int order = place_order(a, b);
    if (!order) order = bg_order(a->name, b->name);
    return order ? order : bg_order(a->time, b->time);
}

static int compare_plans(const void *x, const void *y) {
    const bg_result *a = &((const bg_plan *)x)->stamp, *b = &((const bg_plan *)y)->stamp;
    int order = place_order(a, b);
    return order ? order : bg_order(a->time, b->time);
}

/* Releases before plans gave no origin. */
static bool has_same_origin(const bg_result *a, const bg_result *b) {
    return !a->origin || !b->origin || bg_same(a->origin, b->origin);
}

static uint64_t key_of(const char *run, const char *text) {
    return bg_hash_bytes(bg_hash(bg_or_empty(run)), text, strlen(text));
}

/* One place's plans, oldest first, and its results by case and time. */
typedef struct {
    bg_plans plans;
    bg_results results;
    bg_table devices; /* each run with each device that it used, and with "" if it used any */
} place;

/* One GPU model never stands in for another, so a case that is still there keeps its result on a
 * device that the later run did not use. */
static bool replaces(const place *p, const bg_plan *plan, const bg_result *result) {
    const char *run = plan->stamp.run, *model = result->judgement.model;
    if (bg_same(run, result->run) || !has_same_origin(&plan->stamp, result) ||
        bg_order(result->time, plan->stamp.time) >= 0)
        return false;
    if (!bg_plan_find(plan, result->name))
        return plan->is_whole || bg_same(result->name, BG_WHOLE_SUITE);
    if (result->judgement.verdict == BG_REMOVED && plan->is_whole) return true;
    return bg_plan_owes(plan, result->name) &&
           (!model || !bg_table_find(&p->devices, key_of(run, "")) ||
            bg_table_find(&p->devices, key_of(run, model)));
}

static bool is_replaced(const place *p, const bg_result *result) {
    BG_EACH (plan, p->plans)
        if (replaces(p, plan, result)) return true;
    return false;
}

static void settle(bg_arena *arena, place *p, bg_results *kept) {
    bg_table answers = {0}; /* each run with each case that it has a result for */
    BG_EACH (result, p->results) {
        bg_table_put(&answers, key_of(result->run, result->name), 1);
        if (result->judgement.renamed_from)
            bg_table_put(&answers, key_of(result->run, result->judgement.renamed_from), 1);
        bg_table_put(&answers, key_of(result->run, BG_WHOLE_SUITE), 1);
        if (!result->judgement.model) continue;
        bg_table_put(&p->devices, key_of(result->run, result->judgement.model), 1);
        bg_table_put(&p->devices, key_of(result->run, ""), 1);
    }
    size_t first = kept->count;
    BG_EACH (result, p->results) {
        if (is_replaced(p, result)) continue;
        /* Counts stand in for a plan only where there is none. */
        BG_EACH (plan, p->plans)
            if (bg_same(plan->stamp.run, result->run)) result->selected = 0;
        /* A run that ends before it names its device cannot replace the file of the one before. */
        while (!result->judgement.model && kept->count > first &&
               bg_same(kept->items[kept->count - 1].name, result->name) &&
               has_same_origin(&kept->items[kept->count - 1], result))
            kept->count--;
        *BG_PUSH(arena, *kept) = *result;
    }
    BG_EACH (plan, p->plans)
        BG_EACH (planned, plan->cases) {
            if (planned->shard != plan->stamp.shard ||
                bg_table_find(&answers, key_of(plan->stamp.run, planned->name)))
                continue;
            bg_result error = bg_plan_error(plan, planned->name, NO_RESULT);
            if (!is_replaced(p, &error)) *BG_PUSH(arena, *kept) = error;
        }
    bg_table_free(&answers);
    bg_table_free(&p->devices);
}

/* A pass whose run has no plan in its folder. That is in order only where another job's plan of the
 * same cases has taken that one's place: one that is later, or of the same commit. */
static bool is_foreign(const bg_plans *plans, const bg_result *result) {
    bool is_claimed = false;
    BG_EACH (plan, *plans) {
        const bg_result *stamp = &plan->stamp;
        if (stamp->source != result->source) continue;
        if (bg_same(stamp->run, result->run)) return false;
        is_claimed |=
            bg_same(stamp->suite, BG_GATE_SUITE) ||
            (!bg_same(stamp->commit, result->commit) && bg_order(stamp->time, result->time) < 0);
    }
    return is_claimed && result->judgement.verdict <= BG_FASTER;
}

static uint64_t case_key(const bg_result *of, const char *name) {
    return 31 * key_of(of->suite, name) + key_of(of->commit, bg_or_empty(of->variant));
}

/* Another test or shard may have found the new name of a case that one command saw as removed. */
static void drop_strays(const bg_plans *plans, bg_results *results) {
    bg_table renamed = {0};
    BG_EACH (result, *results)
        if (result->judgement.renamed_from)
            bg_table_put(&renamed, case_key(result, result->judgement.renamed_from), 1);
    size_t kept = 0;
    BG_EACH (result, *results)
        if (!is_foreign(plans, result) &&
            !(result->judgement.verdict == BG_REMOVED && result->accept &&
              bg_table_find(&renamed, case_key(result, result->name))))
            results->items[kept++] = *result;
    results->count = kept;
    bg_table_free(&renamed);
}

void bg_plans_settle(bg_arena *arena, const bg_plans *plans, bg_results *results) {
    drop_strays(plans, results);
    if (results->count) qsort(results->items, results->count, sizeof(bg_result), compare_results);
    if (plans->count) qsort(plans->items, plans->count, sizeof(bg_plan), compare_plans);
    bg_results kept = {0}, rest = *results;
    for (bg_plans due = *plans; rest.count || due.count;) {
        bool plan_leads =
            !rest.count || (due.count && place_order(&due.items->stamp, rest.items) < 0);
        const bg_result *lead = plan_leads ? &due.items->stamp : rest.items;
        place p = {.plans.items = due.items, .results.items = rest.items};
        for (; due.count && place_order(lead, &due.items->stamp) == 0; due.items++, due.count--)
            p.plans.count++;
        for (; rest.count && place_order(lead, rest.items) == 0; rest.items++, rest.count--)
            p.results.count++;
        settle(arena, &p, &kept);
    }
    *results = kept;
}
