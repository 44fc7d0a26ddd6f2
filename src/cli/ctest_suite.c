/* Running the judge's commands on a suite that a manifest declares. */
#include "base/clock.h"
#include "base/file.h"
#include "cli/ctest.h"
#include "report/report.h"
#include "source/builds.h"

#include <errno.h>
#include <fcntl.h>
#include <getopt.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

bg_strings bg_ctest_command_for(const bg_step *s, const bg_suite *suite, bool is_launched,
                                const char *verb) {
    bg_arena *arena = s->arena;
    bg_strings words = {0};
    if (is_launched && suite->launcher.count) {
        /* A launcher may lose the environment. */
        const char *const kept[][2] = {{"RUN", s->run.name},
                                       {"VARIANT", suite->variant},
                                       {"COMPARE", suite->compare},
                                       {"PYTHON", suite->python}};
        bg_add_arguments(arena, &words, &suite->launcher);
        BG_ADD_WORDS(arena, &words, "env");
        for (size_t i = 0; i < BG_COUNT(kept); i++)
            BG_ADD_WORDS(arena, &words,
                         bg_format(arena, "BENCHGATE_%s=%s", kept[i][0], bg_or_empty(kept[i][1])));
    }
    bg_add_arguments(arena, &words, &suite->judge);
    BG_ADD_WORDS(arena, &words, "ctest", "do", s->project.folder,
                 bg_format(arena, "=%s", s->project.config), bg_format(arena, "%zu", suite->id),
                 verb);
    return words;
}

int bg_ctest_spawn(bg_arena *arena, bg_strings command, int output) {
    *BG_PUSH(arena, command) = NULL;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (output) {
        posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    }
    fflush(NULL);
    pid_t child = 0;
    int status = 0;
    int error =
        posix_spawnp(&child, *command.items, &actions, NULL, (char **)command.items, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error && !output)
        fprintf(stderr, "benchgate: %s cannot be started: %s\n", *command.items, strerror(error));
    return !error && waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status)
                                                                              : -1;
}

/* Also learns whether a benchmark of the project could overrule this suite. */
static bool has_own_files(const bg_step *s, const bg_suite *suite, bg_declared *declared) {
    bg_suites suites = {0};
    if (!bg_suites_read(&s->project, &suites, s->err)) return false;
    BG_EACH (other, suites) {
        declared->has_benchmarks |= !other->is_one_test;
        if (other->id == suite->id || !bg_same(other->stem, suite->stem)) continue;
        const bg_suite *first = other->id < suite->id ? other : suite;
        return BG_FAIL(
            s->err,
            "%s and %s would share the file %s.xml, and overwrite each other's baselines "
            "and results. Give one of them another NAME",
            first->call, (first == other ? suite : other)->call, suite->stem);
    }
    return true;
}

/* The old program's path, or NULL. It does not exist for a suite that is new. */
static const char *find_old(const bg_step *s, const bg_suite *suite, bg_declared *declared) {
    const char *build = s->project.build, *old_build = suite->compare;
    const char *source = bg_cache_entry(s->arena, old_build, "CMAKE_HOME_DIRECTORY");
    const char *fault = NULL;
    if (!bg_is_folder(old_build))
        fault = "names no folder";
    else if (bg_same_file(old_build, build))
        fault = "names this build itself, so nothing would be compared";
    if (fault) {
        bg_error_set(s->err,
                     "BENCHGATE_COMPARE %s: %s. Build the old commit from a checkout of its "
                     "own, in a folder of its own",
                     fault, old_build);
        return NULL;
    }
    const bg_program *new = &suite->program;
    BG_ADD_WORDS(s->arena, &declared->old_roots, source ? source : s->project.source, old_build);
    bg_program old = *new;
    bg_program_move(s->arena, &old, &new->roots, &declared->old_roots);
    for (size_t i = 0; i < new->arguments.count; i++) {
        const char *argument = new->arguments.items[i];
        bool is_source =
            bg_is_within(argument, s->project.source) && !bg_is_within(argument, build);
        if (is_source && !bg_file_absent(argument) && bg_file_absent(old.arguments.items[i]))
            return old.arguments.items[i];
    }
    if (!bg_same(old.path, new->path) || bg_is_among(suite->kind, "command pytest"))
        return old.path;
    /* A program outside both folders lies as far from the old build as it does from this one. */
    for (; *build && !bg_is_within(new->path, build); build = bg_parent(s->arena, build))
        old_build = bg_format(s->arena, "%s/..", old_build);
    return bg_format(s->arena, "%s%s", old_build, new->path + strlen(build));
}

