/* Giving the names of NVTX ranges their numbers.
 *
 * Names that differ only in their digits are a series. A short series, such as "layer1" to
 * "layer4", is reported name by name; a long one, such as "step 1" to "step 500", as "step #". */
#ifndef BG_TRACE_RANGE_NAMES_H
#define BG_TRACE_RANGE_NAMES_H

#include "base/arena.h"
#include "base/table.h"

enum { BG_MAX_RANGE_NAME_BYTES = 100, BG_LONGEST_SHORT_SERIES = 8 };

typedef struct {
    const char *text;
    bool is_series; /* it stands for one, which has this many members: */
    size_t members;
    uint32_t series; /* of a member: its series' number */

    bool is_tuning; /* it stands for all that a framework opens while it compiles */

    size_t open, started; /* how many are open, and how many of those belong to no thread */
    double since_ns, total_ns;
} bg_range_name;

/* Zero has no names. The name with the number 1 is the first. */
typedef struct {
    BG_LIST(bg_range_name) names;
    bg_table numbers; /* by a hash of the name */
    bg_arena arena;
} bg_range_names;

/* The number of the name, or of its series if that is long. The ranges of NVIDIA's own libraries
 * and of XLA's runtime get 0, and so do names past BG_MAX_RANGES. */
uint32_t bg_range_number(bg_range_names *known, const char *domain, const char *name);

/* Either a series is reported, or its members are. */
bool bg_range_is_reported(const bg_range_names *known, const bg_range_name *name);

#endif
