#include "protocol/metric.h"

#include "base/number.h"
#include "base/text.h"

#include <math.h>

static const char *const method_names[] = {
    [BG_GRAPH] = "graph", [BG_STREAM] = "stream", [BG_COLD] = "cold",
    [BG_PHASE] = "phase", [BG_WALL] = "wall",     [BG_COUNTED] = "count"};

/* The values of `depends-on`, from BG_NOISE_DEVICE on. */
static const char *const dependencies[] = {"device", "host"};

const char *bg_method_name(bg_method method) {
    return method_names[method];
}

static bool is_automatic(const bg_metric *metric, const char *name) {
    return metric->automatic && bg_same(metric->name, name);
}

bg_noise bg_metric_noise(const bg_metric *metric) {
    if (metric->noise != BG_NOISE_UNSAID) return metric->noise;
    if (metric->higher_is_better) return BG_NOISE_HOST;
    if (is_automatic(metric, BG_BUSY) || is_automatic(metric, BG_CYCLES)) return BG_NOISE_DEVICE;
    if (metric->method == BG_COUNTED) return BG_NOISE_EXACT;
    bool on_host = metric->method == BG_WALL || metric->method == BG_PHASE;
    return on_host ? BG_NOISE_HOST : BG_NOISE_DEVICE;
}

bool bg_metric_is_time(const bg_metric *metric) {
    return metric->method != BG_COUNTED && !metric->unit && !metric->higher_is_better;
}

bg_metric *bg_metrics_find(const bg_metrics *metrics, const char *name) {
    BG_EACH (metric, *metrics)
        if (bg_same(metric->name, name)) return metric;
    return NULL;
}

bool bg_metrics_match(const bg_metric *a, const bg_metric *b) {
    return a->method == b->method && a->bytes == b->bytes && bg_same(a->unit, b->unit) &&
           a->higher_is_better == b->higher_is_better &&
           (bg_metric_noise(a) == BG_NOISE_EXACT) == (bg_metric_noise(b) == BG_NOISE_EXACT);
}

const char *bg_metric_text(bg_arena *arena, const bg_metric *metric, double value) {
    if (bg_metric_is_time(metric)) return bg_copy(arena, bg_time_text(value).text);
    if (bg_same(metric->unit, "bytes")) return bg_copy(arena, bg_rate_text(value, "B").text);
    /* Large figures, such as cycles, read better whole than with an exponent. */
    if (bg_metric_noise(metric) != BG_NOISE_EXACT && value >= 1e5) value = round(value);
    int digits = bg_metric_noise(metric) == BG_NOISE_EXACT || value >= 1e5 ? 16 : 6;
    return bg_format(arena, "%s%s%s", bg_digits(value, digits).text, metric->unit ? " " : "",
                     bg_or_empty(metric->unit));
}

const char *bg_metric_rates(bg_arena *arena, const bg_metric *metric, double time_ns) {
    const double amounts[] = {(double)metric->bytes, metric->flops, metric->items};
    static const char *const units[] = {"B/s", "FLOP/s", "items/s"};
    const char *rates = "";
    for (size_t i = 0; i < BG_COUNT(units) && bg_metric_is_time(metric); i++)
        if (amounts[i] > 0)
            rates = bg_format(arena, "%s%s%s", rates, *rates ? ", " : "",
                              bg_rate_text(amounts[i] / time_ns * 1e9, units[i]).text);
    return rates;
}

int bg_metric_digits(const bg_metric *metric) {
    return bg_metric_noise(metric) == BG_NOISE_EXACT ? BG_EXACT_DIGITS : 7;
}

static void read_meaning(bg_xml *xml, const bg_element *element, bg_metric *metric) {
    static const char *const directions[] = {"lower", "higher"};
    metric->higher_is_better =
        bg_xml_get(element, "better") &&
        bg_xml_word(xml, element, "better", directions, BG_COUNT(directions)) == 1;
    if (bg_xml_get(element, "depends-on"))
        metric->noise =
            (bg_noise)(BG_NOISE_DEVICE + bg_xml_word(xml, element, "depends-on", dependencies,
                                                     BG_COUNT(dependencies)));
    if (bg_xml_get(element, "unit") && !bg_same(bg_xml_get(element, "unit"), "ns"))
        metric->unit = bg_xml_name(xml, element, "unit");
    if (is_automatic(metric, BG_CYCLES)) metric->unit = BG_CYCLES;
}

bg_metric bg_metric_read(bg_xml *xml, const bg_element *element) {
    bg_metric metric = {.name = bg_xml_name(xml, element, "name")};
    metric.method =
        (bg_method)bg_xml_word(xml, element, "method", method_names, BG_COUNT(method_names));
    metric.gated = bg_xml_flag(xml, element, "gated", true);
    metric.automatic = bg_xml_flag(xml, element, "automatic", false);
    read_meaning(xml, element, &metric);
    metric.bytes = bg_xml_count(xml, element, "bytes");
    metric.flops = bg_xml_number(xml, element, "flops");
    metric.items = bg_xml_number(xml, element, "items");
    metric.values = bg_xml_samples(xml, element, bg_metric_noise(&metric) == BG_NOISE_EXACT);
    return metric;
}

void bg_metrics_read(bg_xml *xml, const bg_element *element, bg_metrics *metrics) {
    bg_metric metric = bg_metric_read(xml, element);
    if (bg_metrics_find(metrics, metric.name))
        bg_xml_fail(xml, element, "duplicate metric '%s'", metric.name);
    if (metrics->count == BG_MAX_METRICS)
        bg_xml_fail(xml, element, "more metrics than the limit of %d", BG_MAX_METRICS);
    *BG_PUSH(xml->arena, *metrics) = metric;
}

xmlNode *bg_metric_write(xmlNode *parent, const bg_metric *metric) {
    xmlNode *element = bg_xml_add(parent, "metric");
    bg_xml_set(element, "name", metric->name);
    bg_xml_set(element, "method", bg_method_name(metric->method));
    bg_xml_set(element, "unit", metric->unit);
    if (metric->higher_is_better) bg_xml_set(element, "better", "higher");
    if (metric->noise >= BG_NOISE_DEVICE)
        bg_xml_set(element, "depends-on", dependencies[metric->noise - BG_NOISE_DEVICE]);
    bg_xml_set_count(element, "bytes", metric->bytes);
    bg_xml_set_number(element, "flops", metric->flops);
    bg_xml_set_number(element, "items", metric->items);
    if (metric->automatic) bg_xml_set(element, "automatic", "true");
    if (!metric->gated) bg_xml_set(element, "gated", "false");
    bg_xml_append_numbers(element, &metric->values, bg_metric_digits(metric));
    return element;
}
