#include "protocol/metric.h"

#include "base/number.h"
#include "base/text.h"

enum { MAX_METRICS = 100 };

static const char *const method_names[] = {[BG_GRAPH] = "graph",
                                           [BG_STREAM] = "stream",
                                           [BG_COLD] = "cold",
                                           [BG_PHASE] = "phase",
                                           [BG_WALL] = "wall"};

const char *bg_method_name(bg_method method) {
    return method_names[method];
}

bg_metric *bg_metrics_find(const bg_metrics *metrics, const char *name) {
    BG_EACH (metric, *metrics)
        if (bg_same(metric->name, name)) return metric;
    return NULL;
}

bool bg_metrics_match(const bg_metric *a, const bg_metric *b) {
    return a->method == b->method && a->bytes == b->bytes;
}

const char *bg_metric_rates(bg_arena *arena, const bg_metric *metric, double time_ns) {
    const double amounts[] = {(double)metric->bytes, metric->flops, metric->items};
    static const char *const units[] = {"B/s", "FLOP/s", "items/s"};
    const char *rates = "";
    for (size_t i = 0; i < BG_COUNT(units); i++)
        if (amounts[i] > 0)
            rates = bg_format(arena, "%s%s%s", rates, *rates ? ", " : "",
                              bg_rate_text(amounts[i] / time_ns * 1e9, units[i]).text);
    return rates;
}

bg_metric bg_metric_read(bg_xml *xml, const bg_element *element) {
    bg_metric metric = {.name = bg_xml_name(xml, element, "name")};
    metric.method =
        (bg_method)bg_xml_word(xml, element, "method", method_names, BG_COUNT(method_names));
    metric.gated = bg_xml_flag(xml, element, "gated", true);
    metric.bytes = bg_xml_count(xml, element, "bytes");
    metric.flops = bg_xml_number(xml, element, "flops");
    metric.items = bg_xml_number(xml, element, "items");
    metric.times_ns = bg_xml_times(xml, element);
    return metric;
}

void bg_metrics_read(bg_xml *xml, const bg_element *element, bg_metrics *metrics) {
    bg_metric metric = bg_metric_read(xml, element);
    if (bg_metrics_find(metrics, metric.name))
        bg_xml_fail(xml, element, "duplicate metric '%s'", metric.name);
    if (metrics->count == MAX_METRICS)
        bg_xml_fail(xml, element, "more metrics than the limit of %d", MAX_METRICS);
    *BG_PUSH(xml->arena, *metrics) = metric;
}

xmlNode *bg_metric_write(xmlNode *parent, const bg_metric *metric) {
    xmlNode *element = bg_xml_add(parent, "metric");
    bg_xml_set(element, "name", metric->name);
    bg_xml_set(element, "method", bg_method_name(metric->method));
    bg_xml_set_count(element, "bytes", metric->bytes);
    bg_xml_set_number(element, "flops", metric->flops);
    bg_xml_set_number(element, "items", metric->items);
    if (!metric->gated) bg_xml_set(element, "gated", "false");
    bg_xml_append_times(element, &metric->times_ns);
    return element;
}