/* For discovery, which reads "case NAME" and "fixture NAME". */
static bg_job_status list(bg_cli *cli) {
    bg_job *job = bg_job_new(cli);
    bg_program *program = &job->gate.program;
    if (program->folder && !bg_is_folder(program->folder))
        program->folder = NULL; /* a fixture may make it */
    bg_job_status status = bg_cli_parse(cli) ? bg_job_start(job) : BG_JOB_REFUSED;
    BG_EACH (name, job->gate.selected)
        fprintf(bg_data_output(), "case %s\n", *name);
    BG_EACH (fixture, program->fixtures)
        fprintf(bg_data_output(), "fixture %s\n", *fixture);
    return status;
}

static const bg_command list_command = {"list", "SUITE", NULL, 1, 1, list};

static bg_job_status become(bg_cli *cli, const bg_command *command, bg_strings words) {
    *BG_PUSH(&cli->arena, words) = NULL;
    cli->command = command;
    cli->argv = (char **)words.items;
    cli->argc = (int)words.count - 1;
    cli->options.items = NULL;
    cli->options.count = 0;
    optind = 0;
    return command->run(cli);
}

static bg_job_status refuse(const bg_step *s, const bg_suite *suite, const char *name) {
    if (!name) return BG_JOB_REFUSED;
    bg_gate gate = {.arena = s->arena};
    bg_gate_find_commit(&gate, suite->compare ? suite->folder : suite->baselines);
    bg_plan plan = {.stamp = {suite->name, suite->variant, .time = bg_timestamp(s->arena),
                              .commit = gate.commit, .run = s->run.name}};
    bg_result error = bg_plan_error(&plan, name, s->err->message);
    bg_result_save(s->run.results, &error, &(bg_error){0});
    return BG_JOB_REFUSED;
}

bg_job_status bg_ctest_do(bg_step *s, bg_suite *suite, const char *verb, const bg_strings *words) {
    bg_arena *arena = s->arena;
    bool lists = bg_same(verb, "list"), updates = bg_same(verb, "update");
    const char *name = bg_same(verb, "gate") && words->count ? *words->items : NULL;
    bool is_whole = !name || bg_same(name, BG_WHOLE_SUITE), compares = suite->compare && !updates;
    bg_declared *declared = bg_arena_alloc(arena, 1, sizeof *declared);
    *declared = (bg_declared){suite->program, .run = s->run.name};
    /* It also tells a comparison that its two sides must be different builds. */
    if (name ? s->run.name != NULL : !lists && !updates)
        declared->program.run_folder = s->run.shared;
    const char *old = NULL;
    if ((is_whole && !lists && !has_own_files(s, suite, declared)) ||
        (compares && !(old = find_old(s, suite, declared))))
        return refuse(s, suite, name);
    if (chdir(suite->folder) != 0)
        return BG_REFUSE(s->cli, "%s: cannot work there: %s", suite->folder, strerror(errno));
    /* The cases were dealt already, and a ctest that the program starts is no part of this run. */
    unsetenv("BENCHGATE_SHARD");
    unsetenv("BENCHGATE_RUN");
    if (suite->python) setenv("BENCHGATE_PYTHON", suite->python, 1);
    s->cli->declared = declared;

    bg_strings argv = {0};
    BG_ADD_WORDS(arena, &argv, verb);
    bg_add_arguments(arena, &argv, &suite->options);
    if (old && !lists) BG_ADD_WORDS(arena, &argv, old);
    BG_ADD_WORDS(arena, &argv, suite->program.path);
    if (lists) return become(s->cli, &list_command, argv);
    if (suite->variant) BG_ADD_WORDS(arena, &argv, "--variant", suite->variant);
    if (!old) BG_ADD_WORDS(arena, &argv, "--baselines", suite->baselines);
    if (updates) {
        bg_add_arguments(arena, &argv, words);
        return become(s->cli, &bg_update_command, argv);
    }
    BG_ADD_WORDS(arena, &argv, "--results", s->run.results);
    if (!name) return become(s->cli, &bg_second_opinion_command, argv);
    BG_ADD_WORDS(arena, &argv, "--ctest", "--");
    if (!is_whole) BG_ADD_WORDS(arena, &argv, name);
    return become(s->cli, old ? &bg_compare_command : &bg_check_command, argv);
}
