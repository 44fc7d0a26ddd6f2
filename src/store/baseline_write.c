/* Edits the file's own document tree instead of writing a new one from what was read, which is
 * how comments, order and indentation last. */
#include "store/baseline_write.h"

#include "base/file.h"
#include "base/number.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <libxml/hash.h>
#include <libxml/parser.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

static bool is_element(const xmlNode *node, const char *name) {
    return node->type == XML_ELEMENT_NODE && xmlStrEqual(node->name, BAD_CAST name);
}

static bool is_blank(const xmlNode *node) {
    return node && xmlIsBlankNode(node);
}

static void drop(xmlNode *node) {
    xmlUnlinkNode(node);
    xmlFreeNode(node);
}

static void drop_with_indent(xmlNode *node) {
    if (is_blank(node->prev)) drop(node->prev);
    drop(node);
}

static void put_before(xmlNode *place, const char *indent, xmlNode *node) {
    xmlAddPrevSibling(place, node);
    xmlAddPrevSibling(node, bg_must(xmlNewDocText(node->doc, BAD_CAST indent)));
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

static void set_percent(xmlNode *element, const char *attribute, double fraction) {
    /* Less than this is rounding, or has faded away. */
    if (fraction >= 1e-4) bg_xml_set(element, attribute, bg_digits(100 * fraction, 3).text);
}

static xmlNode *recording_element(bg_arena *arena, xmlDoc *document,
                                  const bg_recording *recording) {
    xmlNode *element = bg_must(xmlNewDocNode(document, NULL, BAD_CAST "recording", NULL));
    bg_xml_set(element, "card", recording->card);
    bg_xml_set(element, "date", recording->date);
    bg_xml_set(element, "commit", recording->commit);
    bg_xml_set(element, "disturbed", recording->disturbed);
    bg_xml_set(element, "starts", recording->starts);
    bg_xml_set(element, "adds-to", recording->adds_to);
    BG_EACH (recorded, recording->rows) {
        xmlNode *row = bg_row_write(element, &recorded->row);
        set_percent(row, "noise", recorded->inherited.deviation);
        set_percent(row, "reach", recorded->inherited.reach);
        set_percent(row, "spread", recorded->inherited.spread);
    }
    bg_controls_write(element, &recording->controls);
    bg_work_write(element, &recording->work);
    if (recording->facts.count) {
        /* Lines of text: an element for each fact would make every check parse five times longer.
         */
        bg_buffer lines;
        bg_buffer_open(&lines);
        BG_EACH (fact, recording->facts)
            fprintf(lines.file, "\n        %s = %s", fact->name, fact->value);
        fputs("\n      ", lines.file);
        bg_xml_add_text(element, "facts", bg_buffer_close(&lines, arena));
    }
    for (xmlNode *child = element->children; child; child = child->next)
        xmlAddPrevSibling(child, bg_must(xmlNewDocText(document, BAD_CAST "\n      ")));
    bg_xml_append_text(element, "\n    ");
    return element;
}

/* Moves the comments in `recording` and its children out in front of it. */
static void save_comments(xmlNode *recording) {
    for (xmlNode *child = recording->children, *next = NULL; child; child = next) {
        next = child->next;
        bool is_comment = child->type == XML_COMMENT_NODE;
        for (xmlNode *node = is_comment ? child : child->children; node;
             node = is_comment ? NULL : node->next) {
            if (node->type != XML_COMMENT_NODE) continue;
            xmlAddPrevSibling(recording, bg_must(xmlCopyNode(node, 1)));
            xmlAddPrevSibling(recording, bg_must(xmlNewDocText(node->doc, BAD_CAST "\n    ")));
        }
    }
}

static void record(bg_arena *arena, xmlNode *entry, const bg_amendment *edit) {
    for (xmlNode *node = entry->children, *next = NULL; node; node = next) {
        next = node->next;
        if (edit->kind != BG_REPLACE || !is_element(node, "recording")) continue;
        save_comments(node);
        drop_with_indent(node);
    }
    put_before(closing_space(entry, "\n  "), "\n    ",
               recording_element(arena, entry->doc, &edit->recording));
}

static int compare_edits(const void *a, const void *b) {
    return strcmp(((const bg_amendment *)a)->name, ((const bg_amendment *)b)->name);
}

static void apply(bg_arena *arena, xmlNode *root, const bg_baseline *before, bg_amendments *edits) {
    xmlHashTable *elements = bg_must(xmlHashCreate((int)before->entries.count));
    for (xmlNode *node = root->children; node; node = node->next) {
        if (!is_element(node, "case")) continue;
        xmlChar *name = xmlGetNoNsProp(node, BAD_CAST "name");
        xmlHashAddEntry(elements, name, node);
        xmlFree(name);
    }
    qsort(edits->items, edits->count, sizeof *edits->items, compare_edits);
    size_t next = 0; /* the first old entry that sorts after the edit */
    BG_EACH (edit, *edits) {
        while (next < before->entries.count &&
               strcmp(before->entries.items[next].name, edit->name) <= 0)
            next++;
        xmlNode *entry = xmlHashLookup(elements, BAD_CAST edit->name);
        if (edit->kind == BG_DROP) {
            if (entry) drop_with_indent(entry);
            continue;
        }
        if (!entry) {
            entry = bg_must(xmlNewDocNode(root->doc, NULL, BAD_CAST "case", NULL));
            bg_xml_set(entry, "name", edit->name);
            xmlNode *place = next < before->entries.count
                                 ? block_start(xmlHashLookup(
                                       elements, BAD_CAST before->entries.items[next].name))
                                 : closing_space(root, "\n\n");
            put_before(place, "\n\n  ", entry);
        }
        record(arena, entry, edit);
    }
    xmlHashFree(elements, NULL);
}

static bool save(bg_arena *arena, xmlDoc *document, bool crlf, const char *path, bg_baseline *after,
                 bg_error *err) {
    xmlChar *text = NULL;
    int length = 0;
    xmlDocDumpMemoryEnc(document, &text, &length, "UTF-8");
    char *bytes = bg_arena_alloc(arena, (size_t)length + 1, 2), *end = bytes;
    for (const xmlChar *at = bg_must(text); *at; at++) {
        if (crlf && *at == '\n') *end++ = '\r';
        *end++ = (char)*at;
    }
    xmlFree(text);
    if ((size_t)(end - bytes) > BG_MAX_BASELINE_BYTES)
        return BG_FAIL(err, "%s: would pass the limit of 64 MiB; split the suite", path);
    if (!bg_baseline_parse(arena, path, bytes, after, err))
        return BG_FAIL(err, "%s was left as it was, since it would not have been readable: %s",
                       path, err->message);

    /* An interrupt waits, so that it leaves no temporary file in the repository. */
    sigset_t all, previous;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &previous);
    bool ok = bg_file_replace(path, bytes, (size_t)(end - bytes), BG_DURABLE, err);
    sigprocmask(SIG_SETMASK, &previous, NULL);
    return ok;
}

