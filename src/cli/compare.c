#include "gate/compare.h"
#include "base/file.h"
#include "base/text.h"
#include "cli/cli.h"
#include "report/words.h"
#include "runner/cards.h"

#include <unistd.h>

static bool is_saved(const char *path) {
    return bg_is_folder(path) || bg_matches("\\.[jJ][sS][oO][nN]$", path);
}

static int compare_files(bg_cli *cli, bg_gate *gate) {
    const char *old_path = cli->operands.items[0], *new_path = cli->operands.items[1];
    const bg_adapter *adapter = gate->program.adapter->checks ? NULL : gate->program.adapter;
    bg_results all = {0}, results = {0};
    bg_strings names = {0};
    if (!bg_compare_saved(gate, adapter, old_path, new_path, &all, &cli->err)) return BG_EXIT_USAGE;
    BG_EACH (result, all)
        *BG_PUSH(gate->arena, names) = result->name;
    if (!bg_cli_select(cli, gate, &names, 2)) return BG_EXIT_USAGE;
    names = bg_sorted(gate->arena, &gate->selected);
    bool compared = false;
    BG_EACH (result, all) {
        if (!bg_strings_have(&names, result->name)) continue;
        if (!bg_cli_publish(cli, result, &results)) return BG_EXIT_USAGE;
        compared |= bg_was_measured(result) || result->verdict == BG_ERROR;
    }
    if (compared) return bg_cli_conclude(cli, gate, &results);
    bg_error_set(&cli->err,
                 "nothing was compared: %s and %s have no measured benchmark and device in common",
                 old_path, new_path);
    return BG_EXIT_USAGE;
}

/* The new build's cases, and after them those that only the old one has. */
static bg_strings names_of_both(bg_arena *arena, const bg_program *old, const bg_program *new) {
    bg_strings names = {0}, sorted = bg_sorted(arena, &new->names);
    bg_add_arguments(arena, &names, &new->names);
    BG_EACH (name, old->names)
        if (!bg_strings_have(&sorted, *name)) *BG_PUSH(arena, names) = *name;
    return names;
}

static int compare_programs(bg_cli *cli, bg_gate *gate) {
    bool is_test = cli->values[OPT_CTEST];
    bg_program old = gate->program;
    old.path = cli->operands.items[0];
    if (cli->values[OPT_KEEP_WARM] && !is_test) bg_keep_warm(getpid(), NULL);
    int status = bg_cli_list(cli, gate, &gate->program);
    /* A merge request may add a whole suite. The closing step fails if nothing at all was compared.
     */
    if (!status && !(is_test && bg_file_absent(old.path))) status = bg_cli_list(cli, gate, &old);
    if (status) return status;
    bg_strings names = is_test && !gate->program.names.count
                           ? gate->program.names
                           : names_of_both(gate->arena, &old, &gate->program);
    if (!bg_cli_select(cli, gate, &names, 2)) return BG_EXIT_USAGE;

    bg_results results = {0};
    BG_EACH (name, gate->selected) {
        bg_cli_expect_result(cli, gate, *name);
        bg_result result = bg_compare_case(gate, &old, *name);
        if (!bg_cli_publish(cli, &result, &results)) return BG_EXIT_USAGE;
    }
    /* No test is made of a case that the new build lacks, so each test leaves those for the
     * summary. */
    for (size_t i = gate->program.names.count; is_test && gate->keeps_results && i < names.count;
         i++) {
        bg_result result = bg_compare_case(gate, &old, names.items[i]);
        if (!bg_result_save(cli->values[OPT_RESULTS], &result, &cli->err)) return BG_EXIT_USAGE;
    }
    status = bg_cli_conclude(cli, gate, &results);
    /* Outside CTest nothing comes after this command to notice that it compared nothing. */
    bool is_one_sided =
        results.count == 1 && results.items[0].verdict != BG_UNSUPPORTED && !gate->allow_new;
    return status == BG_EXIT_SKIPPED && gate->strict && !is_test && is_one_sided ? BG_EXIT_FAILED
                                                                                 : status;
}

static int compare(bg_cli *cli) {
    bg_gate gate;
    const char *old_path = cli->operands.items[0], *new_path = cli->operands.items[1];
    if (!bg_cli_settings(cli, new_path, &gate) || !bg_use_allotted_card(&cli->err))
        return BG_EXIT_USAGE;
    if (gate.keeps_results) gate.commit = bg_find_commit(gate.arena, ".");
    if (is_saved(old_path) == is_saved(new_path))
        return (is_saved(new_path) ? compare_files : compare_programs)(cli, &gate);
    bg_error_set(&cli->err,
                 "%s and %s must both be programs, or both be .json files or folders of them",
                 old_path, new_path);
    return BG_EXIT_USAGE;
}

const bg_command bg_compare_command = {"compare",
                                       "OLD NEW [CASE...]",
                                       "Gate one build, or its saved JSON, against another.",
                                       2,
                                       SIZE_MAX,
                                       OPTS_MEASURE | OPT(RESULTS) | OPT(TOLERANCE) |
                                           OPT(ALLOW_NEW) | OPT(VARIANT) | OPT(SHARD) | OPT(CTEST),
                                       compare};
