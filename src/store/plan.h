/* A plan: what one run set out to judge of one suite. It is saved beside the results before the
 * first case starts, so that whoever reads them can tell what is missing, stale or foreign. */
#ifndef BG_STORE_PLAN_H
#define BG_STORE_PLAN_H

#include "store/result.h"

#define BG_PLAN_SUFFIX ".plan"

/* The suite of a result or plan that is about a whole job. A folder with such a plan is that job's
 * own: a pass in it that belongs to none of its plans does not count. */
#define BG_GATE_SUITE "(gate)"

/* A case that stands for all of a suite's, where those are not known. Any result answers it. */
#define BG_WHOLE_SUITE "(list of cases)"

typedef struct {
    const char *name;
    size_t shard; /* the one that it was dealt to; 0 without shards */
} bg_planned;

typedef struct {
    /* What its results say of themselves: run, suite, variant, origin, commit, shard and shards.
     * The time is that of the run's start. */
    bg_result stamp;
    BG_LIST(bg_planned) cases; /* of every shard, sorted by name */
    bool is_whole;             /* the suite has no others */
    bg_strings notes;          /* for the summaries */
} bg_plan;
typedef BG_LIST(bg_plan) bg_plans;

/* Fills the cases. Their sorted names go to the shards in turn, after `dealt` of other suites. */
void bg_plan_deal(bg_arena *arena, bg_plan *plan, const bg_strings *names, size_t dealt);

/* NULL if the plan has no such case. */
const bg_planned *bg_plan_find(const bg_plan *plan, const char *name);

/* True if the case is in the plan, and in its own shard. */
bool bg_plan_owes(const bg_plan *plan, const char *name);

/* An error in place of one of the plan's results. */
bg_result bg_plan_error(const bg_plan *plan, const char *name, const char *message);

/* The file in `folder`, which a later plan of the same cases replaces. */
const char *bg_plan_path(bg_arena *arena, const char *folder, const bg_plan *plan);
bool bg_plan_save(const char *folder, const bg_plan *plan, bg_error *err);
bool bg_plan_read(bg_arena *arena, const char *path, bg_plan *plan, bg_error *err);

/* plan_audit.c: holds results to the plans that lie in their folders. Drops those that a later run
 * has replaced, and adds an error for each case that its run owes. */
void bg_plans_settle(bg_arena *arena, const bg_plans *plans, bg_results *results);

#endif
