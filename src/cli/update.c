#include "gate/update.h"
#include "base/clock.h"
#include "base/number.h"
#include "cli/cli.h"
#include "cli/progress.h"
#include "gate/check.h"
#include "gate/record.h"
#include "report/changes.h"
#include "report/report.h"
#include "report/words.h"

enum { MAX_RUNS = 10000 };

/* A long update writes what it has every so often, so that even a kill loses little. */
enum { BATCH_CASES = 50, BATCH_SECONDS = 30 };

typedef struct {
    bg_job *job;
    bg_recorder recorder;
    bool add, from, changed, routine, refresh;
    bg_results results;
    size_t written; /* of those */
    double written_s;
    size_t counts[BG_ERRORED + 1], removed, idle;
    bool has_printed;
} updating;

static const char *parse_runs(bg_cli *cli, const char *text, void *target) {
    size_t *runs = target;
    bool ok = bg_parse_count(text, runs) && *runs >= 1 && *runs <= MAX_RUNS;
    return ok ? NULL : bg_format(&cli->arena, "a whole number from 1 to %d", MAX_RUNS);
}

static void tell(bg_arena *arena, updating *u, const bg_result *result) {
    const bg_judgement *judgement = &result->judgement;
    const char *message = bg_one_line(arena, bg_or_empty(judgement->message));
    bool is_idle = bg_same(judgement->message, BG_NO_WORK);
    if (judgement->verdict == BG_REMOVED && result->outcome == BG_PASSED)
        u->removed++;
    else if (is_idle)
        u->idle++;
    else
        u->counts[result->outcome]++;
    if (result->outcome == BG_PASSED || is_idle) return;
    if (result->outcome >= BG_FAILED &&
        (judgement->verdict >= BG_ERROR || (u->add && judgement->verdict != BG_PASS)))
        bg_print_result(result, stdout);
    else if (judgement->rows.count)
        printf("not recorded: %s: %s\n", result->name, message);
    else
        printf("not recorded: %s: %s: %s\n", result->name, bg_verdict_name(judgement->verdict),
               message);
}

/* Records the results that have come since the last call, and prints what came of them. */
static bool write_new(updating *u) {
    bg_arena arena = {0};
    bg_results batch = {0};
    for (size_t i = u->written; i < u->results.count; i++)
        *BG_PUSH(&arena, batch) = u->results.items[i];
    u->recorder.changes = (bg_changes){0};
    bool ok = bg_record_results(&arena, &u->recorder, &batch, &u->job->cli->err);
    BG_EACH (result, batch)
        if (ok) tell(&arena, u, result);
    if (u->recorder.changes.count) bg_print_changes_briefly(&arena, &u->recorder.changes, stdout);
    u->has_printed |= u->recorder.changes.count > 0;
    bg_arena_free(&arena);
    u->written = u->results.count;
    u->written_s = bg_now_s();
    return ok;
}

static bool take(void *context, const bg_result *result) {
    updating *u = context;
    *BG_PUSH(u->job->gate.arena, u->results) = *result;
    return u->results.count % BATCH_CASES != 0 || bg_now_s() < u->written_s + BATCH_SECONDS ||
           write_new(u);
}

static bg_job_status conclude(updating *u) {
    if (!write_new(u)) return BG_JOB_REFUSED;
    if (!u->has_printed) bg_print_changes(u->job->gate.arena, &(bg_changes){0}, stdout);
    size_t unchanged = u->recorder.unchanged, failed = u->counts[BG_FAILED] + u->counts[BG_ERRORED],
           skipped = u->counts[BG_SKIPPED], passed = u->counts[BG_PASSED];
    if (unchanged) printf("%zu unchanged, and left as they are\n", unchanged);
    printf("benchgate: %zu recorded, %zu skipped, %zu failed", passed - unchanged, skipped, failed);
    if (u->removed) printf(", %zu removed", u->removed);
    if (u->idle) printf(", %zu without GPU work", u->idle);
    puts(skipped + failed ? "; a case that was not recorded keeps its old entry" : "");
    if (u->routine || (!failed && (passed || !(skipped + u->idle)))) return BG_JOB_PASSED;
    return failed || (u->job->gate.strict && skipped > 1) ? BG_JOB_FAILED : BG_JOB_SKIPPED;
}

static bg_job_status update_from_results(updating *u) {
    bg_cli *cli = u->job->cli;
    bg_recorder *recorder = &u->recorder;
    bg_result_set set;
    if (u->job->gate.policy.runs || u->changed)
        return BG_REFUSE(cli, "--from runs nothing, so it does not go with --runs or --changed");
    if (!bg_results_load(&cli->arena, &cli->operands, false, &set, &cli->err))
        return BG_JOB_REFUSED;
    recorder->suite = u->job->gate.program.name;
    u->results = bg_results_to_record(&cli->arena, recorder, &set);
    if (u->results.count || u->routine) return conclude(u);
    return BG_REFUSE(
        cli, "%s",
        recorder->pattern || recorder->names.count ? "no result matches the selection"
        : u->add ? "no result passed on a card that is not recorded: there is nothing to add"
                 : "no result is slower, faster or new: there is nothing to accept");
}

