/* The one loop: observe, judge, and observe again for as long as the command's course asks. */
#ifndef BG_GATE_LOOP_H
#define BG_GATE_LOOP_H

#include "gate/gate.h"

/* A case on its way through the loop. */
typedef struct {
    bg_trial now, old; /* a build that lacks the case has a trial with no name */
    bg_look look;      /* the last one, until a step sets the next */
    bool is_done;
    bool is_recorded;   /* upkeep will take it, and so no shared look will do */
    bool may_wait;      /* it goes round with all such cases, after the others */
    bool pauses;        /* before the next look, so that a slow host may recover */
    bool cannot_turn;   /* the two builds cannot take turns on it */
    const char *mishap; /* what went wrong in a shared look that did not stand */
    double start_s;     /* of its first fresh process */
} bg_pending;

/* Where results go, each as soon as it is final. False stops the loop; the sink keeps the cause. */
typedef struct {
    bool (*take)(void *context, const bg_result *result);
    void *context;
} bg_sink;

/* A sink that appends to `results`. */
bg_sink bg_sink_into(bg_gate *gate, bg_results *results);

/* `to_come` are the cases of later groups. */
typedef void bg_round_fn(size_t round, size_t rounds, size_t cases, size_t to_come);

/* What a command makes of the loop. */
typedef struct {
    bg_program *old; /* in a comparison, the other build */
    bg_look first;   /* the look that each case starts with */
    size_t group;    /* so many cases go round together */
    bool records;    /* the runs are for a recording */
    /* Judges what has been seen, into `arena`. Its `wants_` fields decide what comes next. False if
     * a baseline cannot be read. */
    bool (*judge)(bg_gate *gate, bg_arena *arena, bg_pending *pending, bg_judgement *judgement,
                  bg_error *err);
    /* Optional: after a shared look, true if it stands. If not, it is repeated if `pending` is left
     * as it is, so this must in the end drop the observations and ask for a fresh one. */
    bool (*weigh)(const bg_gate *gate, const bg_judgement *judgement, bg_pending *pending);
    void (*finish)(const bg_gate *gate, bg_result *result); /* optional */
    bg_round_fn *on_round;                                  /* optional */
    bg_round_fn *on_late_round; /* optional: for the cases that waited */
} bg_course;

/* The usual group: a kind that gives many cases from one process has them all go round together. */
size_t bg_usual_group(const bg_gate *gate);

/* Takes the cases through the course. If the course records, an interrupt ends it early: the cases
 * that have enough runs then go to the sink, and the signal arrives when the gate's arena is freed.
 */
bool bg_gate_run(bg_gate *gate, const bg_course *course, bg_pending *cases, size_t count,
                 bg_sink sink, bg_error *err);

/* The same for the selected cases, in the gate's program alone. */
bool bg_gate_run_selected(bg_gate *gate, const bg_course *course, bg_sink sink, bg_error *err);

#endif
