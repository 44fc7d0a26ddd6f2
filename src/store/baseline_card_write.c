/* Writing the cards' files. */
#include "base/table.h"
#include "store/baseline_parts.h"

#include <inttypes.h>
#include <libxml/tree.h>
#include <stdlib.h>
#include <string.h>

#define BASE_START "<base id=\""
#define CASE_START "<case name=\""

/* Two branches that each rewrite over half of the cases conflict in any case, and ones that each
 * rewrite this many are rare. Only such a change adds or removes bases. */
enum { MANY_CASES = 100 };

/* What is met this often becomes a base. */
enum { MANY_USES = 8 };

/* The elements that can have a base, and the attributes that they keep for themselves. */
static const struct {
    const char *name, *own;
} SHARED[] = {{"kernel", "grid block cluster shared-bytes launches"},
              {"call", "count idle peak-bytes held-bytes unsteady"},
              {"controls", ""},
              {"facts", ""}};

typedef struct {
    bg_arena *arena;
    const char *card;
    bg_strings bases, cases; /* lines */
    bg_table uses;           /* by id; MANY_USES for a base */
    bg_strings old_cases;
    bg_table places; /* positions in those, by the hashes of their starts */
    size_t recorded; /* how many of the lines hold anything */
    bool is_choosing;
} card_file;

static const char *line_of(bg_arena *arena, xmlNode *element) {
    xmlBuffer *buffer = bg_must(xmlBufferCreate());
    xmlNodeDump(buffer, element->doc, element, 0, 0);
    const char *line = bg_copy(arena, (const char *)xmlBufferContent(buffer));
    xmlBufferFree(buffer);
    return line;
}

/* Leaves in the element either what is its own or what a base would hold. */
static void split(xmlNode *element, const char *own, bool keeps_own) {
    for (xmlAttr *attribute = element->properties, *next = NULL; attribute; attribute = next) {
        next = attribute->next;
        if (bg_is_among((const char *)attribute->name, own) != keeps_own) xmlRemoveProp(attribute);
    }
    for (xmlNode *child = element->children, *next = NULL; child; child = next) {
        next = child->next;
        if ((child->type == XML_TEXT_NODE) == keeps_own) continue;
        xmlUnlinkNode(child);
        xmlFreeNode(child);
    }
}

static void share(card_file *file, bg_arena *scratch, xmlNode *element) {
    for (size_t i = 0; i < BG_COUNT(SHARED); i++) {
        if (!xmlStrEqual(element->name, BAD_CAST SHARED[i].name)) continue;
        xmlNode *common = bg_must(xmlDocCopyNode(element, element->doc, 1));
        split(common, SHARED[i].own, false);
        const char *text = line_of(scratch, common);
        xmlFreeNode(common);
        uint64_t id = bg_hash_bytes(0, text, strlen(text));
        const uint64_t *known = bg_table_find(&file->uses, id), uses = known ? *known : 0;
        const char *name = bg_format(scratch, "%016" PRIx64, id);
        if (uses == MANY_USES) {
            split(element, SHARED[i].own, true);
            bg_xml_set(element, "base", name);
        } else if (file->is_choosing) {
            bg_table_put(&file->uses, id, uses + 1);
            if (uses + 1 == MANY_USES)
                *BG_PUSH(file->arena, file->bases) =
                    bg_format(file->arena, "<base id=\"%s\">%s</base>", name, text);
        }
        return;
    }
    for (xmlNode *child = xmlFirstElementChild(element); child;
         child = xmlNextElementSibling(child))
        share(file, scratch, child);
}

static xmlNode *new_root(const char *name) {
    xmlNode *root = bg_xml_document(name);
    root->doc->encoding = bg_must(xmlStrdup(BAD_CAST "UTF-8"));
    return root;
}

/* Of a case's line, up to the end of its name. */
static uint64_t hash_of_start(const char *line) {
    size_t start = strlen(CASE_START);
    return bg_hash_bytes(0, line, start + strcspn(line + start, "\""));
}