bool bg_baseline_edit(bg_arena *arena, const bg_locked_baseline *locked, bg_amendments *edits,
                      bg_baseline *after, bg_error *err) {
    const bg_baseline *before = &locked->baseline;
    xmlDoc *document = NULL;
    bool crlf = false;
    if (bg_file_absent(before->path)) {
        xmlNode *root = bg_xml_document("baseline");
        bg_xml_set(root, "format", "1");
        bg_xml_set(root, "device", before->model);
        document = root->doc;
    } else {
        size_t length = 0;
        const char *bytes = bg_file_read(arena, before->path, BG_MAX_BASELINE_BYTES, &length, err);
        if (!bytes) return false;
        /* In UTF-16, of either byte order, a zero stands between the two. */
        crlf = memmem(bytes, length, "\r\n", 2) || memmem(bytes, length, "\r\0\n", 3);
        document = xmlReadMemory(bytes, (int)length, NULL, NULL,
                                 XML_PARSE_NONET | XML_PARSE_NOWARNING | XML_PARSE_HUGE);
        if (!document) return BG_FAIL(err, "%s: changed while it was being read", before->path);
    }
    apply(arena, xmlDocGetRootElement(document), before, edits);
    bool ok = save(arena, document, crlf, before->path, after, err);
    xmlFreeDoc(document);
    return ok;
}

bool bg_baseline_lock(bg_arena *arena, const char *path, const char *model,
                      bg_locked_baseline *locked, bg_error *err) {
    if (!bg_make_parent(path, err)) return false;
    /* The folder is locked, because the file is replaced and a lock file would be litter. */
    const char *folder = dirname(bg_copy(arena, path));
    locked->fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool ok = locked->fd >= 0 && flock(locked->fd, LOCK_EX) == 0;
    if (!ok) bg_error_set(err, "%s: cannot lock the folder: %s", folder, strerror(errno));
    ok = ok && bg_baseline_open(arena, path, model, NULL, NULL, &locked->baseline, err);
    if (!ok && locked->fd >= 0) close(locked->fd);
    return ok;
}

void bg_baseline_unlock(const bg_locked_baseline *locked) {
    close(locked->fd);
}
