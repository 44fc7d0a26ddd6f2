/* A case as a card's file spells it, before anything moves into a base. */
#include "base/number.h"
#include "store/baseline_parts.h"

static void set_percent(xmlNode *element, const char *attribute, double fraction) {
    /* Less than this is rounding, or has faded away. */
    if (fraction >= 1e-4) bg_xml_set(element, attribute, bg_digits(100 * fraction, 3).text);
}

static void add_controls(xmlNode *parent, const bg_controls *controls) {
    if (bg_controls_are_known(controls))
        bg_controls_write(bg_xml_add(parent, "controls"), controls);
}

/* The environment stands apart, since many cases have it in common. */
static void add_facts(bg_arena *scratch, xmlNode *parent, const bg_facts *facts) {
    bg_facts groups[2] = {0};
    BG_EACH (fact, *facts) {
        bg_facts *group = &groups[!bg_fact_is_environment(fact->name)];
        *BG_PUSH(scratch, *group) = *fact;
    }
    for (size_t i = 0; i < BG_COUNT(groups); i++)
        if (groups[i].count) bg_facts_write(bg_xml_add(parent, "facts"), &groups[i]);
}

static void add_recording(bg_arena *scratch, xmlNode *parent, const bg_recording *recording) {
    xmlNode *element = bg_xml_add(parent, "recording");
    bg_xml_set(element, "series", recording->series);
    bg_xml_set(element, "date", recording->date);
    bg_xml_set(element, "commit", recording->commit);
    bg_xml_set(element, "identity", recording->identity);
    bg_xml_set(element, "disturbed", recording->disturbed);
    bg_xml_set(element, "borrows-work", recording->borrows_work ? "true" : NULL);
    BG_EACH (recorded, recording->rows) {
        xmlNode *row = bg_row_write(element, &recorded->row);
        set_percent(row, "noise", recorded->inherited.deviation);
        set_percent(row, "reach", recorded->inherited.reach);
        set_percent(row, "spread", recorded->inherited.spread);
    }
    bg_work_write(element, &recording->work);
    add_controls(element, &recording->controls);
    add_facts(scratch, element, &recording->facts);
}

static void add_anchor(xmlNode *parent, const bg_anchor *anchor, const char *series) {
    xmlNode *element = bg_xml_add(parent, "anchor");
    bg_xml_set(element, "series", series);
    bg_xml_set(element, "metric", anchor->row);
    bg_xml_set_number(element, "value", anchor->value);
    bg_xml_set(element, "date", anchor->date);
    bg_xml_set(element, "commit", anchor->commit);
    add_controls(element, &anchor->controls);
}

void bg_describe_entry(xmlNode *element, const bg_entry *entry, const char *card) {
    bg_arena scratch = {0};
    BG_EACH (recording, entry->recordings)
        if (bg_same(recording->card, card)) add_recording(&scratch, element, recording);
    BG_EACH (anchor, entry->anchors)
        if (bg_same(anchor->card, card)) add_anchor(element, anchor, entry->series);
    bg_arena_free(&scratch);
}
