/* Giving the names of NVTX ranges their bits, of which there are few.
 *
 * Names that differ only in their numbers are a series. A short series, such as "layer1" to
 * "layer4", is reported name by name; a long one, such as "step 1" to "step 500", as "step #". */
#ifndef BG_TRACE_RANGE_NAMES_H
#define BG_TRACE_RANGE_NAMES_H

#include "protocol/trace_file.h"

enum { BG_MAX_RANGE_NAME_BYTES = 100, BG_LONGEST_SHORT_SERIES = 8 };

typedef struct {
    char text[BG_MAX_RANGE_NAME_BYTES + 1];
    bool is_series, is_long; /* of an entry that stands for a series */
    size_t members;
    uint64_t series; /* of a member: its series' bit */
} bg_range_name;

/* Zero has no names. */
typedef struct {
    bg_range_name names[BG_MAX_RANGES];
    size_t count;
    bg_table bits; /* by a hash of the name */
} bg_range_names;

/* The bits of the name and of its series, as far as there is room for them. The ranges of NVIDIA's
 * own libraries get none. */
uint64_t bg_range_bits(bg_range_names *known, const char *domain, const char *name);

/* Either a series is reported, or its members are. */
bool bg_range_is_reported(const bg_range_names *known, size_t index);

#endif
