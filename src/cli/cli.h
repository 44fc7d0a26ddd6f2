/* The commands of the judge, and the steps that those which run a suite have in common. */
#ifndef BG_CLI_CLI_H
#define BG_CLI_CLI_H

#include "cli/options.h"
#include "gate/loop.h"
#include "store/plan.h"

extern const bg_command bg_list_command, bg_run_command, bg_check_command, bg_update_command,
    bg_compare_command, bg_doubts_command, bg_second_opinion_command, bg_report_command,
    bg_diff_command, bg_where_command, bg_doctor_command, bg_ctest_command, bg_explain_command;

/* What a manifest says of a suite, beyond its options. */
typedef struct bg_declared {
    bg_program program;
    bg_strings old_roots; /* in a comparison, what stands for the program's roots on the old side */
    const char *run;      /* the CTest run that this command is part of, or NULL */
    bool has_benchmarks;  /* the project has some, whose times the closing step may let overrule */
} bg_declared;

/* second_opinion.c: true for what a comparison of two builds could settle. BENCHGATE_DOUBTS=unsure
 * leaves out the failures. */
bool bg_wants_second_opinion(const bg_result *result);
size_t bg_print_doubts(bg_arena *arena, const bg_results *results, FILE *out); /* how many */

/* A command that runs a suite. */
typedef struct {
    bg_cli *cli;
    bg_gate gate;
    const bg_pattern *pattern; /* -R */
    bool keeps_warm, is_quiet;
    bool has_whole_suite; /* no case was asked for by name or pattern */
    bool is_test;         /* it is one of CTest's tests, and a closing step will follow */
    FILE *out;            /* for results */
    bg_plan plan;
    const char *first_plan; /* the file that owes the whole suite until its cases are known */
    bg_results results;
} bg_job;

/* job_options.c: a job with the default settings, which lasts as long as `cli`. It has offered the
 * options that say how to talk to a suite. The others are offered in groups. */
bg_job *bg_job_new(bg_cli *cli);
void bg_job_offer_measuring(bg_job *job); /* -R, --strict, --patience, --keep-warm */
void bg_job_offer_baselines(bg_job *job); /* --baselines */
void bg_job_offer_variant(bg_job *job);
void bg_job_offer_ctest(bg_job *job);   /* --shard, and the hidden --ctest */
void bg_job_offer_judging(bg_job *job); /* --results, --tolerance, --allow-new */
bg_option bg_shard_option(bg_result *stamp);

/* job.c. The steps that return a status go on only while it is BG_JOB_PASSED. */

/* After the parse: settles on the card and on the program at `path`. Starts nothing. */
bool bg_job_prepare(bg_job *job, const char *path);

/* Opens a program, until the command ends. */
bg_job_status bg_job_open(bg_job *job, bg_program *program);

/* Opens the gate's program and its old build, the first operand. Under CTest that may be absent,
 * since a merge request may add a whole suite, and then has no cases. */
bg_job_status bg_job_open_builds(bg_job *job, bg_program **old);

/* Prepares, opens and selects, for "SUITE [CASE...]". */
bg_job_status bg_job_start(bg_job *job);

/* Prints a result, keeps it, and saves it if --results is given. */
bool bg_job_publish(bg_job *job, const bg_result *result);
bg_sink bg_job_sink(bg_job *job);

/* Prints what there is to say on all of the results, and gives their status. */
bg_job_status bg_job_conclude(bg_job *job);

/* job_plan.c: selects from `names` by the operands from `first` on, -R and the shard. */
bool bg_job_select(bg_job *job, const bg_strings *names, size_t first);

/* True if the job is to say what concerns its whole suite. Under CTest the first case's test does.
 */
bool bg_job_speaks_for_suite(const bg_job *job);

/* Save a plan, so that a command that is cut short leaves no results that look complete: one before
 * the program is asked for its cases, and one in its place after the selection. */
void bg_job_expect_list(bg_job *job);
void bg_job_expect_results(bg_job *job);

/* Saves a result as one of the plan's, if --results is given. */
bool bg_job_keep(bg_job *job, const bg_result *result);

/* Saves the command's error in place of all of the suite's results. */
void bg_job_save_failure(bg_job *job);

/* job_notes.c: gives the plan its notes, once the cases are judged. */
void bg_job_take_notes(bg_job *job);

#endif
