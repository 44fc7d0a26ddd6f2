/* Gathering what recordings hold on one row, and choosing how that row is to be judged. */
#ifndef BG_VERDICT_EVIDENCE_H
#define BG_VERDICT_EVIDENCE_H

#include "verdict/policy.h"
#include "verdict/recording.h"

/* The machine under test. For a row of the host, a card behind another CPU is another one. */
typedef struct {
    const char *card, *cpu;
    bg_controls controls;
    bool is_busy; /* other programs took its cores */
} bg_machine;

bg_machine bg_machine_of(const char *card, const bg_facts *facts, const bg_controls *controls);
bg_card_match bg_machine_match(const bg_recordings *recordings, const bg_machine *machine);

/* All that the recordings say of one row. */
typedef struct {
    bg_noise noise;
    bg_tolerance_setting tolerance; /* with its source named, also if it is the default */
    bool is_gated;                  /* by any of them */
    bg_numbers values;    /* the nearest cards', or else all; none if it is not recorded */
    bg_evidence evidence; /* unless the row is exact */
    /* For the caller to add. */
    double least_limit; /* as a cost */
    bool is_innocent;   /* its work is a baseline's, or that varied too, as with an autotuner */
    bool is_saved;      /* the runs are from another tool's files */
} bg_recorded_row;

/* For the recordings' rows that match `row`. The recordings decide what kind of noise it has,
 * so that a change cannot earn itself a wide limit. */
bg_recorded_row bg_recorded_row_of(bg_arena *arena, const bg_recordings *recordings,
                                   const bg_row *row, const bg_machine *machine,
                                   const bg_policy *policy);

/* Another tool's back-to-back launches of a short kernel time the host that launches them. */
bool bg_is_launch_bound(const bg_recording *recording, const bg_row *row);

/* Between a row's values and fractions, and costs, of which more is always worse. */
bg_numbers bg_costs_of(bg_arena *arena, const bg_row *row, bg_numbers values);
double bg_value_of_cost(const bg_row *row, double cost);
double bg_fraction_of_cost(const bg_row *row, double cost);
double bg_cost_of_fraction(const bg_row *row, double fraction);

#endif
