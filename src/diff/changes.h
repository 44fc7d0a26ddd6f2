/* What the difference between two baselines means for the gate. */
#ifndef BG_DIFF_CHANGES_H
#define BG_DIFF_CHANGES_H

#include "store/baseline.h"

/* One side of a change. Limits are fractions. */
typedef struct {
    bool is_recorded; /* if not, the rest is zero */
    double value, tolerance, limit, other_card_limit;
    double anchor, budget; /* the first is 0 if there is none */
    bg_case_type type;
    const char *quarantine, *disturbed, *also_gated;
    bg_trace trace;
    bg_row row;
    bg_strings cards;
} bg_recorded_summary;

typedef struct {
    const char *path, *name, *row; /* no row: an entry with no recordings was dropped */
    const char *was;               /* its old name, if it was renamed */
    bool was_there, is_kept;       /* each side has recordings of the case */
    bool has_new_code;             /* those of the new side are of another series */
    bg_recorded_summary before, after;
    /* With the first row of a case that both sides have: the worst of the new recordings, judged
     * against the old ones. Otherwise NULL. */
    const bg_judgement *judgement;
} bg_change;
typedef BG_LIST(bg_change) bg_changes;

/* Appends one for each row that the case has on either side, changed or not. */
void bg_changes_of_case(bg_arena *arena, const bg_baseline *before, const bg_baseline *after,
                        const char *name, bg_changes *changes);

/* Appends those that differ between two files, of which either may be absent. */
bool bg_changes_of_file(bg_arena *arena, const char *old_path, const char *new_path,
                        bg_changes *changes, bg_error *err);

/* The same between two files, or two folders of them, which must be there. */
bool bg_changes_between(bg_arena *arena, const char *old_path, const char *new_path,
                        bg_changes *changes, bg_error *err);

#endif
