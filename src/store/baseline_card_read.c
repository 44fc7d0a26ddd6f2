/* Reading the cards' files. */
#include "base/table.h"
#include "store/baseline_parts.h"

/* An element that others refer to, read once. They share its lists. */
typedef struct {
    bg_strings attributes;
    bg_traits traits;
    bg_facts facts;
    bg_controls controls;
} base;

typedef struct {
    bg_baseline *baseline;
    const bg_strings *wanted;
    const char *card;
    BG_LIST(base) bases;
    bg_table by_id,
        by_name;     /* positions in `bases`; the second by the address of a kernel's name */
    bool lacks_base; /* in the case that is being read */
} reading;

static void read_base(bg_xml *xml, const bg_element *element) {
    reading *r = xml->context;
    const bg_element *inner = element->first;
    bg_table_put(&r->by_id, bg_hash(bg_xml_name(xml, element, "id")), r->bases.count);
    base *read = BG_PUSH(xml->arena, r->bases);
    if (!inner) return;
    for (const char **pair = inner->attributes; *pair; pair += 2) {
        *BG_PUSH(xml->arena, read->attributes) = bg_copy(xml->arena, pair[0]);
        *BG_PUSH(xml->arena, read->attributes) = pair[1];
    }
    read->facts = bg_facts_read(xml, inner);
    read->controls = bg_controls_read(xml, inner);
    bg_work work = bg_work_read(xml, element);
    BG_EACH (kernel, work.kernels) {
        read->traits = kernel->traits;
        bg_table_put(&r->by_name, (uintptr_t)kernel->name, r->bases.count - 1);
    }
}

/* NULL if the element stands by itself. */
static const base *base_of(bg_xml *xml, const bg_element *element) {
    reading *r = xml->context;
    const char *id = bg_xml_get(element, "base");
    const uint64_t *position = id ? bg_table_find(&r->by_id, bg_hash(id)) : NULL;
    r->lacks_base |= id && !position;
    return position ? &r->bases.items[*position] : NULL;
}

/* Gives the elements below `parent` the attributes of their bases. */
static void inherit(bg_xml *xml, bg_arena *scratch, const bg_element *parent) {
    for (bg_element *e = parent->first; e; e = e->next) {
        inherit(xml, scratch, e);
        const base *from = base_of(xml, e);
        if (!from) continue;
        bg_strings all = {0};
        for (const char **word = e->attributes; *word; word++)
            *BG_PUSH(scratch, all) = *word;
        BG_EACH (word, from->attributes)
            *BG_PUSH(scratch, all) = *word;
        *BG_PUSH(scratch, all) = NULL;
        e->attributes = all.items;
    }
}

static bg_controls controls_in(bg_xml *xml, const bg_element *parent) {
    const bg_element *e = parent->first;
    while (e && !bg_xml_is(e, "controls"))
        e = e->next;
    const base *from = e ? base_of(xml, e) : NULL;
    return from ? from->controls : e ? bg_controls_read(xml, e) : (bg_controls){0};
}

static void add_facts(bg_xml *xml, const bg_element *element, bg_facts *facts) {
    const base *from = base_of(xml, element);
    bg_facts more = from ? from->facts : bg_facts_read(xml, element), all = {0};
    if (facts->count) {
        BG_EACH (fact, *facts)
            *BG_PUSH(xml->arena, all) = *fact;
        BG_EACH (fact, more)
            *BG_PUSH(xml->arena, all) = *fact;
    }
    *facts = all.count ? all : more;
}

bg_recording *bg_read_recording(bg_xml *xml, const bg_element *element, bg_entry *entry) {
    if (entry->recordings.count == BG_MAX_RECORDINGS)
        bg_xml_fail(xml, element, "more recordings than the limit of %d", BG_MAX_RECORDINGS);
    bg_refuse_text(xml, element);
    bg_recording *recording = BG_PUSH(xml->arena, entry->recordings);
    *recording = (bg_recording){.date = bg_xml_get(element, "date"),
                                .commit = bg_xml_get(element, "commit"),
                                .disturbed = bg_xml_get(element, "disturbed"),
                                .type = entry->type,
                                .work = bg_work_read(xml, element)};
    bg_rows rows = {0};
    for (const bg_element *e = element->first; e && !xml->failed; e = e->next) {
        if (!bg_xml_is(e, "metric")) continue;
        bg_rows_read(xml, e, &rows);
        *BG_PUSH(xml->arena, recording->rows) =
            (bg_recorded){rows.items[rows.count - 1],
                          {bg_xml_percent(xml, e, "noise", 0), bg_xml_percent(xml, e, "reach", 0),
                           bg_xml_percent(xml, e, "spread", 0)}};
    }
    return recording;
}

