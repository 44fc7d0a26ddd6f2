/* The steps that the commands which run a suite have in common. */
#include "base/text.h"
#include "cli/cli.h"
#include "report/report.h"
#include "report/words.h"
#include "runner/cards.h"

#include <unistd.h>

/* Stands for all the cases of a suite that could not name them. */
static const char WHOLE_SUITE[] = "(list of cases)";

static void save_failure(bg_cli *cli, const bg_gate *gate, const char *name, const char *message) {
    bg_result result = bg_gate_start(gate, name);
    bg_result_worsen(&result, BG_ERROR, message);
    bg_gate_finish(gate, &result, false);
    bg_error unused; /* saving the real result, or the exit status, reports it */
    if (cli->values[OPT_RESULTS]) bg_result_save(cli->values[OPT_RESULTS], &result, &unused);
}

void bg_cli_expect_result(bg_cli *cli, const bg_gate *gate, const char *name) {
    if (cli->values[OPT_CTEST])
        save_failure(cli, gate, name, "benchgate was stopped before it judged this case");
}

int bg_cli_list(bg_cli *cli, const bg_gate *gate, bg_program *program) {
    bg_listing listing = bg_program_list(&cli->arena, program, &cli->err);
    if (listing == BG_LISTED) return 0;
    bg_card card;
    if (listing != BG_LIST_REFUSED || program->adapter->checks ||
        program->target == BG_TARGET_HOST || bg_current_card(&card)) {
        save_failure(cli, gate, WHOLE_SUITE, cli->err.message);
        return BG_EXIT_USAGE;
    }
    bg_results results = {0};
    bg_result result = bg_gate_start(gate, WHOLE_SUITE);
    bg_result_worsen(&result, BG_NO_DEVICE,
                     bg_format(&cli->arena, "there is no GPU, and %s", cli->err.message));
    bg_gate_finish(gate, &result, false);
    return bg_cli_publish(cli, &result, &results) ? bg_cli_conclude(cli, gate, &results)
                                                  : BG_EXIT_USAGE;
}

bool bg_cli_select(bg_cli *cli, bg_gate *gate, const bg_strings *names, size_t first) {
    const char *path = gate->program.path, *pattern = cli->values[OPT_REGEX];
    bg_strings asked = {cli->operands.items + first, cli->operands.count - first};
    BG_EACH (name, asked)
        if (bg_word_index(*name, names->items, names->count) < 0)
            return BG_FAIL(&cli->err, "%s has no case '%s'; benchgate list names them", path,
                           *name);
    asked = bg_sorted(&cli->arena, &asked);
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        bool is_chosen = (!asked.count && !pattern) || bg_strings_have(&asked, name) ||
                         (pattern && bg_matches(pattern, name));
        if (is_chosen && (!gate->shards || i % gate->shards + 1 == gate->shard))
            *BG_PUSH(&cli->arena, gate->selected) = name;
    }
    /* A small suite may have nothing in one shard, which CTest's discovery must be able to learn.
     */
    if (gate->selected.count || (names->count && gate->shards && cli->values[OPT_CTEST]))
        return true;
    bg_error_set(&cli->err, names->count ? "%s: the selection holds no case" : "%s has no cases",
                 path);
    if (cli->values[OPT_CTEST]) save_failure(cli, gate, WHOLE_SUITE, cli->err.message);
    return false;
}

int bg_cli_open(bg_cli *cli, bg_gate *gate) {
    if (!bg_cli_settings(cli, cli->operands.items[0], gate) || !bg_use_allotted_card(&cli->err))
        return BG_EXIT_USAGE;
    /* Under CTest the opening step does this, once for all tests. */
    if (cli->values[OPT_KEEP_WARM] && !cli->values[OPT_CTEST]) bg_keep_warm(getpid(), NULL);
    int status = bg_cli_list(cli, gate, &gate->program);
    return status ? status : bg_cli_select(cli, gate, &gate->program.names, 1) ? 0 : BG_EXIT_USAGE;
}

bool bg_cli_publish(bg_cli *cli, const bg_result *result, bg_results *results) {
    *BG_PUSH(&cli->arena, *results) = *result;
    bg_print_result(result, bg_same(cli->values[OPT_CSV], "-") ? stderr : stdout);
    if (cli->values[OPT_CTEST]) bg_print_measurements(result, stdout);
    return !cli->values[OPT_RESULTS] || bg_result_save(cli->values[OPT_RESULTS], result, &cli->err);
}

int bg_cli_conclude(bg_cli *cli, const bg_gate *gate, const bg_results *results) {
    bg_overview any = bg_overview_of(results);
    FILE *out = bg_same(cli->values[OPT_CSV], "-") ? stderr : stdout;
    bg_print_environment(&cli->arena, results, out);
    if (results->count > 1) fprintf(out, "benchgate: %s\n", bg_tally_text(&cli->arena, results));
    if (any.failed || any.passed) return any.failed ? BG_EXIT_FAILED : 0;
    if (!gate->strict || results->count == 1 || any.measured) return BG_EXIT_SKIPPED;
    fputs("Strict mode does not pass without measuring.\n", out);
    return BG_EXIT_FAILED;
}
