/* A metric: a named series of numbers. Runs, baselines and results all hold them. */
#ifndef BG_PROTOCOL_METRIC_H
#define BG_PROTOCOL_METRIC_H

#include "base/xml_read.h"
#include "base/xml_write.h"

#include <benchgate/types.h>

/* The method of a number that was counted and not timed. Cases cannot be registered with it, so it
 * is not among the public ones. */
#define BG_COUNTED ((bg_method)(BG_WALL + 1))

enum { BG_MAX_METRICS = 100 };

/* The metrics that the harness and the tracer add by themselves. */
#define BG_BUSY "busy"               /* the union of the kernels' and copies' spans */
#define BG_CYCLES "cycles"           /* of an SM, in one pass */
#define BG_PEAK_MEMORY "peak-memory" /* a count of bytes */
#define BG_ENQUEUE "enqueue"         /* the host's time to queue one pass */

/* What makes a metric differ between two processes of the same code. */
typedef enum { BG_NOISE_UNSAID, BG_NOISE_EXACT, BG_NOISE_DEVICE, BG_NOISE_HOST } bg_noise;

typedef struct {
    const char *name;
    bg_method method;
    /* An automatic metric is gated once a baseline has it. On such a metric, this says only whether
     * a new recording should gate it. */
    bool gated;
    bool automatic;
    bool higher_is_better;
    const char *unit;    /* NULL for a time, in nanoseconds, and for a plain number */
    bg_noise noise;      /* where the method does not tell; read it with bg_metric_noise() */
    uint64_t bytes;      /* moved per call, or 0 */
    double flops, items; /* per call, or 0 */
    bg_numbers values;   /* in a run, its samples; elsewhere, one for each process */
} bg_metric;
typedef BG_LIST(bg_metric) bg_metrics;

const char *bg_method_name(bg_method method);

/* Never BG_NOISE_UNSAID. Only an exact metric may have the value 0. */
bg_noise bg_metric_noise(const bg_metric *metric);

/* True if the values are nanoseconds. */
bool bg_metric_is_time(const bg_metric *metric);

/* NULL when there is none of that name. */
bg_metric *bg_metrics_find(const bg_metrics *metrics, const char *name);

/* True if the two measured the same thing in the same way, so that they can be compared. */
bool bg_metrics_match(const bg_metric *a, const bg_metric *b);

/* A value with its unit: "70.11 us", "37.5 MB", "282300 cycles". */
const char *bg_metric_text(bg_arena *arena, const bg_metric *metric, double value);

/* Its rates at `time_ns` per call, such as "2.871 TB/s, 239 Gitems/s"; empty if it has none. */
const char *bg_metric_rates(bg_arena *arena, const bg_metric *metric, double time_ns);

/* The significant digits with which its values are stored. Counts lose none. */
int bg_metric_digits(const bg_metric *metric);

bg_metric bg_metric_read(bg_xml *xml, const bg_element *element);

/* Appends the metric, and fails if `metrics` has its name or BG_MAX_METRICS others. */
void bg_metrics_read(bg_xml *xml, const bg_element *element, bg_metrics *metrics);

/* Adds a <metric> and returns it. */
xmlNode *bg_metric_write(xmlNode *parent, const bg_metric *metric);

#endif
