#include "base/xml_read.h"

#include "base/file.h"
#include "base/number.h"
#include "base/text.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <string.h>

enum { MAX_DEPTH = 32 };

/* SAX builds the tree, since a full DOM costs five times more. */
typedef struct {
    bg_xml *xml;
    xmlParserCtxt *parser;
    bg_element *root, *open;
    int depth;
    bg_arena passing;  /* holds a child of the root until it is taken, */
    uint64_t room[64]; /* and a small one here, with no call to the allocator */
} builder;

static bg_arena *arena_of(builder *b) {
    return b->xml->take && b->depth > 1 ? &b->passing : b->xml->arena;
}

/* The parser keeps names for as long as it lives. */
static const char *name_in(builder *b, const xmlChar *name) {
    return arena_of(b) == &b->passing ? (const char *)name
                                      : bg_copy(b->xml->arena, (const char *)name);
}

static void fail_on_line(bg_xml *xml, int line, const char *cause) {
    if (!xml->failed) bg_error_set(xml->err, "%s:%d: %s", xml->path, line, cause);
    xml->failed = true;
}

void bg_xml_fail(bg_xml *xml, const bg_element *at, const char *format, ...) {
    va_list args;
    va_start(args, format);
    fail_on_line(xml, at->line, bg_vformat(xml->arena, format, args));
    va_end(args);
}

static void refuse(builder *b, const char *cause) {
    fail_on_line(b->xml, xmlSAX2GetLineNumber(b->parser), cause);
    xmlStopParser(b->parser);
}

static void on_doctype(void *context, const xmlChar *name, const xmlChar *id, const xmlChar *uri) {
    (void)name, (void)id, (void)uri;
    refuse(context, "a DOCTYPE is not allowed");
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attribute_count,
                     int defaulted, const xmlChar **attributes) {
    (void)prefix, (void)uri, (void)namespace_count, (void)namespaces, (void)defaulted;
    builder *b = context;
    if (++b->depth > MAX_DEPTH) refuse(b, "elements are nested deeper than the limit of 32");
    if (b->xml->failed) return;

    bg_arena *arena = arena_of(b);
    bg_element *element = bg_arena_alloc(arena, 1, sizeof *element);
    element->name = name_in(b, name);
    element->line = xmlSAX2GetLineNumber(b->parser);
    const char **pair = bg_arena_alloc(arena, 2 * (size_t)attribute_count + 1, sizeof *pair);
    element->attributes = pair;
    for (int i = 0; i < attribute_count; i++, attributes += 5) {
        if (attributes[1]) continue; /* another vocabulary's, such as xsi:schemaLocation */
        *pair++ = name_in(b, attributes[0]);
        *pair++ =
            bg_copy_bytes(b->xml->arena, attributes[3], (size_t)(attributes[4] - attributes[3]));
    }

    bg_element *parent = element->parent = b->open;
    if (!parent)
        b->root = element;
    else if (parent->last)
        parent->last = parent->last->next = element;
    else
        parent->last = parent->first = element;
    b->open = element;
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    (void)name, (void)prefix, (void)uri;
    builder *b = context;
    b->depth--;
    if (b->xml->failed) return;
    bg_element *closed = b->open;
    b->open = closed->parent;
    if (b->depth != 1 || !b->xml->take) return;
    b->xml->take(b->xml, closed);
    b->root->first = b->root->last = NULL;
    size_t unused = b->passing.room == (char *)b->room ? b->passing.room_bytes : 0;
    memset((char *)b->room + unused, 0, sizeof b->room - unused);
    bg_arena_free(&b->passing);
    b->passing = (bg_arena){.room = (char *)b->room, .room_bytes = sizeof b->room};
}

static void on_text(void *context, const xmlChar *text, int length) {
    builder *b = context;
    if (b->xml->failed || !b->open) return;
    for (int i = 0; i < length; i++)
        if (b->open->text.count || text[i] > ' ')
            *BG_PUSH(arena_of(b), b->open->text) = (char)text[i];
}

static void on_error(void *context, const xmlError *error) {
    builder *b = context;
    if (error->level == XML_ERR_WARNING) return;
    fail_on_line(b->xml, error->line, bg_one_line(b->xml->arena, bg_or_empty(error->message)));
}

/* Some errors, those of the encoding for one, bypass the parser's handler and would be printed. */
static void ignore_message(void *context, const char *format, ...) {
    (void)context, (void)format;
}

