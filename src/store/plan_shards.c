/* Finding the cases that were dealt to a shard from which no results came. */
#include "base/table.h"
#include "base/text.h"
#include "store/result_set.h"

/* Two devices that ran the same case at one commit are rivals: each has a job of its own, and one's
 * results cannot stand in for the other's. Others may share a job, in a mixed fleet. */
typedef struct {
    bg_arena *arena;
    bg_result_set *set;
    bg_table last;    /* from a case at a commit to its last result's position, plus 1 */
    size_t *previous; /* the same, for the result before each */
    bg_table rivals, commits, named;
} survey;

static uint64_t key_of(const char *a, const char *b, const char *c) {
    return (bg_hash(bg_or_empty(a)) * 31 + bg_hash(bg_or_empty(b))) * 31 + bg_hash(bg_or_empty(c));
}

static uint64_t case_key(const bg_result *of, const char *name) {
    return key_of(of->suite, of->variant, of->commit) * 31 + bg_hash(name);
}

static size_t last_of(const survey *s, const bg_result *of, const char *name) {
    const uint64_t *last = bg_table_find(&s->last, case_key(of, name));
    return last ? *last : 0;
}

static void take_survey(survey *s) {
    const bg_result *all = s->set->history.items;
    for (size_t i = 0; i < s->set->history.count; i++) {
        const char *model = all[i].judgement.model;
        if (!bg_same(all[i].name, BG_WHOLE_SUITE))
            s->previous[i] = last_of(s, &all[i], all[i].name);
        bg_table_put(&s->last, case_key(&all[i], all[i].name), i + 1);
        if (all[i].judgement.renamed_from)
            bg_table_put(&s->last, case_key(&all[i], all[i].judgement.renamed_from), i + 1);
        bg_table_put(&s->last, case_key(&all[i], BG_WHOLE_SUITE), i + 1);
        for (size_t at = s->previous[i]; at; at = s->previous[at - 1]) {
            const char *other = all[at - 1].judgement.model;
            if (!model || !other || bg_same(model, other) || bg_same(all[i].run, all[at - 1].run))
                continue;
            bg_table_put(&s->rivals, key_of(all[i].commit, model, other), 1);
            bg_table_put(&s->rivals, key_of(all[i].commit, other, model), 1);
        }
    }
    BG_EACH (result, s->set->current)
        bg_table_put(&s->commits, bg_hash(bg_or_empty(result->commit)), 1);
}

static bg_strings devices_of(const survey *s, const char *run) {
    bg_strings models = {0};
    BG_EACH (result, s->set->history) {
        const char *model = result->judgement.model;
        if (model && bg_same(result->run, run) &&
            bg_word_index(model, models.items, models.count) < 0)
            *BG_PUSH(s->arena, models) = model;
    }
    return models;
}

/* The one of `devices` that the result's is a rival of, or NULL. */
static const char *rival_of(const survey *s, const bg_strings *devices, const bg_result *result) {
    BG_EACH (model, *devices)
        if (bg_table_find(&s->rivals, key_of(result->commit, *model, result->judgement.model)))
            return *model;
    return NULL;
}

typedef struct {
    const char *lost;   /* a case with no result at all */
    const char *device; /* one whose rival has results */
    bool has_own;
} delivery;

/* Each shard is named once for a device, however many suites lack it. */
static void add_missing(survey *s, const bg_plan *plan, size_t shard, const delivery *d) {
    bg_result error = bg_plan_error(
        plan, bg_format(s->arena, "shard %zu/%zu", shard, plan->stamp.shards),
        d->lost
            ? bg_format(s->arena,
                        "results are missing: none was given for %s/%s. The shard's job did not "
                        "run, or was of another commit, or listed other cases",
                        plan->stamp.suite, d->lost)
            : "this shard is missing: none of its results were given");
    error.suite = "(shards)";
    error.judgement.model = d->has_own ? NULL : d->device;
    error.variant = NULL;
    uint64_t key = key_of(error.name, NULL, error.judgement.model);
    if (!bg_table_find(&s->named, key)) bg_results_add(s->arena, s->set, &error);
    bg_table_put(&s->named, key, 1);
}

/* A job whose tests were chosen by name cannot say which cases the others have, only that they
 * exist. */
static void audit_jobs(survey *s, const bg_plan *plan) {
    const bg_result *stamp = &plan->stamp;
    bool *has_job = bg_arena_alloc(s->arena, stamp->shards + 1, sizeof *has_job);
    BG_EACH (other, s->set->plans)
        if (other->stamp.shards == stamp->shards && bg_same(other->stamp.commit, stamp->commit))
            has_job[other->stamp.shard] = true;
    for (size_t shard = 1; shard <= stamp->shards; shard++)
        if (!has_job[shard]) add_missing(s, plan, shard, &(delivery){0});
}

static void audit(survey *s, const bg_plan *plan) {
    const bg_result *stamp = &plan->stamp;
    bg_strings devices = devices_of(s, stamp->run);
    delivery *shards = bg_arena_alloc(s->arena, stamp->shards + 1, sizeof *shards);
    BG_EACH (planned, plan->cases) {
        if (planned->shard > stamp->shards) continue;
        delivery *d = &shards[planned->shard];
        size_t at = last_of(s, stamp, planned->name);
        if (!at && !d->lost) d->lost = planned->name;
        for (; at; at = s->previous[at - 1]) {
            const char *rival = rival_of(s, &devices, &s->set->history.items[at - 1]);
            d->has_own |= !rival;
            if (rival) d->device = rival;
        }
    }
    for (size_t shard = 1; shard <= stamp->shards; shard++) {
        const delivery *d = &shards[shard];
        if (shard != stamp->shard && (d->lost || (d->device && !d->has_own)))
            add_missing(s, plan, shard, d);
    }
}

void bg_results_audit_planned_shards(bg_arena *arena, bg_result_set *set) {
    survey s = {.arena = arena, .set = set};
    BG_EACH (plan, set->plans) {
        if (!plan->stamp.shards) continue;
        if (!s.previous) {
            s.previous = bg_arena_alloc(arena, set->history.count, sizeof *s.previous);
            take_survey(&s);
        }
        if (!set->current.count ||
            bg_table_find(&s.commits, bg_hash(bg_or_empty(plan->stamp.commit))))
            (bg_same(plan->stamp.suite, BG_GATE_SUITE) ? audit_jobs : audit)(&s, plan);
    }
    bg_table *tables[] = {&s.last, &s.rivals, &s.commits, &s.named};
    for (size_t i = 0; i < BG_COUNT(tables); i++)
        bg_table_free(tables[i]);
}
