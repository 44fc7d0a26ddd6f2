/* Parsing a large XML file once for many commands, each of which wants a small part of it. Under
 * CTest every case is a command, and parsing a baseline of thousands takes longer than the case. */
#ifndef BG_BASE_XML_KEPT_H
#define BG_BASE_XML_KEPT_H

#include "base/xml_read.h"

/* Gives what bg_xml_read() would. The parsed tree is kept in `folder` until the file changes. That
 * folder must serve one build of benchgate alone; if it is NULL or absent, nothing is kept. */
const bg_element *bg_xml_read_kept(bg_xml *xml, size_t max_bytes, const char *folder);

#endif
