/* What recording a judged case would gain, and what it would lose. */
#ifndef BG_VERDICT_UPKEEP_H
#define BG_VERDICT_UPKEEP_H

#include "verdict/judgement.h"
#include "verdict/policy.h"

/* Limits that noise sets differ by this factor between two recordings of one code. */
#define BG_WIDER 1.1

/* Whether it is the recorded work, calls included, whatever tools made it. */
bg_work_status bg_work_since(const bg_recordings *recordings, const bg_judgement *seen);

/* True if the recording is of the card, and of the host, that the case was seen on. */
bool bg_is_recorded_on(const bg_recording *recording, const bg_judgement *seen);

/* True if the recordings lack something that it shows: a gain, changed work, this card, its tools
 * or a figure. There need be no recording. */
bool bg_is_news(const bg_judgement *seen, const bg_recordings *recordings);

/* True if it needs no decision: a pass, a gain or a new case, and under no quarantine. */
bool bg_is_routine(const bg_judgement *seen, const bg_recordings *recordings);

/* Both of those, unless all that is new is one more card of a kind that has several. */
bool bg_upkeep_wants(const bg_judgement *seen, const bg_recordings *recordings);

/* The name of what the recordings gate and `next` would not, or NULL. The case's own figures count
 * only `with_own`, and not where another has taken their place. */
const char *bg_lost_gate(const bg_recordings *recordings, const bg_recording *next,
                         const bg_judgement *seen, bool with_own);

/* The name of a row whose limit would be wider `after`, or NULL: on a recorded card, or on other
 * cards by more than the added card's being another one explains. */
const char *bg_widened_row(bg_arena *arena, const bg_recordings *before, const bg_recordings *after,
                           const bg_policy *policy);

#endif
