/* Controls: the times of four fixed kernels, which tell the kinds of card of one model apart. */
#ifndef BG_PROFILE_CONTROLS_H
#define BG_PROFILE_CONTROLS_H

#include "base/xml_read.h"
#include "base/xml_write.h"

typedef enum {
    BG_MEMORY_ADD,
    BG_MEMORY_READ,
    BG_MEMORY_SCATTER,
    BG_MEMORY_LATENCY,
    BG_CONTROL_COUNT
} bg_control;

extern const char *const bg_control_names[BG_CONTROL_COUNT];

typedef struct {
    double ns[BG_CONTROL_COUNT]; /* 0 for one that is missing */
} bg_controls;

/* True if none is missing. Otherwise the card's kind is unknown. */
bool bg_controls_are_known(const bg_controls *controls);

/* True if both are known, and each control lies within 1.4% of the other card's. */
bool bg_controls_match(const bg_controls *a, const bg_controls *b);

/* The <control> children of `parent`, each the median of its samples. Others' names are ignored. */
bg_controls bg_controls_read(bg_xml *xml, const bg_element *parent);
void bg_controls_write(xmlNode *parent, const bg_controls *controls);

#endif
