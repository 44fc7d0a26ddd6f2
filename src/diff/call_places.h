/* The places from which the host calls CUDA, each beside its older self. */
#ifndef BG_DIFF_CALL_PLACES_H
#define BG_DIFF_CALL_PLACES_H

#include "verdict/judgement.h"

/* The calls from one place in this run, with what the baseline has of them. */
typedef struct {
    const bg_host_call *call;
    double before, after, idle_ns;
    bool is_paired;
    bool is_unsure; /* its function made such calls before, but from which lines is not known */
} bg_place;
typedef BG_LIST(bg_place) bg_places;

typedef double bg_measure_fn(const bg_host_call *call);

/* The measure of steady calls. */
double bg_call_count(const bg_host_call *call);

/* The places of one kind, or with BG_CALL_KINDS of all, where the measure rose; the most first. */
bg_places bg_places_risen(bg_arena *arena, const bg_judgement *judgement, bg_call_kind kind,
                          bg_measure_fn *measure);

#endif
