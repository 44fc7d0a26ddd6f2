#include "profile/controls.h"

#include "base/median.h"
#include "base/number.h"
#include "base/text.h"

#include <math.h>

const char *const bg_control_names[BG_CONTROL_COUNT] = {"memory-add", "memory-read",
                                                        "memory-scatter", "memory-latency"};

/* Two kinds are at least 2% apart, and cards of one kind mostly within 0.85%. Their latency can be
 * 1.7% apart, but so can a kernel that it bounds, which a tight limit would then fail. */
static const double SAME_KIND = 1.014;

bool bg_controls_are_known(const bg_controls *controls) {
    for (size_t i = 0; i < BG_CONTROL_COUNT; i++)
        if (controls->ns[i] <= 0) return false;
    return true;
}

bool bg_controls_match(const bg_controls *a, const bg_controls *b) {
    for (size_t i = 0; i < BG_CONTROL_COUNT; i++)
        if (fmax(a->ns[i], b->ns[i]) > SAME_KIND * fmin(a->ns[i], b->ns[i])) return false;
    return bg_controls_are_known(a);
}

bg_controls bg_controls_read(bg_xml *xml, const bg_element *parent) {
    bg_controls controls = {0};
    for (const bg_element *e = parent->first; e && !xml->failed; e = e->next) {
        int which =
            bg_word_index(bg_xml_get(e, "name"), bg_control_names, BG_COUNT(bg_control_names));
        if (!bg_xml_is(e, "control") || which < 0) continue;
        bg_numbers samples = bg_xml_samples(xml, e, false);
        if (!xml->failed) controls.ns[which] = bg_median(samples.items, samples.count);
    }
    return controls;
}

void bg_controls_write(xmlNode *parent, const bg_controls *controls) {
    for (size_t i = 0; i < BG_CONTROL_COUNT; i++)
        if (controls->ns[i] > 0)
            bg_xml_set(bg_xml_add_text(parent, "control", bg_digits(controls->ns[i], 7).text),
                       "name", bg_control_names[i]);
}
