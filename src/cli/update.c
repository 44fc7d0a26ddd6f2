#include "gate/update.h"
#include "base/number.h"
#include "cli/cli.h"
#include "report/changes.h"
#include "report/report.h"
#include "report/words.h"

enum { MAX_RUNS = 10000 };

static void show_round(size_t round, size_t rounds, size_t cases) {
    fprintf(stderr, "round %zu of %zu: %zu case%s\n", round, rounds, cases, cases == 1 ? "" : "s");
}

/* Prints what was not recorded and what changed, and gives the exit status. */
static int conclude(bg_cli *cli, bool strict, const bg_results *results,
                    const bg_changes *changes) {
    size_t counts[BG_ERRORED + 1] = {0};
    BG_EACH (result, *results) {
        counts[result->outcome]++;
        if (result->outcome >= BG_FAILED)
            bg_print_result(result, stdout);
        else if (result->outcome == BG_SKIPPED)
            printf("not recorded: %s: %s: %s\n", result->name, bg_verdict_name(result->verdict),
                   result->verdict == BG_PASS ? result->message : bg_headline(&cli->arena, result));
    }
    bg_print_changes(&cli->arena, changes, stdout);
    size_t failed = counts[BG_FAILED] + counts[BG_ERRORED];
    printf("benchgate: %zu recorded, %zu skipped, %zu failed%s\n", counts[BG_PASSED],
           counts[BG_SKIPPED], failed,
           counts[BG_PASSED] < results->count ? "; a case that was not recorded keeps its old entry"
                                              : "");
    if (failed || counts[BG_PASSED]) return failed ? BG_EXIT_FAILED : 0;
    return strict && results->count > 1 ? BG_EXIT_FAILED : BG_EXIT_SKIPPED;
}

static int update_from_results(bg_cli *cli) {
    const char *const *values = cli->values;
    bg_gate gate;
    bg_result_set set;
    bg_results taken = {0};
    bg_changes changes = {0};
    if (values[OPT_ADD] || values[OPT_RUNS] || values[OPT_FORCE]) {
        bg_error_set(&cli->err,
                     "--from runs nothing, so it does not go with --add, --runs or --force");
        return BG_EXIT_USAGE;
    }
    if (!bg_cli_settings(cli, "", &gate) ||
        !bg_results_load(gate.arena, &cli->operands, false, &set, &cli->err))
        return BG_EXIT_USAGE;
    bool ok = bg_update_accept(gate.arena, gate.baselines, &set.current, values[OPT_REGEX],
                               values[OPT_PRUNE], &taken, &changes, &cli->err);
    if (!ok && changes.count) bg_print_changes(gate.arena, &changes, stdout);
    if (ok && !taken.count)
        ok = BG_FAIL(&cli->err, "%s",
                     values[OPT_REGEX]
                         ? "no result matches the selection"
                         : "no result is slower, faster or new: there is nothing to accept");
    return ok ? conclude(cli, gate.strict, &taken, &changes) : BG_EXIT_USAGE;
}

static int update(bg_cli *cli) {
    if (!bg_cli_require(cli, OPT_BASELINES)) return BG_EXIT_USAGE;
    if (cli->values[OPT_FROM]) return update_from_results(cli);
    bg_update how = {
        .add = cli->values[OPT_ADD], .prune = cli->values[OPT_PRUNE], .on_round = show_round};
    const char *runs = cli->values[OPT_RUNS];
    if (runs && (!bg_parse_count(runs, &how.runs) || how.runs < 1 || how.runs > MAX_RUNS)) {
        bg_error_set(&cli->err, "--runs takes a whole number from 1 to %d, not '%s'", MAX_RUNS,
                     runs);
        return BG_EXIT_USAGE;
    }
    bg_gate gate;
    int status = bg_cli_open(cli, &gate);
    if (status) return status;
    gate.commit = bg_find_commit(gate.arena, gate.baselines);
    bg_results results = {0};
    bg_changes changes = {0};
    if (!bg_update_measure(&gate, &how, &results, &cli->err) ||
        !bg_update_record(&gate, &how, &results, &changes, &cli->err))
        return BG_EXIT_USAGE;
    return conclude(cli, gate.strict, &results, &changes);
}

const bg_command bg_update_command = {
    "update",
    "SUITE [CASE...] --baselines DIR\n   or: benchgate update --from RESULTS... --baselines DIR",
    "Record baselines, by measuring or from a check's results.",
    1,
    SIZE_MAX,
    OPTS_MEASURE | OPT(BASELINES) | OPT(VARIANT) | OPT(RUNS) | OPT(ADD) | OPT(PRUNE) | OPT(FORCE) |
        OPT(FROM),
    update};
