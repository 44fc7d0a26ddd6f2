#include "gate/update.h"
#include "base/number.h"
#include "cli/cli.h"
#include "gate/check.h"
#include "gate/record.h"
#include "report/changes.h"
#include "report/report.h"
#include "report/words.h"
#include "store/result_set.h"

enum { MAX_RUNS = 10000 };

typedef struct {
    bool add, prune, from, changed;
} update_options;

static const char *parse_runs(bg_cli *cli, const char *text, void *target) {
    size_t *runs = target;
    bool ok = bg_parse_count(text, runs) && *runs >= 1 && *runs <= MAX_RUNS;
    return ok ? NULL : bg_format(&cli->arena, "a whole number from 1 to %d", MAX_RUNS);
}

static void show_round(size_t round, size_t rounds, size_t cases) {
    fprintf(stderr, "round %zu of %zu: %zu case%s\n", round, rounds, cases, cases == 1 ? "" : "s");
}

/* Records `results`, and prints what changed and what was not recorded. The first `counted` of them
 * make the status. */
static bg_job_status record(bg_job *job, const bg_results *results, size_t counted,
                            bg_record_mode mode) {
    bg_arena *arena = job->gate.arena;
    bg_changes changes = {0};
    if (!bg_record_results(arena, job->gate.baselines, results, mode, &changes, &job->cli->err)) {
        if (changes.count) bg_print_changes(arena, &changes, stdout);
        return BG_JOB_REFUSED;
    }
    bg_results cases = {results->items, counted};
    size_t counts[BG_ERRORED + 1] = {0};
    BG_EACH (result, cases) {
        const bg_judgement *judgement = &result->judgement;
        counts[result->outcome]++;
        if (result->outcome >= BG_FAILED)
            bg_print_result(result, stdout);
        else if (result->outcome == BG_SKIPPED)
            printf("not recorded: %s: %s: %s\n", result->name, bg_verdict_name(judgement->verdict),
                   bg_one_line(arena, bg_or_empty(judgement->message)));
    }
    bg_print_changes(arena, &changes, stdout);
    bg_print_environment(arena, &cases, stdout);
    printf("benchgate: %zu recorded, %zu skipped, %zu failed%s\n", counts[BG_PASSED],
           counts[BG_SKIPPED], counts[BG_FAILED] + counts[BG_ERRORED],
           counts[BG_PASSED] < counted ? "; a case that was not recorded keeps its old entry" : "");
    return bg_job_status_of(&cases, job->gate.strict && counted > 1);
}

static bg_job_status update_from_results(bg_job *job, const update_options *how) {
    bg_cli *cli = job->cli;
    bg_result_set set;
    if (job->gate.policy.runs || job->gate.policy.takes_disturbed || how->changed)
        return BG_REFUSE(
            cli, "--from runs nothing, so it does not go with --runs, --force or --changed");
    if (!bg_results_load(&cli->arena, &cli->operands, false, &set, &cli->err))
        return BG_JOB_REFUSED;
    bg_record_mode mode = how->add ? BG_ADD : BG_ACCEPT;
    bg_results taken = bg_results_to_record(&cli->arena, &set, job->pattern, mode, how->prune);
    if (taken.count) return record(job, &taken, taken.count, mode);
    return BG_REFUSE(
        cli, "%s",
        job->pattern ? "no result matches the selection"
        : how->add   ? "no result passed on a card that is not recorded: there is nothing to add"
                     : "no result is slower, faster or new: there is nothing to accept");
}

static bg_job_status update_by_measuring(bg_job *job, const update_options *how) {
    bg_gate *gate = &job->gate;
    bg_error *err = &job->cli->err;
    if (how->changed && how->add)
        return BG_REFUSE(job->cli, "--add is for unchanged code, so it does not go with --changed");
    bg_job_status status = bg_job_start(job);
    if (status != BG_JOB_PASSED) return status;
    bg_gate_find_commit(gate, gate->baselines);
    size_t unchanged = gate->selected.count;
    if (how->changed && !bg_update_select_changed(gate, err)) return BG_JOB_REFUSED;
    unchanged -= gate->selected.count;
    if (how->changed) printf("%zu unchanged, and left as they are\n", unchanged);

    bg_results results = {0};
    bg_gate_show_recordings(gate, how->add);
    if (!bg_update_measure(gate, show_round, bg_sink_into(gate, &results), err))
        return BG_JOB_REFUSED;
    size_t measured = results.count;
    bg_results removed = how->prune ? bg_check_removed(gate) : (bg_results){0};
    BG_EACH (result, removed) {
        result->outcome = BG_PASSED;
        *BG_PUSH(gate->arena, results) = *result;
    }
    /* The cases that were found unchanged were measured, and passed. */
    gate->strict &= !unchanged;
    status = record(job, &results, measured, how->add ? BG_ADD : BG_REFRESH);
    return status == BG_JOB_SKIPPED && unchanged ? BG_JOB_PASSED : status;
}

static bg_job_status update(bg_cli *cli) {
    bg_job *job = bg_job_new(cli);
    bg_policy *policy = &job->gate.policy;
    update_options how = {0};
    bg_job_offer_baselines(job);
    bg_job_offer_variant(job);
    BG_OFFER(
        cli,
        {"runs", "N", NULL, "processes for each case (8, or 24 if noisy)", parse_runs,
         .target = &policy->runs},
        bg_switch_option("changed", NULL, "record only the cases whose work or verdict changed",
                         &how.changed),
        bg_switch_option("add", NULL, "add a recording of the same code, keeping the others",
                         &how.add),
        bg_switch_option("prune", NULL, "drop the cases that the suite no longer has", &how.prune),
        bg_switch_option("force", NULL, "record disturbed runs, and mark them",
                         &policy->takes_disturbed),
        bg_switch_option("from", NULL, "the operands are a check's results: record those",
                         &how.from));
    bg_job_offer_measuring(job);
    if (!bg_cli_parse(cli)) return BG_JOB_REFUSED;
    return (how.from ? update_from_results : update_by_measuring)(job, &how);
}

const bg_command bg_update_command = {
    "update",
    "SUITE [CASE...] --baselines DIR\n   or: benchgate update --from RESULTS... --baselines DIR",
    "Record baselines, by measuring or from a check's results.",
    1,
    SIZE_MAX,
    update};