static void add_case(card_file *file, const bg_entry *entry) {
    bg_arena scratch = {0};
    xmlNode *element = new_root("case");
    bg_xml_set(element, "name", entry->name);
    const uint64_t *place = bg_table_find(&file->places, hash_of_start(line_of(&scratch, element)));
    const char *line =
        place && file->old_cases.items && !entry->is_amended ? file->old_cases.items[*place] : NULL;
    if (!line) {
        bg_describe_entry(element, entry, file->card);
        share(file, &scratch, element);
        /* An emptied line stays, since git cannot merge the removal of two neighbours. */
        if (!file->is_choosing && (element->children || place))
            line = line_of(file->arena, element);
    }
    if (line && !file->is_choosing) *BG_PUSH(file->arena, file->cases) = line;
    file->recorded += line && bg_same(strrchr(line, '<'), "</case>");
    xmlFreeDoc(element->doc);
    bg_arena_free(&scratch);
}

/* False, with nothing kept, if the file is not laid out as it was written. */
static bool keep_layout(card_file *file, const char *text) {
    char *rest = bg_copy(file->arena, text);
    bool ok = bg_same(strsep(&rest, "\r\n"), BG_CARD_HEADING);
    for (char *line = NULL; ok && (line = strsep(&rest, "\r\n"));) {
        const char *last_tag = strrchr(line, '<');
        if (strncmp(line, BASE_START, strlen(BASE_START)) == 0) {
            ok = bg_same(last_tag, "</base>");
            *BG_PUSH(file->arena, file->bases) = line;
            bg_table_put(&file->uses, strtoull(line + strlen(BASE_START), NULL, 16), MANY_USES);
        } else if (strncmp(line, CASE_START, strlen(CASE_START)) == 0) {
            ok = (bg_same(last_tag, "</case>") || bg_same(line + strlen(line) - 2, "/>")) &&
                 !bg_table_find(&file->places, hash_of_start(line));
            bg_table_put(&file->places, hash_of_start(line), file->old_cases.count);
            *BG_PUSH(file->arena, file->old_cases) = line;
        } else {
            ok = !*line || (last_tag == line && strstr(line, "recordings"));
        }
    }
    if (ok) return true;
    file->bases.count = 0;
    bg_table_free(&file->uses);
    bg_table_free(&file->places);
    return false;
}

static void drop_unused_bases(card_file *file) {
    static const char mark[] = " base=\"";
    bg_table_free(&file->uses);
    BG_EACH (line, file->cases)
        for (const char *at = *line; (at = strstr(at, mark)); at++)
            bg_table_put(&file->uses, strtoull(at + strlen(mark), NULL, 16), MANY_USES);
    size_t kept = 0;
    BG_EACH (line, file->bases)
        if (bg_table_find(&file->uses, strtoull(*line + strlen(BASE_START), NULL, 16)))
            file->bases.items[kept++] = *line;
    file->bases.count = kept;
}

static const char *text_of(const card_file *file, const char *end) {
    xmlNode *root = new_root("recordings");
    bg_xml_set(root, "format", "2");
    bg_xml_set(root, "card", file->card);
    const char *tag = line_of(file->arena, root);
    xmlFreeDoc(root->doc);
    bg_buffer buffer;
    FILE *out = bg_buffer_open(&buffer);
    fprintf(out, BG_CARD_HEADING "%s%.*s>%s", end, (int)strlen(tag) - 2, tag, end);
    bg_strings bases = bg_sorted(file->arena, &file->bases),
               cases = bg_sorted(file->arena, &file->cases);
    BG_EACH (line, bases)
        fprintf(out, "%s%s", *line, end);
    BG_EACH (line, cases)
        fprintf(out, "%s%s%s", end, *line, end);
    fprintf(out, "%s</recordings>%s", end, end);
    return bg_buffer_close(&buffer, file->arena);
}

