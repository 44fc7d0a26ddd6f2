#include "gate/compare.h"
#include "base/file.h"
#include "cli/cli.h"
#include "cli/compare_files.h"

static bool is_saved(const bg_job *job, const char *path) {
    if (bg_same(job->gate.program.adapter->kind, "pytest")) return false;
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
    BG_EACH (name, gate->selected) {
        bg_result result = bg_compare_case(gate, old, *name);
        /* Outside CTest, nothing comes after this command to notice that it compared nothing. */
        if (!job->is_test && gate->selected.count == 1 && !gate->policy.allow_new &&
            result.judgement.verdict != BG_UNSUPPORTED) {
            result.judgement.is_excused = false;
            result.outcome = bg_outcome_of(&result, gate->strict);
        }
        if (!bg_job_publish(job, &result)) return BG_JOB_REFUSED;
    }
    /* No test is made of a case that the new build lacks, so each test leaves those for the
     * summary. */
    for (size_t i = gate->program.names.count; job->is_test && gate->results && i < names.count;
         i++) {
        bg_result result = bg_compare_case(gate, old, names.items[i]);
        if (!bg_result_save(gate->results, &result, &job->cli->err)) return BG_JOB_REFUSED;
    }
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
