/* What Google Benchmark's CSVReporter writes, for programs that have no reporter for JSON. */
#ifndef BG_SOURCE_GOOGLE_CSV_H
#define BG_SOURCE_GOOGLE_CSV_H

#include "base/arena.h"

#include <stdbool.h>

/* Replaces the file by the JSON that the library would have written for the benchmark `name`, less
 * its context and its rates. False, with the file as it was, if that has no row of this name. */
bool bg_google_csv_to_json(bg_arena *arena, const char *file, const char *name);

#endif
