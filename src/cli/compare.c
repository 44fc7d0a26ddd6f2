#include "gate/compare.h"
#include "base/file.h"
#include "cli/cli.h"
#include "cli/compare_files.h"
#include "gate/removed.h"

static bool is_saved(const bg_job *job, const char *path) {
    const bg_adapter *adapter = job->gate.program.adapter;
    if (bg_same(adapter->kind, "pytest") || adapter->type != BG_BENCHMARK || job->gate.program.test)
        return false;
    return bg_is_folder(path) || bg_matches("\\.[jJ][sS][oO][nN]$", path);
}

/* The new build's cases, and after them those that only the old one has. */
static bg_strings names_of_both(bg_arena *arena, const bg_program *old, const bg_program *new) {
    bg_strings names = {0}, sorted = bg_sorted(arena, &new->names);
    bg_add_arguments(arena, &names, &new->names);
    BG_EACH (name, old->names)
        if (!bg_strings_have(&sorted, *name)) *BG_PUSH(arena, names) = *name;
    return names;
}

/* A case that only the new build has was compared with nothing. That is excused only where other
 * cases are judged beside it, and none of the old ones is gone: it may be one of those, renamed. */
static bool publish(void *context, const bg_result *given) {
    bg_job *job = context;
    bg_result result = *given;
    bool is_alone = job->gate.selected.count == 1;
    bool may_be_renamed = job->plan.cases.count > job->gate.program.names.count &&
                          result.judgement.verdict == BG_NO_BASELINE;
    if (!job->is_test && (is_alone || may_be_renamed) && !job->gate.policy.allow_new &&
        result.judgement.type == BG_BENCHMARK && result.judgement.verdict != BG_UNSUPPORTED) {
        result.judgement.is_excused = false;
        result.outcome = bg_outcome_of(&result, job->gate.strict);
    }
    return bg_job_publish(job, &result);
}

static bool keep(void *job, const bg_result *result) {
    return bg_job_keep(job, result);
}

static bg_job_status compare_programs(bg_job *job) {
    bg_gate *gate = &job->gate;
    bg_program *old = NULL;
    bg_job_status status = bg_job_open_builds(job, &old);
    if (status != BG_JOB_PASSED) return status;
    bg_strings names = job->is_test && !gate->program.names.count
                           ? gate->program.names
                           : names_of_both(gate->arena, old, &gate->program);
    if (!bg_job_select(job, &names, 2)) return BG_JOB_REFUSED;
    bg_job_expect_results(job);
    if (!bg_compare_cases(gate, old, &gate->selected, (bg_sink){publish, job}))
        return BG_JOB_REFUSED;
    /* No test is made of a case that the new build lacks, so each test leaves those for the
     * summary. */
    size_t listed = gate->program.names.count;
    bg_strings gone = {names.items + listed, names.count - listed};
    if (job->is_test && !bg_compare_cases(gate, old, &gone, (bg_sink){keep, job}))
        return BG_JOB_REFUSED;
    bg_results lost = {0};
    bg_note_lost_architectures(gate, &old->names, NULL, &lost);
    BG_EACH (result, lost)
        if (!bg_job_publish(job, result)) return BG_JOB_REFUSED;
    return bg_job_conclude(job);
}

static bg_job_status compare(bg_cli *cli) {
    bg_job *job = bg_job_new(cli);
    bg_job_offer_variant(job);
    bg_job_offer_judging(job);
    bg_job_offer_measuring(job);
    bg_job_offer_ctest(job);
    if (!bg_cli_parse(cli) || !bg_job_prepare(job, cli->operands.items[1])) return BG_JOB_REFUSED;
    const char *old_path = cli->operands.items[0], *new_path = cli->operands.items[1];
    if (job->gate.results) bg_gate_find_commit(&job->gate, ".");
    if (is_saved(job, old_path) == is_saved(job, new_path))
        return (is_saved(job, new_path) ? bg_compare_files : compare_programs)(job);
    return BG_REFUSE(cli,
                     "%s and %s must both be programs, or both be .json files or folders of them",
                     old_path, new_path);
}

const bg_command bg_compare_command = {"compare",
                                       "OLD NEW [CASE...]",
                                       "Gate one build, or its saved JSON, against another.",
                                       2,
                                       SIZE_MAX,
                                       compare};
