/* Judging a set of results as a whole: what they call for, and what is missing from them. Where
 * there is no plan, as beside the results of 1.1, that goes by the counts that each result holds.
 */
#include "base/clock.h"
#include "base/table.h"
#include "base/text.h"
#include "store/outcome.h"
#include "store/result_set.h"

#include <stdlib.h>

enum { MAX_DEVICES = 64 };
typedef uint64_t device_set; /* a bit for each position in a batch's models */

typedef struct {
    const bg_result *result;
    size_t keys[3]; /* which, with the suite, the variant and the commit, make its batch */
} member;
typedef BG_LIST(member) members;

/* Results that belong together, sorted by case. One command can measure on several devices, and in
 * a mixed fleet one job's shards do too. But two devices that ran the same case are rivals: each
 * has a job of its own, and one's results cannot stand in for the other's. */
typedef struct {
    members all;
    const char *models[MAX_DEVICES]; /* NULL is one of them, and has no rivals */
    size_t model_count;
    device_set rivals[MAX_DEVICES];
    device_set counting; /* the devices on which no newer commit has results */
} batch;

static int order_batches(const member *a, const member *b) {
    int order = bg_suite_order(a->result, b->result);
    if (!order) order = bg_order(a->result->commit, b->result->commit);
    for (size_t i = 0; !order && i < BG_COUNT(a->keys); i++)
        order = (a->keys[i] > b->keys[i]) - (a->keys[i] < b->keys[i]);
    return order;
}

static int compare_members(const void *x, const void *y) {
    const member *a = x, *b = y;
    int order = order_batches(a, b);
    return order ? order : bg_order(a->result->name, b->result->name);
}

/* A check also reports the cases that only its baseline has, which it did not select. */
static bool was_selected(const bg_result *result) {
    return result->judgement.verdict != BG_REMOVED || !result->accept;
}

/* Sorted into batches: of one command each, or of all the shards of a suite. */
static members members_of(bg_arena *arena, const bg_result_set *set, bool by_command) {
    members all = {bg_arena_alloc(arena, set->history.count, sizeof(member)), 0};
    BG_EACH (result, set->history)
        if (was_selected(result) && (by_command || result->shards))
            all.items[all.count++] =
                by_command ? (member){result, {result->shards, result->shard, result->source}}
                           : (member){result, {result->shards}};
    qsort(all.items, all.count, sizeof *all.items, compare_members);
    return all;
}

static device_set device_of(batch *b, const bg_result *result) {
    int at = bg_word_index(result->judgement.model, b->models, b->model_count);
    if (at >= 0) return (device_set)1 << at;
    if (b->model_count < MAX_DEVICES) b->models[b->model_count++] = result->judgement.model;
    return (device_set)1 << (b->model_count - 1);
}

static bool has(device_set devices, size_t device) {
    return devices >> device & 1;
}

/* The named devices that ran the case at `*at`, which moves on to the next case. */
static device_set take_case(batch *b, size_t *at) {
    device_set devices = 0;
    for (const char *name = b->all.items[*at].result->name;
         *at < b->all.count && bg_same(b->all.items[*at].result->name, name); ++*at)
        if (b->all.items[*at].result->judgement.model)
            devices |= device_of(b, b->all.items[*at].result);
    return devices;
}

static batch take_batch(const bg_result_set *set, members *rest) {
    batch b = {.all.items = rest->items};
    for (; rest->count && order_batches(b.all.items, rest->items) == 0;
         rest->items++, rest->count--) {
        b.all.count++;
        device_set device = device_of(&b, rest->items->result);
        if (!(b.counting & device) && !bg_is_superseded(set, rest->items->result))
            b.counting |= device;
    }
    for (size_t at = 0; at < b.all.count;) {
        device_set devices = take_case(&b, &at);
        for (size_t d = 0; d < b.model_count; d++)
            if (has(devices, d)) b.rivals[d] |= devices & ~((device_set)1 << d);
    }
    return b;
}

/* Results with no device speak for a batch only where it has no others. */
static bool is_audited(const batch *b, size_t device) {
    return has(b->counting, device) && (b->models[device] || b->model_count == 1);
}

static void add_error(bg_arena *arena, bg_result_set *set, bg_result error, const char *message) {
    error.judgement.verdict = BG_ERROR;
    error.judgement.message = message;
    error.outcome = BG_ERRORED;
    bg_results_add(arena, set, &error);
}

/* What says where a result is from, under another name. */
static bg_result place_of(const batch *b, size_t device, const char *name) {
    const bg_result *first = b->all.items->result;
    return (bg_result){.suite = first->suite,
                       .variant = first->variant,
                       .name = name,
                       .judgement.model = b->models[device],
                       .time = first->time,
                       .commit = first->commit};
}

