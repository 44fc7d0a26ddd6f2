/* A metric: a named series of times. Runs, baselines and results all hold them. */
#ifndef BG_PROTOCOL_METRIC_H
#define BG_PROTOCOL_METRIC_H

#include "base/xml_read.h"
#include "base/xml_write.h"

#include <benchgate/types.h>

typedef struct {
    const char *name;
    bg_method method;
    bool gated;
    uint64_t bytes;      /* moved per call, or 0 */
    double flops, items; /* per call, or 0 */
    bg_numbers times_ns; /* in a run, its samples; elsewhere, one median per process */
} bg_metric;
typedef BG_LIST(bg_metric) bg_metrics;

const char *bg_method_name(bg_method method);

/* NULL when there is none of that name. */
bg_metric *bg_metrics_find(const bg_metrics *metrics, const char *name);

/* True if the two timed the same work in the same way, so that their times can be compared. */
bool bg_metrics_match(const bg_metric *a, const bg_metric *b);

/* Its rates at `time_ns` per call, such as "2.871 TB/s, 239 Gitems/s"; may be empty. */
const char *bg_metric_rates(bg_arena *arena, const bg_metric *metric, double time_ns);

bg_metric bg_metric_read(bg_xml *xml, const bg_element *element);

/* Appends the metric, and fails if `metrics` has its name or 100 others. */
void bg_metrics_read(bg_xml *xml, const bg_element *element, bg_metrics *metrics);

/* Adds a <metric> and returns it. */
xmlNode *bg_metric_write(xmlNode *parent, const bg_metric *metric);

#endif
