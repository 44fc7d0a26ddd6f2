/* Reads our XML files through libxml2 into a small tree with line numbers.
 *
 * A DOCTYPE is refused, so there are no entities and nothing is fetched. Messages have the form
 * "path:line: cause". The first error sticks: after it, the getters return empty values. */
#ifndef BG_BASE_XML_READ_H
#define BG_BASE_XML_READ_H

#include "base/arena.h"
#include "base/error.h"

#include <stdint.h>

enum { BG_MAX_SAMPLES = 100000 }; /* in one element */

typedef struct bg_element {
    const char *name;
    int line;
    const char **attributes; /* name, value, name, value, NULL */
    BG_LIST(char) text;      /* without a NUL; use bg_xml_text() */
    struct bg_element *parent, *first, *last, *next;
} bg_element;

typedef struct bg_xml {
    bg_arena *arena; /* owns the tree and all that the getters return */
    const char *path;
    const char *text; /* optional: read in place of the file, which then only names it */
    bg_error *err;
    bool failed;
    uint64_t newest_format; /* that the caller reads, if it is past 1 */
    /* Optional, for large files: gets each child of the root, which the tree then does not keep.
     * Only the values of its attributes outlast the call. */
    void (*take)(struct bg_xml *xml, bg_element *child);
    void *context;
} bg_xml;

/* Returns the root element, or NULL. */
const bg_element *bg_xml_read(bg_xml *xml, size_t max_bytes);

/* True if `root` is a <name> of a format that the caller reads; fails otherwise. */
bool bg_xml_is_format(bg_xml *xml, const bg_element *root, const char *name);

void bg_xml_fail(bg_xml *xml, const bg_element *at, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Fails unless each attribute is among the space-separated `names`. */
void bg_xml_allow(bg_xml *xml, const bg_element *element, const char *names);

bool bg_xml_is(const bg_element *element, const char *name);
const char *bg_xml_text(bg_xml *xml, const bg_element *element);

/* NULL when the attribute is absent. */
const char *bg_xml_get(const bg_element *element, const char *attribute);

/* Must be present, non-empty and free of control characters. */
const char *bg_xml_name(bg_xml *xml, const bg_element *element, const char *attribute);

/* The same, or NULL when the attribute is absent. */
const char *bg_xml_optional_name(bg_xml *xml, const bg_element *element, const char *attribute);

/* Must be one of `words`; returns its position. */
int bg_xml_word(bg_xml *xml, const bg_element *element, const char *attribute,
                const char *const *words, size_t count);

/* These give `absent` or zero for an attribute that is not there. None may be negative. */
bool bg_xml_flag(bg_xml *xml, const bg_element *element, const char *attribute, bool absent);
double bg_xml_percent(bg_xml *xml, const bg_element *element, const char *attribute, double absent);
double bg_xml_number(bg_xml *xml, const bg_element *element, const char *attribute);
uint64_t bg_xml_count(bg_xml *xml, const bg_element *element, const char *attribute);

/* The element's text as one or more finite numbers: positive times, or counts, which may be 0. */
bg_numbers bg_xml_samples(bg_xml *xml, const bg_element *element, bool are_counts);

/* The element's text as one finite number, zero or more. No text is 0. */
double bg_xml_amount(bg_xml *xml, const bg_element *element);

#endif
