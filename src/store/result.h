/* A result: the verdict on one case and all that a report or `update --from` needs of it. */
#ifndef BG_STORE_RESULT_H
#define BG_STORE_RESULT_H

#include "diff/edits.h"
#include "profile/observation.h"
#include "verdict/judgement.h"

enum { BG_MAX_SHARDS = 10000 };

/* What a verdict means for the job, after strict mode and quarantine. From best to worst. */
typedef enum { BG_PASSED, BG_SKIPPED, BG_FAILED, BG_ERRORED } bg_outcome;

/* Texts other than the suite, the name and the time are optional. */
typedef struct {
    const char *suite, *variant, *name;
    bg_judgement judgement;
    const bg_judgement *second_opinion; /* a comparison with the target's build, or NULL */
    const char *timed_by; /* "suite/case": a passing benchmark that timed its changed kernels; no
                             file holds it */
    bg_observations observations; /* those that were judged; a set of results has none */
    bg_past past;                 /* of its leading row, from git; no file holds it */
    bg_outcome outcome;
    const char *time, *commit;
    const char *run;    /* the identity of the run whose plan has it */
    const char *origin; /* a hash that tells two programs of one suite name apart */
    double seconds;
    size_t processes;
    size_t shard, shards; /* from 1; both 0 without shards */
    size_t listed;      /* how many cases the suite has: later shards than that hold none of them */
    size_t selected;    /* how many of them its command set out to judge; 0 if that is not known */
    bool unchecked;     /* the program has no result check that we can see */
    const char *accept; /* the command that records this case again */
    const char *add_card; /* the command that adds this card, if it is of a new kind */
    size_t source;        /* numbers the folder that it was loaded from */
} bg_result;
typedef BG_LIST(bg_result) bg_results;

const char *bg_outcome_name(bg_outcome outcome);

/* The attributes that say where a result is from, which its plan has too. */
void bg_stamp_write(xmlNode *root, const bg_result *result);
bg_result bg_stamp_read(bg_xml *xml, const bg_element *root);

/* The file in `folder` that holds this case's result on this device. */
const char *bg_result_path(bg_arena *arena, const char *folder, const bg_result *result);

/* Replaces that file, and removes one of this case that names no device. */
bool bg_result_save(const char *folder, const bg_result *result, bg_error *err);

/* Leaves `result->name` NULL for a file that holds a JUnit report, which may lie beside results. */
bool bg_result_read(bg_arena *arena, const char *path, bg_result *result, bg_error *err);

#endif
