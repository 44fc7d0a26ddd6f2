/* A run: what one suite process found for one case. */
#ifndef BG_PROTOCOL_RUN_H
#define BG_PROTOCOL_RUN_H

#include "protocol/controls.h"
#include "protocol/facts.h"
#include "protocol/metric.h"
#include "protocol/work.h"

typedef enum {
    BG_RUN_OK,
    BG_RUN_WRONG,
    BG_RUN_ERROR,
    BG_RUN_UNSUPPORTED,
    BG_RUN_NO_DEVICE
} bg_status;

typedef struct {
    const char *name;
    bg_status status;
    const char *model, *card; /* optional, like the texts below */
    bg_controls controls;
    bg_metrics metrics;
    bg_work work;
    bg_facts facts;
    const char *disturbed, *message;
    const char *untraced; /* why the work could not be traced, where it should have been */
    const char *output;   /* what the process printed; the runner adds it, and no file holds it */
} bg_run;
typedef BG_LIST(bg_run) bg_runs;

const char *bg_status_name(bg_status status);

/* Reads and validates a run. Only a run that is ok keeps its metrics and its work. */
bool bg_run_read(bg_arena *arena, const char *path, bg_run *run, bg_error *err);
bool bg_run_write(const bg_run *run, const char *path, bg_error *err);

#endif
