/* Which of many jobs' results count. */
#include "store/result_set.h"

#include "base/table.h"
#include "base/text.h"
#include "store/outcome.h"

#include <stdlib.h>

int bg_suite_order(const bg_result *a, const bg_result *b) {
    int order = bg_order(a->suite, b->suite);
    return order ? order : bg_order(a->variant, b->variant);
}

bool bg_same_suite(const bg_result *a, const bg_result *b) {
    return bg_suite_order(a, b) == 0 && bg_same(a->judgement.model, b->judgement.model);
}

bool bg_same_case(const bg_result *a, const bg_result *b) {
    return bg_same_suite(a, b) && bg_same(a->name, b->name);
}

static int compare_cases(const void *x, const void *y) {
    const bg_result *a = x, *b = y;
    int order = bg_suite_order(a, b);
    if (!order) order = bg_order(a->judgement.model, b->judgement.model);
    return order ? order : bg_order(a->name, b->name);
}

static int compare_for_reports(const void *x, const void *y) {
    int order = compare_cases(x, y);
    return order ? order : bg_order(((const bg_result *)x)->time, ((const bg_result *)y)->time);
}

/* The sorted results, and for each commit the position of the one that dates it. */
typedef struct {
    bg_results all;
    bg_table dates;
} timeline;

static const char *date_of(const timeline *t, const bg_result *result) {
    return t->all.items[*bg_table_find(&t->dates, bg_hash(bg_or_empty(result->commit)))].time;
}

/* Results that name no commit may be of any code, so they are as new as the last of them. */
static timeline timeline_of(bg_results all) {
    timeline t = {.all = all};
    for (size_t i = 0; i < all.count; i++) {
        const bg_result *result = &all.items[i];
        uint64_t key = bg_hash(bg_or_empty(result->commit));
        const uint64_t *known = bg_table_find(&t.dates, key);
        if (!known ||
            (bg_order(result->time, all.items[*known].time) < 0) == (result->commit != NULL))
            bg_table_put(&t.dates, key, i);
    }
    return t;
}

/* A result of the newest commit among `some`, of which there must be one. */
static const bg_result *newest_of(const timeline *t, bg_results some) {
    const bg_result *newest = some.items;
    BG_EACH (result, some)
        if (!bg_same(result->commit, newest->commit) &&
            bg_order(date_of(t, result), date_of(t, newest)) > 0)
            newest = result;
    return newest;
}

/* Takes from the front of `rest` the results of one suite and variant, or of one device of it. */
static bg_results take_group(bg_results *rest, bool of_one_device) {
    bg_results group = {rest->items, 0};
    for (; rest->count && bg_suite_order(group.items, rest->items) == 0 &&
           (!of_one_device || bg_same_suite(group.items, rest->items));
         rest->items++, rest->count--)
        group.count++;
    return group;
}

/* Ranks a result by its outcome, and then by what strict mode would make of it. */
static int badness_of(const bg_result *result) {
    bg_outcome called_for = bg_outcome_of(result, false);
    bg_outcome outcome = called_for > result->outcome ? called_for : result->outcome;
    return (BG_ERRORED + 1) * (int)outcome + (int)bg_outcome_of(result, true);
}

static void keep_worst(bg_arena *arena, bg_results *current, const bg_result *result) {
    bg_result *last = current->count ? &current->items[current->count - 1] : NULL;
    if (!last || !bg_same_case(last, result))
        *BG_PUSH(arena, *current) = *result;
    else if (badness_of(result) >= badness_of(last))
        *last = *result;
}

/* A result that names no device, such as a crash, counts as long as its commit is the newest of the
 * whole suite or of any of its devices. */
static void keep_suite(bg_arena *arena, const timeline *t, bg_results suite, bg_results *current) {
    bg_strings commits = {0};
    *BG_PUSH(arena, commits) = newest_of(t, suite)->commit;
    for (bg_results rest = suite; rest.count;) {
        bg_results device = take_group(&rest, true);
        if (device.items->judgement.model) *BG_PUSH(arena, commits) = newest_of(t, device)->commit;
    }
    for (const char **own = commits.items; suite.count;) {
        bg_results device = take_group(&suite, true);
        bool is_named = device.items->judgement.model != NULL;
        own += is_named;
        BG_EACH (result, device)
            if (is_named ? bg_same(result->commit, *own)
                         : bg_word_index(result->commit, commits.items, commits.count) >= 0)
                keep_worst(arena, current, result);
    }
}

