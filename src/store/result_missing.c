/* What is missing from the results of many jobs: a shard, or cases that no job ran. */
#include "base/table.h"
#include "base/text.h"
#include "store/result_set.h"

#include <string.h>

/* One shard's run. It is known from its plans, or else from what its results say. */
typedef struct {
    bg_result stamp; /* its suite is BG_GATE_SUITE if it spans several */
    size_t dealt;    /* the shards from 1 to this one got cases */
    bg_strings devices;
} job;

/* Two devices that ran the same case at one commit are rivals: each has jobs of its own, and one's
 * results cannot stand in for the other's. Others may share the shards, in a mixed fleet. */
typedef struct {
    bg_arena *arena;
    bg_result_set *set;
    bg_table cases;  /* from a case at a commit to the position of its first result */
    bg_table rivals; /* each pair of them, and each one with no other */
    bg_table commits, job_at, done;
    BG_LIST(job) jobs;
} survey;

static uint64_t with(uint64_t key, const char *text) {
    return bg_hash_bytes(key, bg_or_empty(text), strlen(bg_or_empty(text)) + 1);
}

static uint64_t suite_key(const bg_result *of) {
    return with(with(with(0, of->commit), of->suite), of->variant);
}

static uint64_t command_key(const bg_result *of) {
    const size_t place[] = {of->source, of->shard, of->shards};
    return bg_hash_bytes(suite_key(of), place, sizeof place);
}

static bool are_rivals(const survey *s, const char *commit, const char *a, const char *b) {
    return bg_table_find(&s->rivals, with(with(with(0, commit), a), b));
}

static bool is_first(survey *s, uint64_t key) {
    bool is_new = !bg_table_find(&s->done, key);
    bg_table_put(&s->done, key, 1);
    return is_new;
}

static void note_case(survey *s, const bg_result *result) {
    const bg_result *all = s->set->history.items;
    uint64_t suite = suite_key(result), at = (uint64_t)(result - all);
    const uint64_t *first = bg_table_find(&s->cases, with(suite, result->name));
    const char *pair[] = {result->judgement.model, first ? all[*first].judgement.model : NULL};
    if (!pair[1]) bg_table_put(&s->cases, with(suite, result->name), at);
    for (size_t i = 0; i < 2 && pair[0] && pair[1] && !bg_same(pair[0], pair[1]); i++) {
        bg_table_put(&s->rivals, with(with(with(0, result->commit), pair[i]), pair[1 - i]), 1);
        bg_table_put(&s->rivals, with(with(with(0, result->commit), pair[i]), NULL), 1);
    }
    bg_table_put(&s->cases, with(suite, BG_WHOLE_SUITE), at);
    if (result->judgement.renamed_from)
        bg_table_put(&s->cases, with(suite, result->judgement.renamed_from), at);
}

/* NULL if it has no shards. */
static job *job_of(survey *s, const bg_result *stamp, size_t cases) {
    uint64_t key = stamp->run ? bg_hash(stamp->run) : command_key(stamp);
    const uint64_t *at = bg_table_find(&s->job_at, key);
    if (at || !stamp->shards) return at ? &s->jobs.items[*at] : NULL;
    bg_table_put(&s->job_at, key, s->jobs.count);
    job *found = BG_PUSH(s->arena, s->jobs);
    *found = (job){*stamp, .dealt = cases < stamp->shards ? cases : stamp->shards};
    return found;
}

static void take_survey(survey *s) {
    BG_EACH (plan, s->set->plans) {
        job *found = job_of(s, &plan->stamp, plan->cases.count);
        if (found && bg_same(plan->stamp.suite, BG_GATE_SUITE))
            *found = (job){plan->stamp, .dealt = plan->stamp.shards};
    }
    BG_EACH (result, s->set->history) {
        note_case(s, result);
        job *found = job_of(s, result, result->listed);
        const char *model = result->judgement.model;
        if (found && model && bg_word_index(model, found->devices.items, found->devices.count) < 0)
            *BG_PUSH(s->arena, found->devices) = model;
    }
    BG_EACH (result, s->set->current)
        bg_table_put(&s->commits, with(0, result->commit), 1);
}

static bool counts(const survey *s, const bg_result *stamp) {
    return !s->set->current.count || bg_table_find(&s->commits, with(0, stamp->commit));
}

