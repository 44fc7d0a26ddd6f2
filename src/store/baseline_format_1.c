/* Format 1, in which each case holds its recordings. From release 1.1 on, a refresh `starts` a
 * series and other cards have `adds-to`. */
#include "store/baseline_parts.h"

#include <string.h>

static void read_facts(bg_xml *xml, const bg_element *element, bg_facts *facts) {
    bg_xml_allow(xml, element, "");
    char *rest = bg_copy(xml->arena, bg_xml_text(xml, element));
    for (char *line = NULL; !xml->failed && (line = strsep(&rest, "\n"));) {
        if (!line[strspn(line, BG_SPACE)]) continue;
        const char *name = strsep(&line, "=");
        if (!line)
            bg_xml_fail(xml, element, "fact '%s' has no '= value'", bg_one_line(xml->arena, name));
        if (facts->count == BG_MAX_FACTS)
            bg_xml_fail(xml, element, "more facts than the limit of %d", BG_MAX_FACTS);
        bg_facts_set(xml->arena, facts, name, line);
    }
}

static void read_recording(bg_xml *xml, const bg_element *element, bg_entry *entry) {
    bg_xml_allow(xml, element, "card date commit disturbed starts adds-to trace");
    bg_recording *recording = bg_read_recording(xml, element, entry);
    recording->card = bg_xml_get(element, "card");
    recording->controls = bg_controls_read(xml, element);
    for (const bg_element *e = element->first; e && !xml->failed; e = e->next) {
        if (e->first) bg_refuse_child(xml, e->first);
        if (bg_xml_is(e, "facts"))
            read_facts(xml, e, &recording->facts);
        else if (bg_xml_is(e, "metric"))
            bg_xml_allow(xml, e,
                         "name method unit better depends-on bytes flops items automatic gated "
                         "noise reach spread");
        else if (bg_xml_is(e, "kernel"))
            bg_xml_allow(xml, e,
                         "name code grid block registers shared-bytes local-bytes launches");
        else if (bg_xml_is(e, "copy"))
            bg_xml_allow(xml, e, "kind bytes launches");
        else if (bg_xml_is(e, "control"))
            bg_xml_allow(xml, e, "name");
        else
            bg_refuse_child(xml, e);
    }
    if (!recording->rows.count) bg_xml_fail(xml, element, "<recording> has no <metric>");
    const char *starts = bg_xml_optional_name(xml, element, "starts");
    recording->series = starts ? starts : bg_xml_optional_name(xml, element, "adds-to");
    if (recording->series || xml->failed) return;
    /* One from release 1.0 is known by what it holds. */
    recording->series = bg_short_hash(
        xml->arena, bg_format(xml->arena, "%s %s %s %.0f", bg_or_empty(recording->card),
                              bg_or_empty(recording->date), bg_or_empty(recording->commit),
                              recording->rows.items->row.values.items[0]));
}

/* A refresh comes before the recordings of 1.0, and those before additions that have lost their
 * start, which somebody may have deleted with a retired card. */
enum { ADDED, FROM_1_0, REFRESH };

static int rank_of(const bg_element *recording) {
    return bg_xml_get(recording, "starts")    ? REFRESH
           : bg_xml_get(recording, "adds-to") ? ADDED
                                              : FROM_1_0;
}

static void choose_series(bg_arena *arena, const bg_element *first, bg_entry *entry) {
    int rank = ADDED;
    for (const bg_element *e = first; e; e = e->next)
        if (rank_of(e) > rank) rank = rank_of(e);
    bg_strings names = {0};
    for (size_t i = 0; first && i < entry->recordings.count; first = first->next, i++)
        if (rank_of(first) == rank) *BG_PUSH(arena, names) = entry->recordings.items[i].series;
    BG_EACH (name, names)
        if (rank != FROM_1_0 && !bg_same(*name, names.items[0])) return;
    entry->series = names.count ? names.items[0] : NULL;
    BG_EACH (recording, entry->recordings)
        if (bg_word_index(recording->series, names.items, names.count) >= 0)
            recording->series = entry->series;
}

void bg_read_format_1(bg_xml *xml, const bg_element *element, bg_entry *entry) {
    for (const bg_element *e = element->first; e && !xml->failed; e = e->next) {
        if (!bg_xml_is(e, "recording")) bg_refuse_child(xml, e);
        read_recording(xml, e, entry);
    }
    if (xml->failed) return;
    choose_series(xml->arena, element->first, entry);
    /* An added card did not repeat the work, which must outlast the first card's file. */
    BG_EACH (added, entry->recordings)
        BG_EACH (other, entry->recordings)
            if (added->work.trace == BG_UNTRACED && other->work.trace == BG_TRACE_COMPLETE &&
                bg_same(added->series, other->series)) {
                added->work = other->work;
                added->borrows_work = true;
            }
}