/* The parser's words for a conflict marker would not help anyone. */
static void explain_conflict(bg_xml *xml, size_t max_bytes) {
    bg_error unused;
    size_t length = 0;
    const char *at = bg_file_read(xml->arena, xml->path, max_bytes, &length, &unused);
    for (int line = 1; at; line++) {
        if (strspn(at, "<") >= 7 || strspn(at, "=") >= 7 || strspn(at, ">") >= 7) {
            bg_error_set(xml->err, "%s:%d: unresolved merge conflict marker", xml->path, line);
            return;
        }
        at = strchr(at, '\n');
        if (at) at++;
    }
}

static FILE *open_input(const bg_xml *xml, size_t max_bytes) {
    if (xml->text) return bg_must(fmemopen((void *)xml->text, strlen(xml->text), "r"));
    int fd = bg_file_open(xml->path, max_bytes, xml->err);
    return fd < 0 ? NULL : bg_must(fdopen(fd, "r"));
}

const bg_element *bg_xml_read(bg_xml *xml, size_t max_bytes) {
    FILE *file = open_input(xml, max_bytes);
    if (!file) {
        xml->failed = true;
        return NULL;
    }
    xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                             .internalSubset = on_doctype,
                             .startElementNs = on_start,
                             .endElementNs = on_end,
                             .characters = on_text,
                             .ignorableWhitespace = on_text,
                             .serror = (xmlStructuredErrorFunc)on_error};
    builder b = {.xml = xml};
    xmlSetGenericErrorFunc(NULL, ignore_message);
    b.parser = bg_must(xmlCreatePushParserCtxt(&handler, &b, NULL, 0, NULL));
    xmlCtxtUseOptions(b.parser, XML_PARSE_NONET | XML_PARSE_NOENT);
    char chunk[1 << 16];
    size_t length = 0;
    int status = 0;
    do {
        length = fread(chunk, 1, sizeof chunk, file);
        status = xmlParseChunk(b.parser, chunk, (int)length, length == 0);
    } while (length > 0 && !status && !xml->failed);
    if (status || ferror(file) || b.open || !b.root)
        fail_on_line(xml, xmlSAX2GetLineNumber(b.parser), "not readable as XML in its encoding");
    const xmlError *last = xmlCtxtGetLastError(b.parser);
    if (last && (last->code == XML_ERR_DOCUMENT_END || last->code == XML_ERR_TAG_NOT_FINISHED) &&
        b.open)
        bg_error_set(xml->err, "%s:%d: the file ends inside <%s>", xml->path, last->line,
                     b.open->name);
    xmlFreeParserCtxt(b.parser);
    bg_arena_free(&b.passing);
    xmlSetGenericErrorFunc(NULL, NULL);
    fclose(file);
    if (!xml->failed) return b.root;
    explain_conflict(xml, max_bytes);
    return NULL;
}

bool bg_xml_is(const bg_element *element, const char *name) {
    return strcmp(element->name, name) == 0;
}

const char *bg_xml_get(const bg_element *element, const char *attribute) {
    for (const char **pair = element->attributes; *pair; pair += 2)
        if (strcmp(*pair, attribute) == 0) return pair[1];
    return NULL;
}

const char *bg_xml_text(bg_xml *xml, const bg_element *element) {
    size_t length = element->text.count;
    while (length && strchr(BG_SPACE, element->text.items[length - 1]))
        length--;
    return length ? bg_copy_bytes(xml->arena, element->text.items, length) : "";
}

bool bg_xml_is_format(bg_xml *xml, const bg_element *root, const char *name) {
    if (!root) return false;
    if (!bg_xml_is(root, name))
        bg_xml_fail(xml, root, "expected <%s>, found <%s>", name, root->name);
    uint64_t format = bg_xml_count(xml, root, "format");
    int newest = xml->newest_format ? (int)xml->newest_format : 1;
    if (format > (uint64_t)newest)
        bg_xml_fail(xml, root,
                    "format %s is newer than this benchgate reads (%d); upgrade benchgate",
                    bg_xml_get(root, "format"), newest);
    if (format == 0) bg_xml_fail(xml, root, "<%s> needs format=\"%d\"", name, newest);
    return !xml->failed;
}

