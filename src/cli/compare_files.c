#include "cli/compare_files.h"

#include "gate/saved.h"

bg_job_status bg_compare_files(bg_job *job) {
    bg_cli *cli = job->cli;
    bg_gate *gate = &job->gate;
    const char *old_path = cli->operands.items[0], *new_path = cli->operands.items[1];
    bg_results all = {0};
    bg_strings names = {0};
    if (!bg_compare_saved(gate, old_path, new_path, &all, &cli->err)) return BG_JOB_REFUSED;
    BG_EACH (result, all)
        *BG_PUSH(gate->arena, names) = result->name;
    if (!bg_job_select(job, &names, 2)) return BG_JOB_REFUSED;
    names = bg_sorted(gate->arena, &gate->selected);
    bool compared = false;
    BG_EACH (result, all) {
        if (!bg_strings_have(&names, result->name)) continue;
        /* A file may well hold only some of the benchmarks, unless the caller says that it must
         * not. */
        if (bg_cli_was_given(cli, "strict") && result->judgement.verdict == BG_REMOVED) {
            result->judgement.is_excused = false;
            result->outcome = bg_outcome_of(result, true);
        }
        if (!bg_job_publish(job, result)) return BG_JOB_REFUSED;
        compared |= result->judgement.rows.count || result->judgement.verdict == BG_ERROR;
    }
    if (compared) return bg_job_conclude(job);
    return BG_REFUSE(
        cli, "nothing was compared: %s and %s have no measured benchmark and device in common",
        old_path, new_path);
}
