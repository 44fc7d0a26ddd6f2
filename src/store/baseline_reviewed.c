/* Writing the reviewed file. This edits the file's own document tree instead of making a new one,
 * which is how comments, order and indentation last. */
#include "base/median.h"
#include "base/number.h"
#include "profile/quantity.h"
#include "store/baseline_parts.h"

#include <libxml/hash.h>
#include <libxml/parser.h>
#include <string.h>

/* A blank line between two cases lets git merge changes to both. This many tests go without, which
 * pays for the file's other lines and keeps it to two lines a test. */
enum { UNSPACED_TESTS = 3 };

static bool is_element(const xmlNode *node, const char *name) {
    return node->type == XML_ELEMENT_NODE && xmlStrEqual(node->name, BAD_CAST name);
}

static bool is_blank(const xmlNode *node) {
    return node && xmlIsBlankNode(node);
}

static const char *name_of(bg_arena *arena, const xmlNode *element) {
    xmlChar *text = xmlGetNoNsProp(element, BAD_CAST "name");
    const char *name = bg_copy(arena, bg_or_empty((char *)text));
    xmlFree(text);
    return name;
}

static void drop(xmlNode *node) {
    xmlUnlinkNode(node);
    xmlFreeNode(node);
}

static void put_before(xmlNode *place, const char *indent, xmlNode *node) {
    xmlAddPrevSibling(place, node);
    xmlAddPrevSibling(node, bg_must(xmlNewDocText(node->doc, BAD_CAST indent)));
}

static void copy_comments(const xmlNode *parent, xmlNode *place) {
    for (xmlNode *node = parent->children; node; node = node->next) {
        if (node->type == XML_ELEMENT_NODE) copy_comments(node, place);
        if (node->type == XML_COMMENT_NODE)
            put_before(place, "\n    ", bg_must(xmlCopyNode(node, 1)));
    }
}

/* Drops a case's child, but not the comments in it. */
static void drop_child(xmlNode *child) {
    xmlNode *parent = child->parent;
    if (is_blank(child->prev)) drop(child->prev);
    copy_comments(child, child);
    drop(child);
    if (parent->children == parent->last && is_blank(parent->last)) drop(parent->last);
}

/* The white space before an element's end tag, which new children go in front of. */
static xmlNode *closing_space(xmlNode *element, const char *indent) {
    if (!is_blank(element->last)) bg_xml_append_text(element, indent);
    return element->last;
}

/* Where a case's block starts: at the space before the comments that stand above it. */
static xmlNode *block_start(xmlNode *element) {
    xmlNode *start = element;
    for (xmlNode *node = element->prev; node; node = node->prev) {
        if (is_blank(node) && xmlStrchr(node->content, '\n'))
            start = node;
        else if (!is_blank(node) && node->type != XML_COMMENT_NODE)
            break;
    }
    return start;
}

static void print_count(bg_arena *arena, const bg_row *row, double value, FILE *out) {
    if (value > 0) fprintf(out, ", %s %s", row->name, bg_row_text(arena, row, value));
}

static const char *counts_of(bg_arena *arena, const bg_recording *recording) {
    bg_buffer buffer;
    FILE *out = bg_buffer_open(&buffer);
    BG_EACH (recorded, recording->rows) {
        const bg_row *row = &recorded->row;
        if (bg_row_noise(row) == BG_NOISE_EXACT)
            print_count(arena, row, bg_median(row->values.items, row->values.count), out);
    }
    BG_EACH (quantity, bg_quantities) {
        bg_row row = bg_quantity_row(quantity);
        double sum = 0;
        if (recording->type != BG_COMPILED_KERNEL && !bg_recording_find(recording, row.name) &&
            bg_quantity_total(quantity, &recording->work, NULL, &sum))
            print_count(arena, &row, sum, out);
    }
    if (recording->type == BG_COMPILED_KERNEL && recording->work.kernels.count) {
        const bg_kernel *kernel = recording->work.kernels.items;
        fprintf(out, ", registers %.0f", (double)kernel->registers);
        BG_EACH (trait, kernel->traits)
            print_count(arena, &(bg_row){trait->name, .method = BG_COUNTED}, trait->value, out);
    }
    const char *text = bg_buffer_close(&buffer, arena);
    return *text ? text + 2 : NULL;
}

