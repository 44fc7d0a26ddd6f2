/* What results mean for a job. Every exit status and every headline comes from here. */
#ifndef BG_STORE_OUTCOME_H
#define BG_STORE_OUTCOME_H

#include "store/result.h"

/* The outcome that the result's verdict calls for, whatever outcome it holds. */
bg_outcome bg_outcome_of(const bg_result *result, bool strict);

/* True for a test or a compiled kernel that a benchmark of its changed kernels would excuse. */
bool bg_time_may_overrule(const bg_judgement *judgement);

/* True if a second opinion, or a benchmark of its kernels, passed what was slower or unsure. */
bool bg_is_overruled(const bg_result *result);

/* True for a skip that keeps its job from passing: it is unsure, or owed and not measured. */
bool bg_is_open(const bg_result *result);

typedef enum {
    BG_JOB_PASSED,
    BG_JOB_SKIPPED, /* nothing failed, but nothing passed or something is open */
    BG_JOB_FAILED,
    BG_JOB_REFUSED /* bad usage or an unreadable file: there are no results to go by */
} bg_job_status;

/* A result counts with the outcome that it holds. In strict mode, a job that measured nothing, or
 * only what is unsure, has failed, even if each of its skips is excused. */
bg_job_status bg_job_status_of(const bg_results *results, bool strict);

#endif
