/* What every report prints: findings, each a cause with its sites and the cases that it touches. */
#ifndef BG_REPORT_FINDINGS_H
#define BG_REPORT_FINDINGS_H

#include "diff/causes.h"
#include "store/result_set.h"

/* In the order in which a reviewer meets them. */
typedef enum {
    BG_FAILURES,
    BG_UNSURE_CASES,
    BG_ACCEPTED, /* these three hold the edits to baselines since a revision */
    BG_LOOSENED,
    BG_QUARANTINED,
    BG_GAINS,
    BG_OVERRULED,
    BG_NOT_COMPARED, /* new, removed, or not what was recorded */
    BG_CHANGED_WORK,
    BG_CHANGED_FIGURES, /* a count or a watched figure */
    BG_NOT_BLOCKING,    /* skipped, quarantined or renamed, or with a message */
    BG_UNCHANGED,
    BG_SECTION_COUNT
} bg_section;
extern const char *const bg_section_titles[BG_SECTION_COUNT];

bg_section bg_section_of(const bg_result *result);

/* A case that a finding touches: one of the two is set. */
typedef struct {
    const bg_result *result;
    const bg_edit *edit;
} bg_member;

/* Never NULL: an edit may have an empty one. */
const bg_judgement *bg_member_judgement(const bg_member *member);

typedef struct {
    bg_section section;
    BG_LIST(bg_member) members; /* those whose likeliest cause is the same, worst first */
    /* That cause, and then the others of its members, each once with the sites of all. If there are
     * several members, each text ends with how many have it. */
    bg_causes causes;
} bg_finding;
typedef BG_LIST(bg_finding) bg_findings;

/* By section, and then worst first. What is unchanged has none. */
bg_findings bg_findings_of(bg_arena *arena, const bg_result_set *set);

/* finding_text.c: whole lines, of which the first sums it up. */
const char *bg_finding_text(bg_arena *arena, const bg_finding *finding);

#endif