void bg_xml_allow(bg_xml *xml, const bg_element *element, const char *names) {
    for (const char **pair = element->attributes; *pair; pair += 2)
        if (!bg_is_among(*pair, names))
            bg_xml_fail(xml, element, "unknown attribute '%s' on <%s>, which takes: %s", *pair,
                        element->name, *names ? names : "none");
}

const char *bg_xml_name(bg_xml *xml, const bg_element *element, const char *attribute) {
    const char *value = bg_or_empty(bg_xml_get(element, attribute));
    if (bg_is_name(value)) return value;
    bg_xml_fail(xml, element, "<%s> needs a non-empty '%s' without control characters",
                element->name, attribute);
    return "";
}

const char *bg_xml_optional_name(bg_xml *xml, const bg_element *element, const char *attribute) {
    return bg_xml_get(element, attribute) ? bg_xml_name(xml, element, attribute) : NULL;
}

int bg_xml_word(bg_xml *xml, const bg_element *element, const char *attribute,
                const char *const *words, size_t count) {
    const char *value = bg_xml_name(xml, element, attribute);
    int index = bg_word_index(value, words, count);
    if (index < 0) bg_xml_fail(xml, element, "unknown %s '%s'", attribute, value);
    return index < 0 ? 0 : index;
}

static void refuse_value(bg_xml *xml, const bg_element *element, const char *attribute,
                         const char *expected) {
    const char *value = bg_or_empty(bg_xml_get(element, attribute));
    bg_xml_fail(xml, element, "%s=\"%.40s\" is not %s%s", attribute, value, expected,
                strchr(value, ',') ? "; write decimals with a point, not a comma" : "");
}

bool bg_xml_flag(bg_xml *xml, const bg_element *element, const char *attribute, bool absent) {
    static const char *const words[] = {"false", "true", "0", "1"};
    const char *value = bg_xml_get(element, attribute);
    int index = value ? bg_word_index(value, words, BG_COUNT(words)) : absent;
    if (index < 0) refuse_value(xml, element, attribute, "true or false");
    return index % 2 == 1;
}

double bg_xml_percent(bg_xml *xml, const bg_element *element, const char *attribute,
                      double absent) {
    const char *value = bg_xml_get(element, attribute);
    if (value && !bg_parse_percent(bg_one_line(xml->arena, value), &absent))
        refuse_value(xml, element, attribute, "a percentage from 0 to 10000");
    return absent;
}

double bg_xml_number(bg_xml *xml, const bg_element *element, const char *attribute) {
    const char *value = bg_xml_get(element, attribute);
    double number = 0;
    if (value && (!bg_parse_number(value, &number) || number < 0))
        refuse_value(xml, element, attribute, "a number, zero or more");
    return number;
}

uint64_t bg_xml_count(bg_xml *xml, const bg_element *element, const char *attribute) {
    const char *value = bg_xml_get(element, attribute);
    uint64_t count = 0;
    if (value && !bg_parse_count(value, &count))
        refuse_value(xml, element, attribute, "a whole number");
    return count;
}

bg_numbers bg_xml_samples(bg_xml *xml, const bg_element *element, bool are_counts) {
    bg_numbers samples = {0};
    for (const char *at = bg_xml_text(xml, element); *at && !xml->failed;) {
        size_t length = strcspn(at, BG_SPACE);
        double *sample = BG_PUSH(xml->arena, samples);
        if (!bg_parse_span(at, length, sample) || *sample < 0 || (*sample == 0 && !are_counts))
            bg_xml_fail(xml, element, "sample %zu is '%.*s', expected %s%s", samples.count,
                        length < 40 ? (int)length : 40, at,
                        are_counts ? "a finite count, zero or more" : "a positive, finite time",
                        memchr(at, ',', length) ? "; write decimals with a point, not a comma"
                                                : "");
        if (samples.count > BG_MAX_SAMPLES)
            bg_xml_fail(xml, element, "more samples than the limit of %d", BG_MAX_SAMPLES);
        at += length + strspn(at + length, BG_SPACE);
    }
    if (!samples.count) bg_xml_fail(xml, element, "<%s> has no samples", element->name);
    return samples;
}

double bg_xml_amount(bg_xml *xml, const bg_element *element) {
    const char *text = bg_xml_text(xml, element);
    double amount = 0;
    if (*text && (!bg_parse_number(text, &amount) || amount < 0))
        bg_xml_fail(xml, element, "<%s> holds '%.40s', expected one number, zero or more",
                    element->name, bg_one_line(xml->arena, text));
    return amount;
}
