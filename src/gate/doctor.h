/* Whether a machine is fit to gate on. It only looks, and changes no setting. */
#ifndef BG_GATE_DOCTOR_H
#define BG_GATE_DOCTOR_H

#include "base/arena.h"
#include "base/error.h"

typedef enum { BG_FINE, BG_ADVISED, BG_UNFIT } bg_weight;

typedef struct {
    bg_weight weight;
    const char *text; /* what was seen, and what to change */
} bg_finding;
typedef BG_LIST(bg_finding) bg_findings;

/* Returns whether a card is visible. */
bool bg_examine_machine(bg_arena *arena, bg_findings *findings);

/* doctor_kind.c: whether the card that suites use is of a kind that the folder of `baselines` has.
 * `judge` is how to call this program. False if a baseline cannot be read. */
bool bg_examine_kind(bg_arena *arena, const char *baselines, const char *judge,
                     bg_findings *findings, bg_error *err);

#endif
