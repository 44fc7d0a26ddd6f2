/* Builds XML with libxml2. Every string is cleaned on the way in, so the file always parses. */
#ifndef BG_BASE_XML_WRITE_H
#define BG_BASE_XML_WRITE_H

#include "base/arena.h"
#include "base/error.h"

#include <stdint.h>
#include <stdio.h>

/* libxml2's own headers would double the time to compile nearly every file. */
typedef struct _xmlNode xmlNode; /* NOLINT(bugprone-reserved-identifier): its name for it */

/* The root of a new document, which bg_xml_save() or bg_xml_print() frees. */
xmlNode *bg_xml_document(const char *root_name);

xmlNode *bg_xml_add(xmlNode *parent, const char *name);
void bg_xml_append_text(xmlNode *element, const char *text);

/* These leave out what is NULL, empty or zero. */
xmlNode *bg_xml_add_text(xmlNode *parent, const char *name, const char *text);
void bg_xml_set(xmlNode *element, const char *attribute, const char *value);
void bg_xml_set_number(xmlNode *element, const char *attribute, double value);
void bg_xml_set_count(xmlNode *element, const char *attribute, uint64_t value);

/* Numbers with that many significant digits, separated by spaces. */
void bg_xml_append_numbers(xmlNode *element, const bg_numbers *numbers, int digits);

/* Write the document indented, and free it. The file is replaced atomically. */
void bg_xml_print(xmlNode *root, FILE *out);
bool bg_xml_save(xmlNode *root, const char *path, bg_error *err);

#endif
