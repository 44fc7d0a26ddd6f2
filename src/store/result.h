/* A result: the verdict on one case and all that a report or `update --from` needs of it. */
#ifndef BG_STORE_RESULT_H
#define BG_STORE_RESULT_H

#include "protocol/facts.h"
#include "protocol/metric.h"
#include "verdict/rule.h"

enum { BG_MAX_SHARDS = 10000 };

/* What a verdict means for the job, after strict mode and quarantine. From best to worst. */
typedef enum { BG_PASSED, BG_SKIPPED, BG_FAILED, BG_ERRORED } bg_outcome;

typedef struct {
    bg_metric metric; /* with one median for each process */
    double measured_ns;
    /* The rest is set only if the metric was judged, and then reference_ns is not 0. */
    double reference_ns;
    bg_numbers baseline_ns;
    bg_verdict verdict;
    double limit, tolerance; /* fractions */
    bg_basis basis;
    const char *tolerance_source;
} bg_metric_result;

typedef struct {
    const char *name, *before, *after; /* either value may be NULL */
} bg_fact_change;

/* Texts other than the suite, the name and the time are optional. */
typedef struct {
    const char *suite, *variant, *name;
    const char *model, *card;
    bg_verdict verdict;
    bg_outcome outcome;
    const char *time, *commit;
    double seconds;
    size_t processes;
    size_t shard, shards; /* from 1; both 0 without shards */
    size_t listed;  /* how many cases the suite has: later shards than that hold none of them */
    bool unchecked; /* the program has no result check that we can see */
    const char *quarantine;
    const char *disturbed; /* the cause, if disturbed runs were counted on request */
    const char *message, *output;
    const char *accept; /* the command that records this case again */
    BG_LIST(bg_metric_result) figures;
    bg_facts facts;
    BG_LIST(bg_fact_change) changes;
    size_t source; /* numbers the folder that it was loaded from */
} bg_result;
typedef BG_LIST(bg_result) bg_results;

const char *bg_verdict_name(bg_verdict verdict);
const char *bg_outcome_name(bg_outcome outcome);

/* NULL when there is none. The leading figure is the gated one that decided the verdict. */
bg_metric_result *bg_result_figure(const bg_result *result, const char *metric);
const bg_metric_result *bg_result_gated(const bg_result *result, const char *metric);
const bg_metric_result *bg_result_leading(const bg_result *result);

/* True if a gated metric depends on the host. */
bool bg_result_on_host(const bg_result *result);

/* The file in `folder` that holds this case's result on this device. */
const char *bg_result_path(bg_arena *arena, const char *folder, const bg_result *result);

/* Replaces that file, and removes one of this case that names no device. */
bool bg_result_save(const char *folder, const bg_result *result, bg_error *err);

/* Leaves `result->name` NULL for a file that holds a JUnit report, which may lie beside results. */
bool bg_result_read(bg_arena *arena, const char *path, bg_result *result, bg_error *err);

#endif
