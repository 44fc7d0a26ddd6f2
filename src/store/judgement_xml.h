/* A judgement as the attributes and children of an element in a result file. */
#ifndef BG_STORE_JUDGEMENT_XML_H
#define BG_STORE_JUDGEMENT_XML_H

#include "profile/observation.h"
#include "verdict/judgement.h"

bg_judgement bg_judgement_read(bg_xml *xml, const bg_element *element);
void bg_judgement_write(xmlNode *element, const bg_judgement *judgement);

/* What differs from process to process, as one <observation> each. The judgement beside them has
 * the device and the facts, and also the work if there is only one. */
bg_observation bg_observation_read(bg_xml *xml, const bg_element *element);
void bg_observations_write(xmlNode *parent, const bg_observations *observations);

#endif