static void read_recording(bg_xml *xml, const bg_element *element, bg_entry *entry) {
    const reading *r = xml->context;
    bg_recording *recording = bg_read_recording(xml, element, entry);
    recording->card = r->card;
    recording->series = bg_xml_name(xml, element, "series");
    recording->identity = bg_xml_optional_name(xml, element, "identity");
    recording->borrows_work = bg_xml_flag(xml, element, "borrows-work", false);
    recording->controls = controls_in(xml, element);
    for (const bg_element *e = element->first; e && !xml->failed; e = e->next) {
        if (bg_xml_is(e, "facts")) add_facts(xml, e, &recording->facts);
        if (!bg_is_among(e->name, "metric kernel copy calls controls facts"))
            bg_refuse_child(xml, e);
    }
    BG_EACH (kernel, recording->work.kernels) {
        const uint64_t *position = bg_table_find(&r->by_name, (uintptr_t)kernel->name);
        if (position) kernel->traits = r->bases.items[*position].traits;
    }
    if (!recording->rows.count && recording->work.trace == BG_UNTRACED)
        bg_xml_fail(xml, element, "<recording> has no <metric>");
    for (; recording > entry->recordings.items && bg_order(recording[-1].date, recording->date) > 0;
         recording--) {
        bg_recording newer = recording[-1];
        recording[-1] = *recording;
        *recording = newer;
    }
}

static void read_anchor(bg_xml *xml, const bg_element *element, bg_entry *entry) {
    bg_anchor anchor = {.row = bg_xml_name(xml, element, "metric"),
                        .card = ((reading *)xml->context)->card,
                        .commit = bg_xml_get(element, "commit"),
                        .date = bg_xml_get(element, "date"),
                        .controls = controls_in(xml, element),
                        .value = bg_xml_number(xml, element, "value")};
    if (bg_same(bg_xml_get(element, "series"), entry->series))
        *BG_PUSH(xml->arena, entry->anchors) = anchor;
}

/* A merge can leave a case that the reviewed file no longer has, or one whose base another branch
 * removed. Neither counts. */
static void read_case(bg_xml *xml, const bg_element *element) {
    reading *r = xml->context;
    const char *name = bg_xml_name(xml, element, "name");
    bg_entry *entry = (bg_entry *)bg_baseline_find(r->baseline, name);
    if (!entry || (r->wanted && !bg_strings_have(r->wanted, name))) return;
    bg_arena scratch = {0};
    r->lacks_base = false;
    inherit(xml, &scratch, element);
    for (const bg_element *e = element->first; e && !r->lacks_base && !xml->failed; e = e->next) {
        if (bg_xml_is(e, "recording"))
            read_recording(xml, e, entry);
        else if (bg_xml_is(e, "anchor"))
            read_anchor(xml, e, entry);
        else
            bg_refuse_child(xml, e);
    }
    bg_arena_free(&scratch);
}

static void take_child(bg_xml *xml, bg_element *e) {
    if (!bg_xml_is_format(xml, e->parent, "recordings")) return;
    ((reading *)xml->context)->card = bg_xml_get(e->parent, "card");
    if (bg_xml_is(e, "base"))
        read_base(xml, e);
    else if (bg_xml_is(e, "case"))
        read_case(xml, e);
    else
        bg_refuse_child(xml, e);
}

bool bg_read_card(bg_arena *arena, const char *path, const char *text, const bg_strings *wanted,
                  bg_baseline *baseline, bg_error *err) {
    reading r = {.baseline = baseline, .wanted = wanted};
    bg_xml xml = {arena, path, text, err, .newest_format = 2, .take = take_child, .context = &r};
    const bg_element *root = bg_xml_read(&xml, BG_MAX_BASELINE_BYTES);
    if (bg_xml_is_format(&xml, root, "recordings")) bg_refuse_text(&xml, root);
    bg_table_free(&r.by_id);
    bg_table_free(&r.by_name);
    return !xml.failed;
}

bool bg_read_cards(bg_arena *arena, const bg_strings *wanted, bg_baseline *baseline,
                   bg_error *err) {
    const char *folder = bg_cards_folder(arena, baseline->path);
    bg_strings files = {0};
    if (!bg_file_absent(folder) && !bg_find_files(arena, folder, ".xml", &files, err)) return false;
    BG_EACH (file, files) {
        const char *excerpt =
            wanted && wanted->count == 1 ? bg_card_excerpt(arena, *file, wanted->items[0]) : NULL;
        if (bg_read_card(arena, *file, excerpt, wanted, baseline, err)) continue;
        /* Only the whole file gives the fault its right line. */
        if (excerpt) bg_read_card(arena, *file, NULL, wanted, baseline, err);
        return false;
    }
    return true;
}
