#include "base/xml_write.h"

#include "base/file.h"
#include "base/number.h"
#include "base/text.h"

#include <inttypes.h>
#include <libxml/tree.h>

static const char *cleaned(bg_arena *arena, const char *text) {
    return bg_is_name(text) ? text : bg_clean(arena, text);
}

xmlNode *bg_xml_document(const char *root_name) {
    xmlDoc *document = bg_must(xmlNewDoc(BAD_CAST "1.0"));
    xmlNode *root = bg_must(xmlNewDocNode(document, NULL, BAD_CAST root_name, NULL));
    xmlDocSetRootElement(document, root);
    return root;
}

xmlNode *bg_xml_add(xmlNode *parent, const char *name) {
    return bg_must(xmlNewChild(parent, NULL, BAD_CAST name, NULL));
}

void bg_xml_append_text(xmlNode *element, const char *text) {
    bg_arena arena = {0};
    xmlAddChild(element, bg_must(xmlNewDocText(element->doc, BAD_CAST cleaned(&arena, text))));
    bg_arena_free(&arena);
}

xmlNode *bg_xml_add_text(xmlNode *parent, const char *name, const char *text) {
    if (!text || !*text) return NULL;
    xmlNode *element = bg_xml_add(parent, name);
    bg_xml_append_text(element, text);
    return element;
}

void bg_xml_set(xmlNode *element, const char *attribute, const char *value) {
    if (!value || !*value) return;
    bg_arena arena = {0};
    bg_must(xmlSetProp(element, BAD_CAST attribute, BAD_CAST cleaned(&arena, value)));
    bg_arena_free(&arena);
}

void bg_xml_set_number(xmlNode *element, const char *attribute, double value) {
    if (value != 0) bg_xml_set(element, attribute, bg_digits(value, 7).text);
}

void bg_xml_set_count(xmlNode *element, const char *attribute, uint64_t value) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, value);
    if (value) bg_xml_set(element, attribute, digits);
}

void bg_xml_append_numbers(xmlNode *element, const bg_numbers *numbers, int digits) {
    bg_arena arena = {0};
    bg_buffer buffer;
    FILE *out = bg_buffer_open(&buffer);
    for (size_t i = 0; i < numbers->count; i++)
        fprintf(out, "%s%s", i ? " " : "", bg_digits(numbers->items[i], digits).text);
    bg_xml_append_text(element, bg_buffer_close(&buffer, &arena));
    bg_arena_free(&arena);
}

void bg_xml_print(xmlNode *root, FILE *out) {
    xmlChar *text = NULL;
    int length = 0;
    xmlDocDumpFormatMemoryEnc(root->doc, &text, &length, "UTF-8", 1);
    fwrite(bg_must(text), 1, (size_t)length, out);
    xmlFree(text);
    xmlFreeDoc(root->doc);
}

bool bg_xml_save(xmlNode *root, const char *path, bg_error *err) {
    bg_arena arena = {0};
    bg_buffer buffer;
    bg_xml_print(root, bg_buffer_open(&buffer));
    const char *text = bg_buffer_close(&buffer, &arena);
    bool ok = bg_file_replace(path, text, buffer.length, BG_CACHED, err);
    bg_arena_free(&arena);
    return ok;
}
