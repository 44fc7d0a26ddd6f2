/* Which cases a job is to judge, and the results that it leaves for them. */
#include "base/clock.h"
#include "base/path.h"
#include "cli/cli.h"

#include <inttypes.h>
#include <unistd.h>

bool bg_job_speaks_for_suite(const bg_job *job) {
    const bg_gate *gate = &job->gate;
    return job->has_whole_suite ||
           (job->is_test && gate->selected.count && gate->program.names.count &&
            bg_same(*gate->selected.items, *gate->program.names.items));
}

static bool select_cases(bg_job *job, const bg_strings *names, size_t first) {
    bg_cli *cli = job->cli;
    bg_gate *gate = &job->gate;
    const char *path = gate->program.path;
    bg_strings asked = {cli->operands.items + first, cli->operands.count - first}, chosen = {0};
    BG_EACH (name, asked)
        if (bg_word_index(*name, names->items, names->count) < 0)
            return BG_FAIL(&cli->err, "%s has no case '%s'; benchgate list names them", path,
                           *name);
    job->has_whole_suite = !asked.count && !job->pattern;
    asked = bg_sorted(&cli->arena, &asked);
    BG_EACH (name, *names)
        if (job->has_whole_suite || bg_strings_have(&asked, *name) ||
            (job->pattern && bg_pattern_matches(job->pattern, *name)))
            *BG_PUSH(&cli->arena, chosen) = *name;
    job->plan.is_whole =
        job->has_whole_suite && !gate->program.left_out.count && !gate->program.parts.count;
    bg_plan_deal(&cli->arena, &job->plan, &chosen, 0);
    BG_EACH (name, chosen)
        if (bg_plan_owes(&job->plan, *name)) *BG_PUSH(&cli->arena, gate->selected) = *name;
    if (chosen.count) return true; /* there may be more shards than cases */
    return BG_FAIL(&cli->err, names->count ? "%s: the selection holds no case" : "%s has no cases",
                   path);
}

bool bg_job_select(bg_job *job, const bg_strings *names, size_t first) {
    if (select_cases(job, names, first)) return true;
    /* A mistaken selection has not run, and spoils no earlier results. */
    if (job->first_plan && names->count) unlink(job->first_plan);
    if (job->is_test || !names->count) bg_job_save_failure(job);
    return false;
}

/* A suite that has only its file's name may be another program of that name. CMake refuses those.
 */
static const char *origin_of(const bg_job *job) {
    const bg_gate *gate = &job->gate;
    if (job->is_test || gate->program.name) return NULL;
    return bg_short_hash(gate->arena, bg_absolute(gate->arena, gate->program.path));
}

static void stamp_plan(bg_job *job) {
    bg_gate *gate = &job->gate;
    bg_result *stamp = &job->plan.stamp;
    stamp->suite = bg_one_line(gate->arena, bg_program_name(&gate->program));
    stamp->variant = gate->variant;
    stamp->commit = gate->commit;
    stamp->time = bg_timestamp(gate->arena);
    if (!stamp->run)
        stamp->run = bg_format(gate->arena, "%016" PRIx64,
                               bg_hash(bg_format(gate->arena, "%s %d", stamp->time, getpid())));
}

void bg_job_expect_list(bg_job *job) {
    if (!job->gate.results || job->is_test || job->first_plan) return;
    stamp_plan(job);
    bg_plan plan = {.stamp = job->plan.stamp};
    plan.stamp.shard = plan.stamp.shards = 0;
    *BG_PUSH(job->gate.arena, plan.cases) = (bg_planned){.name = BG_WHOLE_SUITE};
    job->first_plan = bg_plan_path(job->gate.arena, job->gate.results, &plan);
    bg_plan_save(job->gate.results, &plan, &(bg_error){0});
}

void bg_job_expect_results(bg_job *job) {
    bg_gate *gate = &job->gate;
    stamp_plan(job);
    job->plan.stamp.origin = origin_of(job);
    /* A test for one case is in the plan of its CTest run. Saving the first result reports a fault.
     */
    if (gate->results && (!job->is_test || gate->selected.count > 1))
        bg_plan_save(gate->results, &job->plan, &(bg_error){0});
    if (job->first_plan) unlink(job->first_plan);
}

bool bg_job_keep(bg_job *job, const bg_result *result) {
    const bg_result *stamp = &job->plan.stamp;
    bg_result kept = *result;
    if (stamp->run && !kept.second_opinion) {
        kept.run = stamp->run;
        kept.origin = stamp->origin;
        kept.shard = stamp->shard;
        kept.shards = stamp->shards;
        kept.listed = job->plan.cases.count;
        kept.selected = job->gate.selected.count;
    }
    return !job->gate.results || bg_result_save(job->gate.results, &kept, &job->cli->err);
}

void bg_job_save_failure(bg_job *job) {
    bg_error cause = job->cli->err;
    bg_result result = bg_gate_result_unrun(&job->gate, BG_WHOLE_SUITE, BG_ERROR, cause.message);
    bg_job_keep(job, &result); /* the exit status reports the cause in any case */
    job->cli->err = cause;
}
