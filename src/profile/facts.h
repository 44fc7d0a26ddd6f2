/* Facts: what may explain a change in time, such as the driver or a kernel's registers. */
#ifndef BG_PROFILE_FACTS_H
#define BG_PROFILE_FACTS_H

#include "base/xml_read.h"
#include "base/xml_write.h"

enum { BG_MAX_FACTS = 1000 }; /* of a run, and so of a recording */

typedef struct {
    const char *name, *value;
} bg_fact;
typedef BG_LIST(bg_fact) bg_facts;

/* Adds or replaces a fact. Both texts become one line, and an '=' in the name becomes ':', so
 * that a baseline can hold it as "name = value". An empty name or value is passed over. */
void bg_facts_set(bg_arena *arena, bg_facts *facts, const char *name, const char *value);

/* NULL when there is no such fact. */
const char *bg_facts_get(const bg_facts *facts, const char *name);

/* True for the facts that name a tool that makes machine code, */
bool bg_fact_is_tool(const char *name);

/* and for those and the ones that describe the machine: all that is not the code under test. */
bool bg_fact_is_environment(const char *name);

/* The <fact> children of `parent`. */
bg_facts bg_facts_read(bg_xml *xml, const bg_element *parent);
void bg_facts_write(xmlNode *parent, const bg_facts *facts);

/* The fact of a run during which other programs kept the host's cores busy. */
#define BG_HOST_LOAD "host-load"

#endif
