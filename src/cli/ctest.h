/* The steps that the CMake package puts into a CTest run and into its two targets. */
#ifndef BG_CLI_CTEST_H
#define BG_CLI_CTEST_H

#include "cli/cli.h"
#include "cli/manifest.h"
#include "store/result_set.h"

#include <sys/types.h>

/* What the test of a whole suite is called, after the suite's name. */
#define BG_ALL_CASES "(all)"
#define BG_CLOSING_STEP "closing step"

/* One start of ctest. Test discovery names it in BENCHGATE_RUN, which tests and hooks inherit, so
 * that another ctest in the same build, such as an IDE's, is never taken for it. */
typedef struct {
    const char *name;    /* ctest's process id and a word; NULL if ctest did not start this step */
    const char *results; /* kept until the next run */
    const char *planned; /* its plans and the tests that started, from discovery to the summary */
    const char *shared;  /* the run folder: it lasts from the opening to the closing */
} bg_ctest_run;

typedef struct {
    bg_cli *cli;
    bg_arena *arena;
    bg_error *err;
    bg_project project;
    bg_ctest_run run;
    bg_strings words; /* the step's own; ctest may have put more after them */
    bg_result shard;  /* of which only that is set */
    bool strict, keeps_warm;
} bg_step;

/* ctest_asked.c: what ctest was asked to do, from its command line. A test file is told nothing. */
typedef struct {
    bool names_only;   /* it only lists the tests */
    bool selects;      /* it may leave out some of a suite's tests */
    bool hides_a_file; /* a preset or a script may name a resource file */
    const char *spec_file;
    /* These are left empty wherever they might not be all that decides. */
    const bg_pattern *names;
    bg_strings with_labels, without_labels;
} bg_ctest_asked;
bg_ctest_asked bg_ctest_was_asked(const bg_project *project, pid_t ctest);

/* False only if ctest is sure neither to run nor to describe a test with these labels. */
bool bg_ctest_may_want(const bg_ctest_asked *asked, const bg_strings *labels);

/* A process's arguments. There are none once it has ended. */
bg_strings bg_command_line_of(bg_arena *arena, pid_t process);

/* ctest_cards.c: how perf tests get a card to themselves. */
typedef struct {
    const char *properties; /* as CMake's words */
    const char *fixture;    /* one that they need, or NULL */
    size_t own_cards;       /* not 0 where each test claims one of that many cards by itself */
} bg_card_sharing;
bg_card_sharing bg_ctest_share_cards(const bg_project *project, const bg_ctest_asked *asked);

/* Takes the first of the cards that no other test has, for as long as this process lasts. */
void bg_ctest_claim_card(const bg_step *step, size_t cards);

/* ctest_discover.c: lists every suite, saves the run's plans, and prints the commands that add the
 * tests. The words are ctest's process id and =RESOURCE_FILE. */
bg_job_status bg_ctest_discover(bg_step *step);

/* ctest_run.c */

/* `name` may be NULL, or no run's. */
bg_ctest_run bg_ctest_run_named(const bg_project *project, const char *name);

/* Removes what is left of the runs whose ctest has ended. */
void bg_ctest_sweep(const bg_project *project);

/* Puts this run's plans in place of the last run's results, unless that is done. Any step may be
 * the first, since ctest can be told to leave fixtures out. Refuses while another run is open. */
bool bg_ctest_open(const bg_step *step);
bool bg_ctest_is_open(const bg_step *step);

/* Notes that a test has started. */
bool bg_ctest_note_start(const bg_step *step, const bg_suite *suite, const char *name);

/* Leaves in the plans only the cases whose tests started or `failed`, if ctest left out any. */
bool bg_ctest_narrow_plans(const bg_step *step, const bg_strings *failed);

/* True if the run is a shard with no case of its own. */
bool bg_ctest_was_dealt_nothing(const bg_step *step);

/* The plan of the run itself, which owes the closing step until that has run. */
bg_plan bg_ctest_own_plan(const bg_step *step);

/* The tests that ctest has logged as failed since the last run was opened, which includes those
 * that it could not start; sorted. It writes that log after the last test. */
bg_strings bg_ctest_failed_tests(const bg_project *project);

/* ctest_suite.c */

/* The command that does `verb` to the suite, through its launcher if it has one and is to use it.
 */
bg_strings bg_ctest_command_for(const bg_step *step, const bg_suite *suite, bool is_launched,
                                const char *verb);

/* Runs a command and gives its exit status, or -1. `output` takes its standard output if it is not
 * 0, and its standard error is then dropped. */
int bg_ctest_spawn(bg_arena *arena, bg_strings command, int output);

/* Does `verb` in this process: list, gate, update or second-opinion. The `words` follow its own. */
bg_job_status bg_ctest_do(bg_step *step, bg_suite *suite, const char *verb,
                          const bg_strings *words);

/* ctest_judge.c: judges the results, whatever their tests returned, closes the run if it is open,
 * writes the reports and prints the summary. `is_hook` says that ctest has run its last test. */
bg_job_status bg_ctest_judge(bg_step *step, bool is_hook, bg_result_set *set);

/* ctest_targets.c: perf-update and perf-second-opinion. */
bg_job_status bg_ctest_update(bg_step *step);
bg_job_status bg_ctest_second_opinion(bg_step *step);

/* ctest_orphans.c: a sentence that names the baseline files of none of `suites`, or NULL. */
const char *bg_orphaned_baselines(bg_arena *arena, const bg_suites *suites);

#endif
