/* Starting a Google Benchmark program with our settings beside its own arguments. */
#ifndef BG_SOURCE_GOOGLE_PROCESS_H
#define BG_SOURCE_GOOGLE_PROCESS_H

#include "source/foreign/reported.h"

/* What was found out about how to talk to one program. It starts zeroed. */
typedef struct {
    bool by_environment;    /* its settings are variables, as in BENCHMARK_FILTER, and not flags */
    bool answers_on_stdout; /* its own file reporter writes no JSON */
    bool answers_in_csv;    /* neither of its reporters does, but the file's writes CSV */
} bg_google_manner;

/* Finds the manner, and fills the program's names. */
bg_listing bg_google_list(bg_arena *arena, bg_program *program, bg_google_manner *manner,
                          bg_error *err);

/* Runs one benchmark. `settings` are flags without their dashes, as in "benchmark_min_time=1", and
 * override the user's. A traced one has the work of one iteration. */
bg_reported bg_google_run(bg_arena *arena, const bg_program *program, bg_google_manner *manner,
                          const char *name, const bg_strings *settings, bool traces);

#endif
