/* A run: what one suite process found for one case. */
#ifndef BG_PROFILE_RUN_H
#define BG_PROFILE_RUN_H

#include "profile/controls.h"
#include "profile/facts.h"
#include "profile/quantity.h"

typedef enum {
    BG_RUN_OK,
    BG_RUN_WRONG,
    BG_RUN_ERROR,
    BG_RUN_UNSUPPORTED,
    BG_RUN_NO_DEVICE
} bg_status;

/* What a case is, which decides which of its rows can fail it. */
typedef enum {
    BG_BENCHMARK,     /* something that is timed, commands too */
    BG_EXISTING_TEST, /* a test of the project's own: it has work and counts, and no elapsed time */
    BG_COMPILED_KERNEL /* one kernel of a built file, on one architecture: it has no rows */
} bg_case_type;
extern const char *const bg_case_types[BG_COMPILED_KERNEL + 1];

typedef struct {
    const char *name;
    bg_status status;
    bg_case_type type;
    /* A hash of what the case ran, such as its arguments; optional. Two cases of one name are
     * compared only if they agree in it, or if either has none. */
    const char *identity;
    /* Settings that the case's own source asks for, which any other setting overrides. */
    double tolerance; /* a fraction, or 0 */
    const char *quarantine;
    const char *model, *card; /* optional, like the texts below */
    bg_controls controls;
    bg_rows rows;
    bg_work work;
    bg_facts facts;
    const char *disturbed, *message;
    const char *untraced; /* why the work could not be traced, where it should have been */
    const char *output;   /* what the process printed; its source adds it, and no file holds it */
} bg_run;
typedef BG_LIST(bg_run) bg_runs;

const char *bg_status_name(bg_status status);

/* Reads and validates a run. Only a run that is ok keeps its rows and its work. */
bool bg_run_read(bg_arena *arena, const char *path, bg_run *run, bg_error *err);
bool bg_run_write(const bg_run *run, const char *path, bg_error *err);

#endif