static const char *time_of(bg_arena *arena, const bg_recording *recording) {
    BG_EACH (recorded, recording->rows) {
        const bg_row *row = &recorded->row;
        double rounded = 0;
        if (row->gated && bg_row_noise(row) != BG_NOISE_EXACT &&
            bg_parse_number(bg_digits(bg_median(row->values.items, row->values.count), 3).text,
                            &rounded))
            return bg_row_text(arena, row, rounded);
    }
    return NULL;
}

static void replace(xmlNode *element, const char *attribute, const char *value) {
    if (!value) xmlUnsetProp(element, BAD_CAST attribute);
    bg_xml_set(element, attribute, value);
}

static void show(bg_arena *arena, xmlNode *element, const bg_entry *entry,
                 const bg_recording *shown) {
    replace(element, "type", entry->type == BG_BENCHMARK ? NULL : bg_case_types[entry->type]);
    replace(element, "time", time_of(arena, shown));
    replace(element, "counts", counts_of(arena, shown));
    replace(element, "series", entry->series);
}

static void pin(xmlNode *element, const char *attribute, bg_tolerance_setting old,
                bg_tolerance_setting new) {
    if (old.source && (!new.source || old.fraction != new.fraction))
        bg_xml_set(element, attribute, bg_digits(100 * old.fraction, 7).text);
}

/* A pattern that gave the case its settings may not match the new name. */
static void rename_case(xmlNode *element, const char *name, bg_policy old, bg_policy new) {
    bg_xml_set(element, "name", name);
    pin(element, "tolerance", old.tolerance, new.tolerance);
    pin(element, "count-tolerance", old.count_tolerance, new.count_tolerance);
    pin(element, "budget", old.budget, new.budget);
    if (!bg_same(old.also_gated, new.also_gated)) bg_xml_set(element, "gate", old.also_gated);
    if (!bg_same(old.quarantine, new.quarantine)) bg_xml_set(element, "quarantine", old.quarantine);
}

/* Each of the benchmarks' kernels is named once, inside a case that launches it. Its code and its
 * shapes are left to the cards' files, so that editing a kernel that cases share conflicts nowhere.
 */
static void list_kernels(bg_arena *arena, const bg_baseline *after, xmlNode **elements) {
    xmlHashTable *unlisted = bg_must(xmlHashCreate(0));
    BG_LIST(struct {
        const char *name;
        xmlNode *user;
    })
    kernels = {0};
    BG_EACH (entry, after->entries) {
        ptrdiff_t i = entry - after->entries.items;
        BG_EACH (recording, entry->recordings)
            BG_EACH (kernel, recording->work.kernels)
                if (entry->type == BG_BENCHMARK && bg_same(recording->series, entry->series) &&
                    xmlHashAddEntry(unlisted, BAD_CAST kernel->name, elements[i]) == 0)
                    *BG_PUSH(arena, kernels) =
                        (__typeof__(*kernels.items)){kernel->name, elements[i]};
    }
    for (size_t i = 0; i < after->entries.count; i++)
        for (xmlNode *child = xmlFirstElementChild(elements[i]), *next = NULL; child;
             child = next) {
            next = xmlNextElementSibling(child);
            if (!is_element(child, "kernel") ||
                xmlHashRemoveEntry(unlisted, BAD_CAST name_of(arena, child), NULL) != 0)
                drop_child(child);
        }
    BG_EACH (kernel, kernels) {
        if (!xmlHashLookup(unlisted, BAD_CAST kernel->name)) continue;
        xmlNode *child = bg_must(xmlNewDocNode(kernel->user->doc, NULL, BAD_CAST "kernel", NULL));
        bg_xml_set(child, "name", kernel->name);
        put_before(closing_space(kernel->user, "\n  "), "\n    ", child);
    }
    xmlHashFree(unlisted, NULL);
}

