/* The loop of the methods that are timed by the device's events. Its passes, in order:
 *
 *   priming   one plain pass, so that modules load and libraries allocate
 *   checking  one pass made the way the timed ones are
 *   timing    as the method has it, first to warm up */
#ifndef BG_CUDA_TIMER_H
#define BG_CUDA_TIMER_H

#include "device.h"

/* What a method does at each step of that loop. */
typedef struct bg_timer {
    void (*prepare)(bg_case *c);       /* before the first pass; optional */
    void (*before_events)(bg_case *c); /* queues work just outside each sample; optional */
    void (*begin_check)(bg_case *c);   /* around the checked pass, which they leave queued */
    void (*end_check)(bg_case *c);     /* behind bg_sample_start() */
    void (*begin_timing)(bg_case *c);
    bool (*end_batch)(bg_case *c); /* after `batch` timed passes; false when the loop is over */
} bg_timer;

extern const bg_timer bg_graph_timer, bg_stream_timer, bg_cold_timer;

/* method_stream.c: the steps that the cold method shares. */
void bg_plain_begin_check(bg_case *c);
void bg_plain_end_check(bg_case *c);
void bg_plain_begin_timing(bg_case *c);
bool bg_plain_end_batch(bg_case *c);

/* timer.c: the loop, and the end of its checked pass. */
bool bg_timer_next(bg_case *c);
void bg_timer_end_checked_pass(bg_case *c);

/* sample.c: the passes that make a sample long enough, and at most `most`. */
size_t bg_sample_batch(const bg_case *c, size_t most);

/* sample.c: records the first event; waits for the second and gives the time between them. */
void bg_sample_start(bg_case *c);
double bg_sample_elapsed_ns(bg_case *c);

/* sample.c: around the passes of one sample. The end gives the time of one pass. */
void bg_sample_begin(bg_case *c, bool held);
double bg_sample_end(bg_case *c);

/* sample.c: keeps a sample once the clocks have stopped rising. When there are enough, it reports
 * them and is true. */
bool bg_sample_keep(bg_case *c, double time_ns);

#endif