static size_t cases_for(batch *b, size_t device) {
    size_t cases = 0;
    for (size_t at = 0; at < b->all.count;) {
        device_set devices = take_case(b, &at);
        cases += has(devices, device) || !(devices & b->rivals[device]);
    }
    return cases;
}

static void audit_command(bg_arena *arena, bg_result_set *set, batch *b) {
    const bg_result *first = b->all.items->result;
    for (size_t d = 0; d < b->model_count; d++) {
        size_t selected = 0, cases = is_audited(b, d) ? cases_for(b, d) : SIZE_MAX;
        BG_EACH (m, b->all)
            if (m->result->selected > selected && bg_same(m->result->judgement.model, b->models[d]))
                selected = m->result->selected;
        if (cases >= selected) continue;
        const char *name =
            first->shards ? bg_format(arena, "(rest of shard %zu/%zu)", first->shard, first->shards)
                          : "(rest of the cases)";
        add_error(
            arena, set, place_of(b, d, name),
            bg_format(
                arena,
                "the results are incomplete: %zu of the %zu cases that were selected are missing",
                selected - cases, selected));
        return;
    }
}

static void raise_outcomes(bg_results *results, bool strict) {
    BG_EACH (result, *results) {
        bg_outcome outcome = bg_outcome_of(result, strict);
        if (outcome > result->outcome) result->outcome = outcome;
    }
}

void bg_results_audit(bg_arena *arena, bg_result_set *set, bool strict) {
    bg_results_let_time_overrule(arena, set);
    raise_outcomes(&set->history, strict);
    raise_outcomes(&set->current, strict);
    for (members rest = members_of(arena, set, true); rest.count;) {
        batch b = take_batch(set, &rest);
        audit_command(arena, set, &b);
    }
    if (bg_job_status_of(&set->current, strict) != bg_job_status_of(&set->current, false))
        add_error(arena, set,
                  (bg_result){.suite = BG_GATE_SUITE,
                              .name = "nothing measured",
                              .time = bg_timestamp(arena)},
                  "nothing was measured, and strict mode does not pass without measuring");
}

/* `senders` has the devices that sent results for each shard, and `beside` those that sent some for
 * a shard that `device` did too. */
static bool is_missing(const batch *b, size_t device, device_set senders, device_set beside) {
    if (has(senders, device)) return false;
    for (size_t d = 0; d < b->model_count; d++)
        if (has(senders, d) && (!b->models[d] || !has(beside | b->rivals[device], d))) return false;
    return !senders || senders & b->rivals[device];
}

/* Each missing shard is named once for a device, however many suites lack it. */
static void add_shard(bg_arena *arena, bg_result_set *set, bg_result missing, bg_table *named) {
    const char *suite = missing.suite;
    uint64_t key =
        bg_hash(bg_format(arena, "%s\n%s\n%s", missing.name, bg_or_empty(missing.variant),
                          bg_or_empty(missing.judgement.model)));
    if (bg_table_find(named, key)) return;
    bg_table_put(named, key, 1);
    missing.suite = "(shards)";
    add_error(
        arena, set, missing,
        bg_format(arena, "this shard is missing: none of its results for %s were given", suite));
}

static void audit_shards(bg_arena *arena, bg_result_set *set, batch *b, bg_table *named) {
    size_t shards = b->all.items->result->shards, listed = 0;
    device_set *senders = bg_arena_alloc(arena, shards + 1, sizeof *senders);
    BG_EACH (m, b->all) {
        senders[m->result->shard] |= device_of(b, m->result);
        if (m->result->listed > listed) listed = m->result->listed;
    }
    for (size_t d = 0; d < b->model_count; d++) {
        device_set beside = 0;
        for (size_t shard = 1; shard <= shards; shard++)
            if (has(senders[shard], d)) beside |= senders[shard];
        for (size_t shard = 1; is_audited(b, d) && shard <= shards && shard <= listed; shard++)
            if (is_missing(b, d, senders[shard], beside))
                add_shard(arena, set,
                          place_of(b, d, bg_format(arena, "shard %zu/%zu", shard, shards)), named);
    }
}

void bg_results_note_missing_shards(bg_arena *arena, bg_result_set *set) {
    bg_results_audit_planned_shards(arena, set);
    bg_table named = {0};
    for (members rest = members_of(arena, set, false); rest.count;) {
        batch b = take_batch(set, &rest);
        audit_shards(arena, set, &b, &named);
    }
    bg_table_free(&named);
}
