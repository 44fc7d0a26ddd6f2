/* Recordings: what a baseline keeps of one case. */
#ifndef BG_VERDICT_RECORDING_H
#define BG_VERDICT_RECORDING_H

#include "profile/run.h"
#include "verdict/model.h"

typedef struct {
    bg_row row; /* with one value for each process */
    bg_noise_known inherited;
} bg_recorded;

/* One case, measured in several processes on one card. */
typedef struct {
    const char *card, *commit, *disturbed; /* each optional */
    const char *date;                      /* a timestamp, or only its day; optional */
    const char *series;                    /* names the recordings that are of one code */
    bool borrows_work;                     /* it has another card's, since it has none of its own */
    bg_case_type type;
    const char *identity; /* optional */
    bg_controls controls;
    BG_LIST(bg_recorded) rows;
    bg_work work;
    bg_facts facts;
} bg_recording;
typedef BG_LIST(bg_recording) bg_recordings;

/* The level that creep is measured from, for one row on one kind of card. It outlasts recordings.
 */
typedef struct {
    const char *row;
    const char *card, *commit, *date; /* where and when it was set; each optional */
    bg_controls controls;             /* of that card */
    double value;
} bg_anchor;
typedef BG_LIST(bg_anchor) bg_anchors;

/* The row's anchor for this card, or else for its kind; NULL if there is neither. */
const bg_anchor *bg_anchor_for(const bg_anchors *anchors, const char *row, const char *card,
                               const bg_controls *controls);

/* NULL when there is none of that name. */
const bg_recorded *bg_recording_find(const bg_recording *recording, const char *row);

/* The card's newest recording, or else the newest of all. There must be one. */
const bg_recording *bg_recordings_nearest(const bg_recordings *recordings, const char *card);

/* True if any of them gates a row of that name that the harness added by itself. */
bool bg_recordings_gate_automatic(const bg_recordings *recordings, const char *row);

#endif
