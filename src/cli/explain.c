/* What machine code cannot show, from the counters of the kernels that got slower. */
#include "base/number.h"
#include "cli/cli.h"
#include "code/counters.h"
#include "code/match.h"
#include "diff/match.h"
#include "gate/check.h"

#include <stdlib.h>

enum { MAX_KERNELS = 12 };

static double added_ns(const bg_work_pair *pair) {
    return bg_item_time_ns(pair->after) - bg_item_time_ns(pair->before);
}

static int by_added_time(const void *a, const void *b) {
    return (added_ns(a) < added_ns(b)) - (added_ns(a) > added_ns(b));
}

/* Those that changed or got 5% slower, worst first. If none did, or with no baseline, the longest.
 */
static bg_work_pairs blame(bg_arena *arena, const bg_work *before, const bg_work *after) {
    bg_work_pairs pairs = bg_work_match(arena, before, after), blamed = {0};
    BG_EACH (pair, pairs)
        if (pair->after && !pair->after->is_copy &&
            (pair->state == BG_PAIR_CHANGED ||
             added_ns(pair) > 0.05 * bg_item_time_ns(pair->before)))
            *BG_PUSH(arena, blamed) = *pair;
    if (!blamed.count) return before->kernels.count ? blame(arena, &(bg_work){0}, after) : blamed;
    qsort(blamed.items, blamed.count, sizeof *blamed.items, by_added_time);
    if (blamed.count > MAX_KERNELS) blamed.count = MAX_KERNELS;
    return blamed;
}

/* `program` is not open yet. A process has one profiler at most, and must be started by it. */
static bool profile(bg_gate *gate, bg_program *program, const bg_work_pairs *blamed,
                    bg_counters_list *counters, bg_error *err) {
    bg_strings kernels = {0};
    BG_EACH (pair, *blamed)
        *BG_PUSH(gate->arena, kernels) = pair->after->kernel.name;
    bg_scratch logs;
    if (!bg_scratch_open(gate->arena, &logs, err)) return false;
    setenv("BENCHGATE_TRACE", "0", true);
    bg_trial trial = {.name = gate->selected.items[0]};
    bool ok = bg_counters_launcher(gate->arena, &kernels, logs.folder, &program->launcher, err) &&
              bg_source_open(gate->arena, program, err) == BG_LISTED;
    program->serves = NULL;
    gate->patience_s = 0;
    if (ok) bg_gate_observe(gate, program, BG_FRESH, false, (bg_trial *[]){&trial}, 1);
    bg_source_close(program);
    const char *output = trial.observations.count ? trial.observations.items[0].output : NULL;
    ok = ok && bg_counters_read(gate->arena, logs.folder, bg_or_empty(output), counters, err);
    bg_scratch_close(&logs);
    return ok;
}

static void print_kernel(bg_arena *arena, const bg_work_pair *pair,
                         const bg_counters_list *counters) {
    const bg_kernel *kernel = &pair->after->kernel;
    printf("%s   ", bg_code_short_name(arena, kernel->name, false));
    if (pair->before) printf("%s -> ", bg_time_text(bg_item_time_ns(pair->before)).text);
    puts(bg_time_text(kernel->time_ns).text);
    const bg_counters *own = NULL;
    BG_EACH (each, *counters)
        if (bg_same(each->kernel, kernel->name)) own = each;
    bool conflicts = own && own->shared_passes > 1.1 * own->ideal_shared_passes;
    bool scatters = own && own->sectors > 1.1 * own->ideal_sectors;
    if (conflicts)
        printf("  bank conflicts: shared memory takes %.1f times the passes that it needs (%.0f "
               "for %.0f)\n",
               own->shared_passes / own->ideal_shared_passes, own->shared_passes,
               own->ideal_shared_passes);
    if (scatters)
        printf("  uncoalesced accesses: global memory moves %.1f times the sectors that it needs "
               "(%.0f for %.0f)\n",
               own->sectors / own->ideal_sectors, own->sectors, own->ideal_sectors);
    if (!conflicts && !scatters)
        puts(own ? "  its accesses to shared and global memory waste nothing"
                 : "  ncu did not see it");
}

static bg_job_status explain(bg_cli *cli) {
    bg_job *job = bg_job_new(cli);
    bg_gate *gate = &job->gate;
    BG_OFFER(cli,
             bg_text_option("baselines", "DIR", "take only the kernels that changed or got slower",
                            &gate->baselines));
    bg_job_offer_variant(job);
    bg_job_offer_measuring(job);
    if (!bg_cli_parse(cli)) return BG_JOB_REFUSED;
    if (gate->program.adapter->type == BG_COMPILED_KERNEL)
        return BG_REFUSE(cli, "counters need a case that runs, and --kind binary has none");
    bg_program profiled = gate->program;
    bg_job_status status = bg_job_start(job);
    if (status != BG_JOB_PASSED) return status;
    if (gate->selected.count != 1)
        return BG_REFUSE(cli, "%s has %zu cases; name one", gate->program.path,
                         gate->selected.count);
    bg_results results = {0};
    if (!gate->baselines)
        bg_run_cases(gate, bg_sink_into(gate, &results));
    else if (!bg_check_cases(gate, NULL, bg_sink_into(gate, &results), &cli->err))
        return BG_JOB_REFUSED;
    const char *name = gate->selected.items[0];
    const bg_judgement *seen = &results.items[0].judgement;
    bg_work_pairs blamed = blame(gate->arena, &seen->baseline_work, &seen->work);
    if (!blamed.count) {
        const char *why = seen->message ? seen->message : seen->untraced;
        fprintf(stderr, "benchgate: %s: no kernel was traced, so there is none to explain%s%s\n",
                name, why ? ": " : "", bg_or_empty(why));
        return seen->verdict == BG_NO_DEVICE || seen->verdict == BG_UNSUPPORTED ? BG_JOB_SKIPPED
                                                                                : BG_JOB_FAILED;
    }
    bg_counters_list counters = {0};
    profiled.path = gate->program.path;
    profiled.parts = gate->program.parts;
    profiled.target = gate->program.target;
    bg_source_close(&gate->program);
    if (!profile(gate, &profiled, &blamed, &counters, &cli->err)) return BG_JOB_REFUSED;
    BG_EACH (pair, blamed)
        print_kernel(gate->arena, pair, &counters);
    return BG_JOB_PASSED;
}

const bg_command bg_explain_command = {
    "explain", "SUITE [CASE]", "Look for bank conflicts and uncoalesced accesses, with ncu.", 1,
    2,         explain};
