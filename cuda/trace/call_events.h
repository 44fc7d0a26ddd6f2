/* What the collector does as a call that it follows begins and ends. */
#ifndef BG_TRACE_CALL_EVENTS_H
#define BG_TRACE_CALL_EVENTS_H

#include "calls.h"
#include "collector.h"

typedef struct {
    const bg_listener *listener;
    _Atomic unsigned reasons; /* for which calls are heard now */

    /* Behind the collector's lock. */
    bg_machine_code machine_code;
    const char *hidden_work; /* why the record of a graph may be short, or NULL */
} bg_following;

/* Has JAX's waits and copies heard too, if JAX has started. Hold no lock. */
void bg_hear_jax(bg_following *with);

void bg_on_call(bg_following *with, const bg_api *api, const CUpti_CallbackData *call);

#endif