static void add_error(survey *s, const bg_result *of, const char *suite, const char *name,
                      const char *model, const char *message) {
    bg_plan place = {.stamp = {suite, of->variant, .time = of->time, .commit = of->commit}};
    bg_result error = bg_plan_error(&place, name, message);
    error.judgement.model = model;
    if (is_first(s, with(with(suite_key(&error), name), model)))
        bg_results_add(s->arena, s->set, &error);
}

static void add_shard(survey *s, const bg_result *of, size_t shard, const char *model,
                      const char *message) {
    add_error(s, &(bg_result){.time = of->time, .commit = of->commit}, "(shards)",
              bg_format(s->arena, "shard %zu/%zu", shard, of->shards), model, message);
}

/* The device of `own` whose rival `other` ran on, or NULL. Two jobs on one GPU model may well have
 * had different hosts. */
static const char *displaced(const survey *s, const job *own, const job *other) {
    const char *device = NULL;
    BG_EACH (a, own->devices)
        BG_EACH (b, other->devices) {
            if (bg_same(*a, *b) && are_rivals(s, own->stamp.commit, *a, NULL)) return NULL;
            if (are_rivals(s, own->stamp.commit, *a, *b)) device = *a;
        }
    return device;
}

static void audit_job(survey *s, const job *own) {
    bool *is_there = bg_arena_alloc(s->arena, own->stamp.shards + 1, sizeof *is_there);
    const char **devices = bg_arena_alloc(s->arena, own->stamp.shards + 1, sizeof *devices);
    BG_EACH (other, s->jobs) {
        if (other->stamp.shards != own->stamp.shards ||
            !bg_same(other->stamp.commit, own->stamp.commit) ||
            bg_suite_order(&other->stamp, &own->stamp) != 0)
            continue;
        devices[other->stamp.shard] = displaced(s, own, other);
        is_there[other->stamp.shard] |= !devices[other->stamp.shard];
    }
    for (size_t shard = 1; shard <= own->dealt; shard++)
        if (!is_there[shard])
            add_shard(s, &own->stamp, shard, devices[shard],
                      "this shard is missing: none of its results for this commit were given");
}

static void audit_plan(survey *s, const bg_plan *plan) {
    const bg_result *stamp = &plan->stamp;
    uint64_t suite = suite_key(stamp);
    BG_EACH (planned, plan->cases)
        if (planned->shard != stamp->shard && !bg_table_find(&s->cases, with(suite, planned->name)))
            add_shard(s, stamp, planned->shard, NULL,
                      bg_format(s->arena,
                                "%s/%s is missing: it ran in no job, since they listed other cases",
                                stamp->suite, planned->name));
}

/* Without a plan, as in 1.1, each result says how many cases its command selected. A check also
 * reports the cases that only its baseline has, which are not among those. */
static void audit_count(survey *s, const bg_result *of) {
    bg_table names = {0};
    BG_EACH (result, s->set->history)
        if (result->source == of->source && command_key(result) == command_key(of) &&
            (result->judgement.verdict != BG_REMOVED || !result->accept) &&
            !(result->judgement.model &&
              are_rivals(s, of->commit, of->judgement.model, result->judgement.model)))
            bg_table_put(&names, bg_hash(result->name), 1);
    if (names.count < of->selected)
        add_error(
            s, of, of->suite, "(rest of the cases)", of->judgement.model,
            bg_format(
                s->arena,
                "the results are incomplete: %zu of the %zu cases that were selected are missing",
                of->selected - names.count, of->selected));
    bg_table_free(&names);
}

void bg_results_note_missing_shards(bg_arena *arena, bg_result_set *set) {
    survey s = {.arena = arena, .set = set};
    take_survey(&s);
    BG_EACH (result, set->history)
        if (result->selected > 1 &&
            is_first(&s, with(command_key(result), result->judgement.model)) &&
            !bg_is_superseded(set, result))
            audit_count(&s, result);
    BG_EACH (own, s.jobs)
        if (counts(&s, &own->stamp)) audit_job(&s, own);
    BG_EACH (plan, set->plans)
        if (counts(&s, &plan->stamp)) audit_plan(&s, plan);
    bg_table *tables[] = {&s.cases, &s.rivals, &s.commits, &s.job_at, &s.done};
    for (size_t i = 0; i < BG_COUNT(tables); i++)
        bg_table_free(tables[i]);
}
