/* A suite resolves no addresses. Its work has raw sites, which the judge makes into real ones: a
 * mark, and then the stack's frames as trace_file.h spells them, with that mark between them. */
#ifndef BG_PROTOCOL_RAW_SITE_H
#define BG_PROTOCOL_RAW_SITE_H

#include "protocol/trace_read.h"

#define BG_RAW_MARK "|"

/* A bg_reading's `locate`, whose context is the arena for the site. */
bg_place bg_raw_place(void *arena, const bg_strings *frames);

/* The file of a frame; "" if it has none. */
const char *bg_frame_file(const char *frame);
bool bg_frame_is_native(const char *frame);

/* The first frame after those of the driver, CUPTI and the tracer. */
size_t bg_first_caller(const bg_strings *frames);

/* Sets what the frames' files and Python's functions alone say of a place. */
void bg_place_classify(bg_place *place, const bg_strings *frames);

#endif
