#include "profile/row.h"

#include "base/number.h"
#include "base/text.h"
#include "profile/quantity.h"

#include <math.h>

static const char *const method_names[] = {
    [BG_GRAPH] = "graph", [BG_STREAM] = "stream", [BG_COLD] = "cold",
    [BG_PHASE] = "phase", [BG_WALL] = "wall",     [BG_COUNTED] = "count"};

/* The values of `depends-on`, from BG_NOISE_DEVICE on. */
static const char *const dependencies[] = {"device", "host"};

const char *bg_method_name(bg_method method) {
    return method_names[method];
}

bg_noise bg_row_noise(const bg_row *row) {
    if (row->noise != BG_NOISE_UNSAID) return row->noise;
    if (row->higher_is_better) return BG_NOISE_HOST;
    const bg_quantity *quantity = row->automatic ? bg_quantity_of(row) : NULL;
    if (quantity && quantity->noise == BG_NOISE_DEVICE) return BG_NOISE_DEVICE;
    if (row->method == BG_COUNTED) return BG_NOISE_EXACT;
    bool on_host = row->method == BG_WALL || row->method == BG_PHASE;
    return on_host ? BG_NOISE_HOST : BG_NOISE_DEVICE;
}

bool bg_row_is_time(const bg_row *row) {
    return row->method != BG_COUNTED && !row->unit && !row->higher_is_better;
}

bg_row *bg_rows_find(const bg_rows *rows, const char *name) {
    BG_EACH (row, *rows)
        if (bg_same(row->name, name)) return row;
    return NULL;
}

bool bg_rows_match(const bg_row *a, const bg_row *b) {
    return a->method == b->method && a->bytes == b->bytes && bg_same(a->unit, b->unit) &&
           a->higher_is_better == b->higher_is_better &&
           (bg_row_noise(a) == BG_NOISE_EXACT) == (bg_row_noise(b) == BG_NOISE_EXACT);
}

const char *bg_row_text(bg_arena *arena, const bg_row *row, double value) {
    if (bg_row_is_time(row)) return bg_copy(arena, bg_time_text(value).text);
    if (bg_same(row->unit, "bytes")) return bg_copy(arena, bg_rate_text(value, "B").text);
    /* Large figures, such as cycles, read better whole than with an exponent. */
    if (bg_row_noise(row) != BG_NOISE_EXACT && value >= 1e5) value = round(value);
    int digits = bg_row_noise(row) == BG_NOISE_EXACT || value >= 1e5 ? 16 : 6;
    return bg_format(arena, "%s%s%s", bg_digits(value, digits).text, row->unit ? " " : "",
                     bg_or_empty(row->unit));
}

const char *bg_row_rates(bg_arena *arena, const bg_row *row, double time_ns) {
    const double amounts[] = {(double)row->bytes, row->flops, row->items};
    static const char *const units[] = {"B/s", "FLOP/s", "items/s"};
    const char *rates = "";
    for (size_t i = 0; i < BG_COUNT(units) && bg_row_is_time(row); i++)
        if (amounts[i] > 0)
            rates = bg_format(arena, "%s%s%s", rates, *rates ? ", " : "",
                              bg_rate_text(amounts[i] / time_ns * 1e9, units[i]).text);
    return rates;
}

int bg_row_digits(const bg_row *row) {
    return bg_row_noise(row) == BG_NOISE_EXACT ? BG_EXACT_DIGITS : 7;
}

static void read_meaning(bg_xml *xml, const bg_element *element, bg_row *row) {
    static const char *const directions[] = {"lower", "higher"};
    row->higher_is_better =
        bg_xml_get(element, "better") &&
        bg_xml_word(xml, element, "better", directions, BG_COUNT(directions)) == 1;
    if (bg_xml_get(element, "depends-on"))
        row->noise =
            (bg_noise)(BG_NOISE_DEVICE + bg_xml_word(xml, element, "depends-on", dependencies,
                                                     BG_COUNT(dependencies)));
    if (bg_xml_get(element, "unit") && !bg_same(bg_xml_get(element, "unit"), "ns"))
        row->unit = bg_xml_name(xml, element, "unit");
    if (row->automatic && bg_same(row->name, BG_CYCLES)) row->unit = BG_CYCLES;
}

bg_row bg_row_read(bg_xml *xml, const bg_element *element) {
    bg_row row = {.name = bg_xml_name(xml, element, "name")};
    row.method =
        (bg_method)bg_xml_word(xml, element, "method", method_names, BG_COUNT(method_names));
    row.gated = bg_xml_flag(xml, element, "gated", true);
    row.automatic = bg_xml_flag(xml, element, "automatic", false);
    read_meaning(xml, element, &row);
    row.bytes = bg_xml_count(xml, element, "bytes");
    row.flops = bg_xml_number(xml, element, "flops");
    row.items = bg_xml_number(xml, element, "items");
    row.values = bg_xml_samples(xml, element, bg_row_noise(&row) == BG_NOISE_EXACT);
    return row;
}

void bg_rows_read(bg_xml *xml, const bg_element *element, bg_rows *rows) {
    bg_row row = bg_row_read(xml, element);
    if (bg_rows_find(rows, row.name)) bg_xml_fail(xml, element, "duplicate metric '%s'", row.name);
    if (rows->count == BG_MAX_ROWS)
        bg_xml_fail(xml, element, "more metrics than the limit of %d", BG_MAX_ROWS);
    *BG_PUSH(xml->arena, *rows) = row;
}

xmlNode *bg_row_write(xmlNode *parent, const bg_row *row) {
    xmlNode *element = bg_xml_add(parent, "metric");
    bg_xml_set(element, "name", row->name);
    bg_xml_set(element, "method", bg_method_name(row->method));
    bg_xml_set(element, "unit", row->unit);
    if (row->higher_is_better) bg_xml_set(element, "better", "higher");
    if (row->noise >= BG_NOISE_DEVICE)
        bg_xml_set(element, "depends-on", dependencies[row->noise - BG_NOISE_DEVICE]);
    bg_xml_set_count(element, "bytes", row->bytes);
    bg_xml_set_number(element, "flops", row->flops);
    bg_xml_set_number(element, "items", row->items);
    if (row->automatic) bg_xml_set(element, "automatic", "true");
    if (!row->gated) bg_xml_set(element, "gated", "false");
    bg_xml_append_numbers(element, &row->values, bg_row_digits(row));
    return element;
}
