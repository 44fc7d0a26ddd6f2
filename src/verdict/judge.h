/* The judge: a pure function of a case's observations, what they are set against, and the policy.
 * Checking, comparing, recording and the calibration all ask it. */
#ifndef BG_VERDICT_JUDGE_H
#define BG_VERDICT_JUDGE_H

#include "profile/observation.h"
#include "verdict/judgement.h"
#include "verdict/policy.h"
#include "verdict/recording.h"

/* What observations are set against. */
typedef struct {
    bg_recordings recordings; /* all of one code */
    const char *series;       /* a name for them, which each refresh changes; optional */
    const char *absent;       /* if there are none, why */
    bool is_known;            /* the case has been recorded, even if none of that can be used */
    const char *renamed_from; /* the name that they are kept under, if it is not the case's */
    bg_anchors anchors;
    bool has_suite; /* the suite has a baseline on this device, with or without this case */
    /* For a test: the functions in which any test of the baseline synchronises; sorted. */
    bg_strings synchronising;
    /* In a comparison, in place of the above: the other build's observations, in step with this
     * one's. There are none if it lacks the case. */
    bool is_build;
    bg_observations other;
} bg_reference;

/* The messages by which reports know two kinds of test that are no news. */
#define BG_NO_WORK "the project's source does nothing on the GPU in this test"
#define BG_TEST_CHANGED "not compared: the test's own source or parameters changed"

/* Needs at least one observation. The judgement points into all three arguments and `arena`. */
bg_judgement bg_judge(bg_arena *arena, const bg_observations *observations,
                      const bg_reference *reference, const bg_policy *policy);

/* The same with no verdict on speed: a pass with its figures, if the case was measured. Of the
 * reference, it asks only whether the case is known. */
bg_judgement bg_judge_alone(bg_arena *arena, const bg_observations *observations,
                            const bg_reference *reference, const bg_policy *policy);

#endif
