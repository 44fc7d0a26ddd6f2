/* What the loops of check, update and compare share: their settings, and taking one more run. */
#ifndef BG_GATE_GATE_H
#define BG_GATE_GATE_H

#include "runner/program.h"
#include "store/baseline.h"
#include "store/result.h"

typedef struct {
    bg_arena *arena; /* owns all results */
    bg_program program;
    const char *baselines, *variant, *commit;
    const char *judge; /* how to call this program, for the commands that reports print */
    double tolerance;  /* overrides the stored ones, unless negative */
    double patience_s; /* how long to wait out a disturbance, or to spread a host's runs over */
    size_t shard, shards;
    bool strict, allow_new;
    bool takes_disturbed;
    bool keeps_results;  /* so a new case is worth measuring often enough to record */
    bg_strings selected; /* the cases to run, in the suite's order */
    BG_LIST(bg_baseline) opened;
} bg_gate;

/* A result for the case that so far passes and holds no run. */
bg_result bg_gate_start(const bg_gate *gate, const char *name);

/* Runs the case in one more undisturbed process of `program` and adds its medians to `result`.
 * False if that could not be done; then the result has its verdict and message. */
bool bg_gate_observe(const bg_gate *gate, const bg_program *program, bg_result *result);

/* Adds a run, from whatever source, in the same way. Copies what it keeps. */
bool bg_result_add_run(bg_arena *arena, bg_result *result, const bg_run *run);

/* Gives the result a verdict and message, unless it has a worse one. */
void bg_result_worsen(bg_result *result, bg_verdict verdict, const char *message);

void bg_figure_decide(bg_result *result, bg_metric_result *figure, const bg_decision *decision);

/* Lists the facts of `result` that differ from `before`. */
void bg_result_compare_facts(bg_arena *arena, bg_result *result, const bg_facts *before);

/* Sets the outcome and the time. `excused` spares a skip from strict mode. */
void bg_gate_finish(const bg_gate *gate, bg_result *result, bool excused);

/* The baseline for a device, with the recordings of the selected cases. It is read once, and the
 * pointer is good until the next call. NULL if the file cannot be read. */
const bg_baseline *bg_gate_baseline(bg_gate *gate, const char *model, bg_error *err);

/* The case's stored settings, under the command line's tolerance. `baseline` may be NULL. */
bg_policy bg_gate_policy(const bg_gate *gate, const bg_baseline *baseline, const char *name);

/* The commit being measured: from the CI host's variables, else from git in `folder`, else NULL. */
const char *bg_find_commit(bg_arena *arena, const char *folder);

#endif
