/* Recordings: what a baseline keeps of one case. */
#ifndef BG_VERDICT_RECORDING_H
#define BG_VERDICT_RECORDING_H

#include "protocol/run.h"
#include "verdict/model.h"

typedef struct {
    bg_metric metric; /* with one value for each process */
    bg_noise_known inherited;
} bg_recorded;

/* One case, measured in several processes on one card. */
typedef struct {
    const char *card, *date, *commit, *disturbed; /* each optional */
    /* A recording that replaced the others starts a series, which later ones of the same code add
     * to. It has one of these two, or neither if it is from release 1.0. */
    const char *starts, *adds_to;
    bg_controls controls;
    BG_LIST(bg_recorded) metrics;
    bg_work work;
    bg_facts facts;
} bg_recording;
typedef BG_LIST(bg_recording) bg_recordings;

/* NULL when there is none of that name. */
const bg_recorded *bg_recording_find(const bg_recording *recording, const char *metric);

/* The card's newest recording, or else the newest of all. There must be one. */
const bg_recording *bg_recordings_nearest(const bg_recordings *recordings, const char *card);

/* True if any of them gates a metric of that name that the harness added by itself. */
bool bg_recordings_gate_automatic(const bg_recordings *recordings, const char *metric);

#endif