static const char *path_of(bg_arena *arena, const bg_baseline *baseline, const char *card) {
    const char *slug = bg_slug(arena, bg_or_empty(card));
    if (!*slug || !bg_same(slug, card))
        slug = bg_format(arena, "%s_%s", slug, bg_short_hash(arena, bg_or_empty(card)));
    return bg_format(arena, "%s/%s.xml", bg_cards_folder(arena, baseline->path), slug);
}

/* The date of the entry's newest recording on the card; NULL if it has none. */
static const char *date_on(const bg_entry *entry, const char *card) {
    const char *date = NULL;
    for (size_t i = 0; entry && i < entry->recordings.count; i++)
        if (bg_same(entry->recordings.items[i].card, card))
            date = bg_or_empty(entry->recordings.items[i].date);
    return date;
}

static void write_card(bg_arena *arena, const bg_baseline *before, const bg_baseline *after,
                       const char *card, bg_new_files *files) {
    bg_arena scratch = {0};
    const char *path = path_of(arena, after, card),
               *old = bg_file_read(&scratch, path, BG_MAX_BASELINE_BYTES, &(size_t){0},
                                   &(bg_error){0});
    size_t renewed = 0;
    BG_EACH (entry, after->entries) {
        const char *date = date_on(entry, card);
        renewed += date && !bg_same(date, date_on(bg_baseline_find(before, entry->name), card));
    }
    card_file file = {&scratch, .card = card};
    bool is_large = !old || before->format < 2 || !keep_layout(&file, old) ||
                    renewed >= MANY_CASES || 2 * renewed > after->entries.count;
    file.is_choosing = is_large;
    BG_EACH (entry, after->entries)
        if (is_large) add_case(&file, entry);
    file.is_choosing = false;
    BG_EACH (entry, after->entries)
        add_case(&file, entry);
    if (is_large) drop_unused_bases(&file);
    const char *text =
        file.recorded ? text_of(&file, old && strchr(old, '\r') ? "\r\n" : "\n") : NULL;
    if (!bg_same(text, old))
        *BG_PUSH(arena, *files) = (bg_new_file){path, bg_copy_optional(arena, text)};
    bg_table_free(&file.uses);
    bg_table_free(&file.places);
    bg_arena_free(&scratch);
}

static void note_card(bg_arena *arena, const char *card, bg_strings *cards) {
    if (bg_word_index(bg_or_empty(card), cards->items, cards->count) < 0)
        *BG_PUSH(arena, *cards) = bg_or_empty(card);
}

static void note_cards(bg_arena *arena, const bg_entry *entry, bg_strings *cards) {
    BG_EACH (recording, entry->recordings)
        note_card(arena, recording->card, cards);
    BG_EACH (anchor, entry->anchors)
        note_card(arena, anchor->card, cards);
}

void bg_write_cards(bg_arena *arena, const bg_baseline *before, const bg_baseline *after,
                    bg_new_files *files) {
    bg_strings cards = {0};
    BG_EACH (entry, after->entries)
        if (entry->is_amended || before->format == 1) note_cards(arena, entry, &cards);
    BG_EACH (entry, before->entries) {
        const bg_entry *now = bg_baseline_find(after, entry->name);
        if (!now || now->is_amended) note_cards(arena, entry, &cards);
    }
    BG_EACH (card, cards)
        write_card(arena, before, after, *card, files);
}

size_t bg_usual_line_bytes(const bg_entry *entries, size_t count) {
    bg_arena arena = {0};
    card_file file = {&arena, .is_choosing = true};
    for (size_t i = 0; i < count * (count > 1 ? MANY_USES - 1 : MANY_USES); i++)
        add_case(&file, &entries[i % count]);
    file.is_choosing = false;
    size_t bytes = 0;
    for (size_t i = 0; i < count; i++)
        add_case(&file, &entries[i]);
    BG_EACH (line, file.cases)
        bytes += strlen(*line) + 2;
    bg_table_free(&file.uses);
    bg_arena_free(&arena);
    return count ? bytes / count : 0;
}