/* What was said of a whole job goes when the job's other results do. */
static void drop_old_jobs(const timeline *t, bg_results *current) {
    bg_table counting = {0};
    BG_EACH (result, *current)
        if (!bg_same(result->suite, BG_GATE_SUITE))
            bg_table_put(&counting, bg_hash(bg_or_empty(result->commit)), 1);
    const char *newest = newest_of(t, t->all)->commit;
    size_t kept = 0;
    BG_EACH (result, *current)
        if (!result->commit || bg_same(result->commit, newest) ||
            bg_table_find(&counting, bg_hash(result->commit)))
            current->items[kept++] = *result;
    current->count = kept;
    bg_table_free(&counting);
}

static const bg_result *current_of(const bg_result_set *set, const bg_result *result) {
    size_t sorted = set->current.count - set->added;
    return sorted ? bsearch(result, set->current.items, sorted, sizeof *result, compare_cases)
                  : NULL;
}

/* Nothing shows whether these were dropped on purpose, so they are named and fail nothing. */
static void note_left_behind(bg_arena *arena, const timeline *t, bg_result_set *set) {
    const char *newest = newest_of(t, t->all)->commit;
    for (bg_results rest = set->current; rest.count;) {
        const bg_result *first = take_group(&rest, true).items;
        if (!first->judgement.model || bg_same(first->commit, newest)) continue;
        *BG_PUSH(arena, set->notes) =
            bg_format(arena, "The results of %s%s%s on %s are from %s, not from the newest commit.",
                      first->suite, first->variant ? "@" : "", bg_or_empty(first->variant),
                      first->judgement.model, first->commit ? first->commit : "an unknown commit");
    }
    size_t cases = 0;
    BG_EACH (result, t->all)
        cases += result->judgement.model && !current_of(set, result) &&
                 (result == t->all.items || !bg_same_case(result - 1, result));
    if (cases)
        *BG_PUSH(arena, set->notes) =
            bg_format(arena, "%zu case%s results only from older commits, which do not count.",
                      cases, cases == 1 ? " has" : "s have");
}

bg_result_set bg_results_merge(bg_arena *arena, bg_results all) {
    bg_result_set set = {.history = all};
    if (!all.count) return set;
    qsort(all.items, all.count, sizeof *all.items, compare_for_reports);
    timeline t = timeline_of(all);
    for (bg_results rest = all; rest.count;)
        keep_suite(arena, &t, take_group(&rest, false), &set.current);
    drop_old_jobs(&t, &set.current);
    note_left_behind(arena, &t, &set);
    bg_table_free(&t.dates);
    return set;
}

void bg_results_add(bg_arena *arena, bg_result_set *set, const bg_result *result) {
    *BG_PUSH(arena, set->current) = *result;
    set->added++;
}

bool bg_is_superseded(const bg_result_set *set, const bg_result *result) {
    if (set->history.count + set->added == set->current.count) return false;
    const bg_result *current = current_of(set, result);
    return !current || !bg_same(current->commit, result->commit);
}

bg_results bg_results_by_card(bg_arena *arena, const bg_result_set *set) {
    bg_results kept = {0};
    BG_EACH (result, set->history) {
        if (bg_is_superseded(set, result)) continue;
        bg_result *rival = NULL;
        for (size_t i = kept.count; i > 0 && bg_same_case(&kept.items[i - 1], result); i--)
            if (bg_same(kept.items[i - 1].judgement.card, result->judgement.card))
                rival = &kept.items[i - 1];
        if (!rival)
            *BG_PUSH(arena, kept) = *result;
        else if (badness_of(result) >= badness_of(rival))
            *rival = *result;
    }
    return kept;
}