/* Pruning alone looks at each case only to learn its device, and whether it was renamed. */
static bool take_renamed(void *context, const bg_result *result) {
    updating *u = context;
    bg_result renamed = *result;
    renamed.outcome = BG_PASSED;
    return !result->judgement.renamed_from || take(u, &renamed);
}

static bool take_removed(updating *u) {
    bg_gate *gate = &u->job->gate;
    BG_EACH (baseline, gate->opened) /* which may hold only the selected cases */
        if (!bg_baseline_open(gate->arena, baseline->path, baseline->model, &(bg_strings){0}, true,
                              baseline, &u->job->cli->err))
            return false;
    bg_results removed = bg_check_removed(gate);
    BG_EACH (result, removed) {
        result->outcome = BG_PASSED;
        *BG_PUSH(gate->arena, u->results) = *result;
    }
    return true;
}

static bg_job_status update_by_measuring(updating *u) {
    bg_job *job = u->job;
    bg_gate *gate = &job->gate;
    bg_error *err = &job->cli->err;
    if (u->changed && u->add)
        return BG_REFUSE(job->cli, "--add is for unchanged code, so it does not go with --changed");
    bg_job_status status = bg_job_start(job);
    if (status != BG_JOB_PASSED) return status;
    bg_gate_find_commit(gate, gate->baselines);
    size_t selected = gate->selected.count;
    if (u->changed && !bg_update_select_changed(gate, err)) return BG_JOB_REFUSED;
    u->counts[BG_PASSED] = u->recorder.unchanged = selected - gate->selected.count;

    bool only_prunes = u->recorder.mode == BG_PRUNE;
    bg_gate_show_recordings(gate, u->add);
    if (only_prunes) gate->policy.runs = 1;
    if (!bg_update_measure(gate, only_prunes ? NULL : bg_show_round,
                           (bg_sink){only_prunes ? take_renamed : take, u}, err) ||
        (u->recorder.prunes && !bg_interrupted() && !take_removed(u)))
        return BG_JOB_REFUSED;
    if (only_prunes && !gate->opened.count)
        return BG_REFUSE(job->cli,
                         "no case ran, so it is not known which device's baseline to prune");
    return conclude(u);
}

static bg_job_status update(bg_cli *cli) {
    bg_job *job = bg_job_new(cli);
    bg_policy *policy = &job->gate.policy;
    updating u = {job, .written_s = bg_now_s()};
    bg_recorder *recorder = &u.recorder;
    bg_strings names = {0};
    bg_job_offer_baselines(job);
    bg_job_offer_variant(job);
    BG_OFFER(
        cli,
        {"runs", "N", NULL, "processes for each case (8, or 24 if noisy)", parse_runs,
         .target = &policy->runs},
        bg_switch_option("changed", NULL, "check first, and measure only the cases that changed",
                         &u.changed),
        bg_switch_option("add", NULL, "add a recording of the same code, keeping the others",
                         &u.add),
        bg_switch_option("prune", NULL,
                         "drop the cases that the suite no longer has; by itself, only that",
                         &recorder->prunes),
        bg_switch_option("refresh", NULL, "with --prune, record as well", &u.refresh),
        bg_switch_option("force", NULL, "record disturbed runs, and ones that gate less",
                         &policy->takes_disturbed),
        bg_switch_option("from", NULL, "the operands are a check's results: record those", &u.from),
        bg_switch_option("routine", NULL, "with --from, take all that needs no decision",
                         &u.routine),
        bg_list_option("case", "NAME", "with --from, take this case; may repeat", &names));
    bg_job_offer_measuring(job);
    if (!bg_cli_parse(cli)) return BG_JOB_REFUSED;
    if ((u.routine || names.count) && !u.from)
        return BG_REFUSE(
            cli, "--routine and --case choose among a check's results, so they need --from");
    if (u.routine && (u.add || policy->takes_disturbed))
        return BG_REFUSE(cli, "--routine decides nothing, so it does not go with --add or --force");

    if (!u.from) names = (bg_strings){cli->operands.items + 1, cli->operands.count - 1};
    bool records = !recorder->prunes || u.from || u.refresh || u.changed || policy->runs ||
                   names.count || job->pattern;
    recorder->mode = u.routine  ? BG_ROUTINE
                     : u.add    ? BG_ADD
                     : !records ? BG_PRUNE
                     : u.from   ? BG_ACCEPT
                                : BG_REFRESH;
    recorder->baselines = job->gate.baselines;
    recorder->has_measured = !u.from;
    recorder->forces = policy->takes_disturbed;
    recorder->pattern = job->pattern;
    recorder->names = bg_sorted(&cli->arena, &names);
    return (u.from ? update_from_results : update_by_measuring)(&u);
}

const bg_command bg_update_command = {
    "update",
    "SUITE [CASE...] --baselines DIR\n   or: benchgate update --from RESULTS... --baselines DIR",
    "Record baselines, by measuring or from a check's results.",
    1,
    SIZE_MAX,
    update};
