/* A file or folder of pytest tests. A script beside the judge makes it a suite of the protocol. */
#include "base/text.h"
#include "card/cards.h"
#include "process/companions.h"
#include "source/native/served.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char SCRIPT[] = "pytest_suite.py";

static const char *interpreter(void) {
    const char *named = bg_or_empty(getenv("BENCHGATE_PYTHON"));
    return *named ? named : "python3";
}

static void prepare(bg_arena *arena, const bg_program *program, bg_process *process) {
    bg_error unused; /* opening the suite has found it */
    process->argv = (bg_strings){0};
    BG_ADD_WORDS(arena, &process->argv, interpreter(),
                 bg_or_empty(bg_companion(arena, SCRIPT, &unused)), program->path);
    bg_process_setenv(arena, process, "BENCHGATE_OTHER_TESTS", program->other_path);
}

static bg_listing open_tests(bg_arena *arena, bg_program *program, bg_error *err) {
    char full[PATH_MAX];
    if (!realpath(program->path, full)) {
        bg_error_set(err, "%s: %s; --kind pytest takes a file or a folder of tests", program->path,
                     strerror(errno));
        return BG_LIST_FAILED;
    }
    if (!bg_companion(arena, SCRIPT, err)) return BG_LIST_FAILED;
    /* "perf/" and "." end in no name. */
    if (bg_matches("^\\.{0,2}$", bg_program_name(program)))
        program->name = bg_copy(arena, basename(full));
    bg_listing listing = bg_served_open(arena, program, err);
    if (listing == BG_LIST_FAILED)
        bg_error_set(err, "%s\nThe tests are run by %s; BENCHGATE_PYTHON names another Python.",
                     err->message, interpreter());
    return listing;
}

/* A test that is skipped never says what it measures. It counts as the card's unless the host's
 * baseline has it, so that a recorded case cannot be skipped unnoticed. */
static void place_skip(bg_arena *arena, const bg_program *program, bg_run *run) {
    static const char *const gated[] = {"time", "total"};
    for (size_t i = 0; program->recorded && i < BG_COUNT(gated); i++)
        if (program->recorded(program->gate, run->model, run->name, gated[i])) return;
    bg_card card;
    if (program->target == BG_TARGET_HOST || !bg_current_card(&card)) return;
    run->model = bg_one_line(arena, card.model);
    run->card = bg_card_id(arena, &card);
}

static bg_run observe(bg_arena *arena, bg_program *program, const char *name, bg_look look) {
    bg_run run = bg_served_observe(arena, program, name, look);
    if (run.status == BG_RUN_UNSUPPORTED) place_skip(arena, program, &run);
    return run;
}

const bg_adapter bg_pytest_adapter = {.kind = "pytest",
                                      .checks = true,
                                      .always_serves = true,
                                      .open = open_tests,
                                      .offers = bg_served_offers,
                                      .observe = observe,
                                      .close = bg_served_close,
                                      .prepare = prepare,
                                      .list_arguments = bg_native_list_arguments,
                                      .read_list = bg_native_read_list,
                                      .run_arguments = bg_native_run_arguments,
                                      .read_runs = bg_native_read_runs};