/* The element of each entry, which is made if the file has none. Other cases' are dropped. */
static xmlNode **elements_of(bg_arena *arena, xmlNode *root, const bg_baseline *after) {
    size_t count = after->entries.count;
    xmlNode **elements = bg_arena_alloc(arena, count + 1, sizeof(xmlNode *));
    xmlHashTable *places = bg_must(xmlHashCreate((int)count));
    for (size_t i = 0; i < count; i++) {
        const bg_entry *entry = &after->entries.items[i];
        xmlHashAddEntry(places, BAD_CAST(entry->was ? entry->was : entry->name),
                        (void *)&elements[i]);
    }
    for (xmlNode *node = xmlFirstElementChild(root), *next = NULL; node; node = next) {
        next = xmlNextElementSibling(node);
        if (!is_element(node, "case")) continue;
        xmlNode **place = (xmlNode **)xmlHashLookup(places, BAD_CAST name_of(arena, node));
        if (place) *place = node;
        if (!place && is_blank(node->prev)) drop(node->prev);
        if (!place) drop(node);
    }
    xmlHashFree(places, NULL);
    for (size_t i = count; i-- > 0;) {
        if (elements[i]) continue;
        const bg_entry *entry = &after->entries.items[i];
        elements[i] = bg_must(xmlNewDocNode(root->doc, NULL, BAD_CAST "case", NULL));
        bg_xml_set(elements[i], "name", entry->name);
        put_before(elements[i + 1] ? block_start(elements[i + 1]) : closing_space(root, "\n"),
                   entry->type == BG_EXISTING_TEST && i < UNSPACED_TESTS ? "\n  " : "\n\n  ",
                   elements[i]);
    }
    return elements;
}

static void amend(bg_arena *arena, xmlNode *root, const bg_baseline *before,
                  const bg_baseline *after) {
    bg_xml_set(root, "format", "2");
    xmlNode **elements = elements_of(arena, root, after), **element = elements;
    BG_EACH (entry, after->entries) {
        if (entry->was)
            rename_case(*element, entry->name,
                        bg_baseline_policy(before, entry->was, (bg_policy){0}),
                        bg_baseline_policy(after, entry->name, (bg_policy){0}));
        const bg_recording *shown = entry->shown;
        BG_EACH (recording, entry->recordings)
            if (!shown && before->format == 1 && bg_same(recording->series, entry->series))
                shown = recording;
        if (shown) show(arena, *element, entry, shown);
        element++;
    }
    list_kernels(arena, after, elements);
}

const char *bg_write_reviewed(bg_arena *arena, const char *old, size_t length,
                              const bg_baseline *before, const bg_baseline *after) {
    xmlDoc *document = old ? xmlReadMemory(old, (int)length, NULL, NULL,
                                           XML_PARSE_NONET | XML_PARSE_NOWARNING | XML_PARSE_HUGE)
                           : bg_xml_document("baseline")->doc;
    if (!document) return NULL;
    amend(arena, xmlDocGetRootElement(document), before, after);
    bg_xml_set(xmlDocGetRootElement(document), "device", after->model);
    /* In UTF-16, of either byte order, a zero stands between the two. */
    bool crlf = old && (memmem(old, length, "\r\n", 2) || memmem(old, length, "\r\0\n", 3));
    xmlChar *text = NULL;
    int size = 0;
    xmlDocDumpMemoryEnc(document, &text, &size, "UTF-8");
    char *bytes = bg_arena_alloc(arena, (size_t)size + 1, 2), *end = bytes;
    for (const xmlChar *at = bg_must(text); *at; at++) {
        if (crlf && *at == '\n') *end++ = '\r';
        *end++ = (char)*at;
    }
    xmlFree(text);
    xmlFreeDoc(document);
    return bytes;
}
