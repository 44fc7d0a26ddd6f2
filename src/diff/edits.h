/* What a reviewer must know of the edits to baselines. */
#ifndef BG_DIFF_EDITS_H
#define BG_DIFF_EDITS_H

#include "verdict/judgement.h"

typedef enum {
    BG_EDIT_SLOWDOWN,
    BG_EDIT_LOOSENED, /* a wider limit or budget, fewer gated figures, or a dropped case */
    BG_EDIT_QUARANTINE,
    BG_EDIT_GAIN
} bg_edit_kind;

typedef struct {
    bg_edit_kind kind;
    const char *path, *name;       /* no name: several cases, which the text counts */
    const char *text;              /* "446 us -> 498 us, +11.6% (limit 2%)" */
    const bg_judgement *judgement; /* of the new recording against the old ones; optional */
} bg_edit;
typedef BG_LIST(bg_edit) bg_edits;

/* A row's recorded level from one commit on. */
typedef struct {
    const char *commit, *date;
    double value;
} bg_past_point;
typedef BG_LIST(bg_past_point) bg_past;

#endif
