/* A row: a named series of numbers. Runs, baselines and results all hold them. */
#ifndef BG_PROFILE_ROW_H
#define BG_PROFILE_ROW_H

#include "base/xml_read.h"
#include "base/xml_write.h"

#include <benchgate/types.h>

/* The method of a number that was counted and not timed. Cases cannot be registered with it, so it
 * is not among the public ones. */
#define BG_COUNTED ((bg_method)(BG_WALL + 1))

enum { BG_MAX_ROWS = 1000 };

/* What makes a row differ between two processes of the same code. */
typedef enum { BG_NOISE_UNSAID, BG_NOISE_EXACT, BG_NOISE_DEVICE, BG_NOISE_HOST } bg_noise;

typedef struct {
    const char *name;
    bg_method method;
    /* An automatic row is gated once a baseline has it. On such a row, this says only whether
     * a new recording should gate it. */
    bool gated;
    bool automatic;
    bool higher_is_better;
    const char *unit;    /* NULL for a time, in nanoseconds, and for a plain number */
    bg_noise noise;      /* where the method does not tell; read it with bg_row_noise() */
    uint64_t bytes;      /* moved per call, or 0 */
    double flops, items; /* per call, or 0 */
    bg_numbers values;   /* in a run, its samples; elsewhere, one for each process */
} bg_row;
typedef BG_LIST(bg_row) bg_rows;

const char *bg_method_name(bg_method method);

/* Never BG_NOISE_UNSAID. Only an exact row may have the value 0. */
bg_noise bg_row_noise(const bg_row *row);

/* True if the values are nanoseconds. */
bool bg_row_is_time(const bg_row *row);

/* NULL when there is none of that name. */
bg_row *bg_rows_find(const bg_rows *rows, const char *name);

/* True if the two measured the same thing in the same way, so that they can be compared. */
bool bg_rows_match(const bg_row *a, const bg_row *b);

/* A value with its unit: "70.11 us", "37.5 MB", "282300 cycles". */
const char *bg_row_text(bg_arena *arena, const bg_row *row, double value);

/* Its rates at `time_ns` per call, such as "2.871 TB/s, 239 Gitems/s"; empty if it has none. */
const char *bg_row_rates(bg_arena *arena, const bg_row *row, double time_ns);

/* The significant digits with which its values are stored. Counts lose none. */
int bg_row_digits(const bg_row *row);

bg_row bg_row_read(bg_xml *xml, const bg_element *element);

/* Appends the row, and fails if `rows` has its name or BG_MAX_ROWS others. */
void bg_rows_read(bg_xml *xml, const bg_element *element, bg_rows *rows);

/* Adds a <metric> and returns it. */
xmlNode *bg_row_write(xmlNode *parent, const bg_row *row);

#endif
