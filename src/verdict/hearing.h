/* What the files behind against.h share while they judge one case. */
#ifndef BG_VERDICT_HEARING_H
#define BG_VERDICT_HEARING_H

#include "verdict/judge.h"
#include "verdict/row_verdict.h"

typedef struct {
    bg_arena *arena;
    const bg_observations *observations;
    const bg_reference *reference;
    const bg_policy *policy;
    const char *side; /* what messages call the recordings */
    bg_judgement *seen;
    bg_machine machine;
    const char *ungated; /* the figures that the recordings lack, with commas between; or NULL */

    bool has_tight_time; /* an elapsed time is the device's own */
    double own_limit;    /* the tightest on any time of the device; or 0 */
    bool has_gained;     /* one of those that spans the whole case is faster */

    bool is_beyond_doubt; /* something is amiss that another machine would not explain */
    bool is_elsewhere;    /* a row failed on a machine that was not recorded */
    bool card_failed;     /* a row failed that is not the host's */
    bool host_explains;   /* all that failed could be a slow spell of the host */
    bool host_is_unclear; /* a row of the host wants more runs */
    bool work_is_unclear; /* a row that is derived from the work does */
    bool has_failed;      /* for certain, by another row */
} bg_hearing;

/* What `recordings` hold on the row, for this hearing. */
bg_recorded_row bg_hearing_recall(const bg_hearing *h, const bg_recordings *recordings,
                                  const bg_row *row, const bg_policy *policy);

/* Makes a judged row that is gated part of the case's verdict. */
void bg_hearing_count(bg_hearing *h, const bg_recorded_row *recorded, const bg_judged_row *result,
                      bool is_settled);

void bg_hearing_lacks(bg_hearing *h, bg_verdict verdict, const char *message);
void bg_hearing_note_ungated(bg_hearing *h, const char *name);

/* True if a setting asks for that quantity to be gated. */
bool bg_hearing_asks(const bg_hearing *h, const char *name);

/* against_work.c: adds the rows that are derived from the work, after the measured ones. */
void bg_judge_work(bg_hearing *h);

#endif
