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

bool bg_job_select(bg_job *job, const bg_strings *names, size_t first) {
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
    if (gate->selected.count) return true;
    bg_error_set(&cli->err, names->count ? "%s: the selection holds no case" : "%s has no cases",
                 path);
    if (job->is_test) bg_job_save_failure(job);
    return false;
}

/* A suite that has only its file's name may be another program of that name. CMake refuses those.
 */
static const char *origin_of(const bg_job *job) {
    const bg_gate *gate = &job->gate;
    if (job->is_test || gate->program.name) return NULL;
    return bg_short_hash(gate->arena, bg_absolute(gate->arena, gate->program.path));
}

void bg_job_expect_results(bg_job *job) {
    bg_gate *gate = &job->gate;
    bg_result *stamp = &job->plan.stamp, any = bg_gate_result_unrun(gate, "", BG_ERROR, NULL);
    *stamp = (bg_result){any.suite,
                         any.variant,
                         .time = any.time,
                         .commit = any.commit,
                         .run = stamp->run,
                         .origin = origin_of(job),
                         .shard = stamp->shard,
                         .shards = stamp->shards};
    if (!stamp->run)
        stamp->run = bg_format(gate->arena, "%016" PRIx64,
                               bg_hash(bg_format(gate->arena, "%s %d", stamp->time, getpid())));
    bg_error unused; /* saving the first result reports it */
    /* A test for one case is in the plan of its CTest run. */
    if (gate->results && (!job->is_test || gate->selected.count > 1))
        bg_plan_save(gate->results, &job->plan, &unused);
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
