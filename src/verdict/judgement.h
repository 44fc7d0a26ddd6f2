/* A judgement: all that the judge has to say on one case. */
#ifndef BG_VERDICT_JUDGEMENT_H
#define BG_VERDICT_JUDGEMENT_H

#include "profile/run.h"
#include "verdict/recording.h"

/* From best to worst: a case takes the worst verdict of its rows. */
typedef enum {
    BG_PASS,
    BG_FASTER,
    BG_UNSURE,  /* past its tolerance, but inside a limit that is wide for want of knowledge */
    BG_PARTIAL, /* what was measured passes, but the baseline gates more, which was not traced */
    BG_UNSUPPORTED,
    BG_NO_DEVICE,
    BG_REMOVED, /* the baseline, or the old build, has the case and the suite does not */
    BG_DISTURBED,
    BG_NO_BASELINE,
    BG_SLOWER,
    BG_ERROR,
    BG_WRONG
} bg_verdict;

/* One row's part in a judgement. Values are in the row's unit. */
typedef struct {
    bg_row row;          /* with one value for each process; `gated` says whether it counted */
    bool to_be_gated;    /* a new recording would gate it */
    bool is_understated; /* records were lost, so the true figure is at least this */
    double measured;
    /* The rest is set only if it was judged. One that is not gated is judged only if it is watched,
     * and kept as judged only if it has changed. */
    bool is_judged;
    double reference; /* may be 0 for a count */
    bg_numbers baseline_values;
    bg_verdict verdict;      /* pass, faster, unsure or slower */
    double limit, tolerance; /* fractions by which it may rise; or fall, if higher is better */
    bg_basis basis;
    bool is_of_host;      /* it was judged as the host's time is */
    bool is_intermittent; /* it is past its limit by slow runs that keep coming */
    const char *tolerance_source;
    bg_anchor anchor; /* the one that it was held to; its value is 0 if there was none */
    double budget;    /* the fraction by which it may lie above that */
    bool has_crept;   /* it is slower only by being past that budget */
} bg_judged_row;

typedef struct {
    const char *name, *before, *after; /* either value may be NULL */
} bg_fact_change;

typedef enum { BG_WORK_UNKNOWN, BG_WORK_SAME, BG_WORK_CHANGED } bg_work_status;

/* Every text is optional. */
typedef struct {
    bg_verdict verdict;
    const char *message;
    const char *quarantine; /* why its speed does not block */
    bool is_excused;        /* if it is a skip, strict mode lets it be */
    bool is_doubtful; /* unsure, or slower in a time that the machine or the tools may explain */
    bool wants_more;  /* observations; until then, the rest is what those so far say */
    bool wants_pause; /* before the next one, so that a slow host may recover */
    bool wants_work;  /* one more process that only traces, if the program has such */

    const char *series; /* that of the reference which it was judged against */
    bg_case_type type;
    const char *identity;
    const char *renamed_from; /* the name that its reference has, if that is another */
    const char *model, *card;
    bg_controls controls;
    bg_card_match card_match;
    const char *disturbed; /* the cause, if disturbed runs were counted on request */
    const char *untraced;  /* why the work was not traced, where it should have been */
    const char *output;    /* of the process that failed */

    BG_LIST(bg_judged_row) rows; /* none unless the case was measured */
    bg_facts facts;
    BG_LIST(bg_fact_change) changes;
    bg_work work, baseline_work;
    bg_work_status work_status;
} bg_judgement;

const char *bg_verdict_name(bg_verdict verdict);
extern const char *const bg_verdict_names[BG_WRONG + 1];

/* NULL when there is none. The leading row is the gated one that decided the verdict. */
bg_judged_row *bg_judgement_row(const bg_judgement *judgement, const char *name);
const bg_judged_row *bg_judgement_leading(const bg_judgement *judgement);

/* How many processes the figures rest on. */
size_t bg_judgement_runs(const bg_judgement *judgement);

/* For a judged row: its change as a fraction, which is infinite for a rise from 0. */
double bg_row_change(const bg_judged_row *result);

/* Gives the judgement a verdict and message, unless it has one that is as bad. */
void bg_judgement_worsen(bg_judgement *judgement, bg_verdict verdict, const char *message);

/* True if `second`, a comparison of two builds, measured and passed all that `first` did not. */
bool bg_judgement_overrules(const bg_judgement *second, const bg_judgement *first);

#endif
