/* A judgement as the attributes and children of an element in a result file. */
#ifndef BG_STORE_JUDGEMENT_XML_H
#define BG_STORE_JUDGEMENT_XML_H

#include "verdict/judgement.h"

bg_judgement bg_judgement_read(bg_xml *xml, const bg_element *element);
void bg_judgement_write(xmlNode *element, const bg_judgement *judgement);

#endif
