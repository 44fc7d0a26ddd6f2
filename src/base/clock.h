/* The host's clocks. */
#ifndef BG_BASE_CLOCK_H
#define BG_BASE_CLOCK_H

#include "base/arena.h"

/* Monotonic time from an arbitrary start. */
double bg_now_ns(void);
double bg_now_s(void);

/* Does nothing for a span that is not positive. */
void bg_sleep_s(double seconds);

/* UTC as 2026-01-31T09:30:00.000000Z, which sorts as text. */
char *bg_timestamp(bg_arena *arena);

#endif
