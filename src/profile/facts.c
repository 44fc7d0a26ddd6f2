#include "profile/facts.h"

#include "base/text.h"

#include <string.h>

void bg_facts_set(bg_arena *arena, bg_facts *facts, const char *name, const char *value) {
    char *key = bg_one_line(arena, bg_or_empty(name));
    bg_fact fact = {key, bg_one_line(arena, bg_or_empty(value))};
    if (!*fact.name || !*fact.value) return;
    for (char *sign = strchr(key, '='); sign; sign = strchr(sign, '='))
        *sign = ':';
    BG_EACH (old, *facts) {
        if (!bg_same(old->name, key)) continue;
        *old = fact;
        return;
    }
    *BG_PUSH(arena, *facts) = fact;
}

const char *bg_facts_get(const bg_facts *facts, const char *name) {
    BG_EACH (fact, *facts)
        if (bg_same(fact->name, name)) return fact->value;
    return NULL;
}

bool bg_fact_is_tool(const char *name) {
    return bg_is_among(name, "driver driver-release runtime compiler cuda-compiler build-type "
                             "torch torch-deterministic triton cupy jax");
}

bool bg_fact_is_environment(const char *name) {
    return bg_fact_is_tool(name) ||
           bg_is_among(name, "compute-capability sm-count cpu power-limit memory-clock python");
}

bg_facts bg_facts_read(bg_xml *xml, const bg_element *parent) {
    bg_facts facts = {0};
    for (const bg_element *e = parent->first; e && !xml->failed; e = e->next) {
        if (bg_xml_is(e, "fact"))
            bg_facts_set(xml->arena, &facts, bg_xml_get(e, "name"), bg_xml_get(e, "value"));
        if (facts.count > BG_MAX_FACTS)
            bg_xml_fail(xml, e, "more facts than the limit of %d", BG_MAX_FACTS);
    }
    return facts;
}

void bg_facts_write(xmlNode *parent, const bg_facts *facts) {
    BG_EACH (fact, *facts) {
        xmlNode *element = bg_xml_add(parent, "fact");
        bg_xml_set(element, "name", fact->name);
        bg_xml_set(element, "value", fact->value);
    }
}
