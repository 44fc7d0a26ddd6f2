/* What Google Benchmark and NVBench report in their JSON, whether it was saved or just written. */
#ifndef BG_SOURCE_FOREIGN_REPORTED_H
#define BG_SOURCE_FOREIGN_REPORTED_H

#include "source/foreign/json.h"
#include "source/program.h"

/* One benchmark on one device. */
typedef struct {
    bg_run run;          /* it may leave its model to the caller */
    const char *program; /* the path that the file gives, or NULL */
    size_t device;       /* its id in the file */
    bool on_host;
    bool ran_with_others; /* its process could not be kept to this one benchmark */
    double bytes;         /* of one pass as its rate gives them, not rounded; or 0 */

    /* Google Benchmark. */
    double iterations; /* of one repetition, over all threads; 0 if not known */
    double threads;
    bool has_twin;       /* another benchmark has its name */
    bool started_slowly; /* a slow first call may have fixed too few iterations */
    bool may_hide_error; /* its aggregates look like those of one repetition too few */

    /* NVBench. */
    double cold_passes, batch_passes; /* with the warm-ups */
    bool is_short_of_samples;
    uint64_t flush_bytes;
} bg_reported;
typedef BG_LIST(bg_reported) bg_reports;

/* Append all that the file reports. Any other tool's file is refused, and so is one that is not of
 * the program's kind, if that is one of the two. */
bool bg_reported_read(bg_arena *arena, const char *file, const bg_program *program,
                      bg_reports *reports, bg_error *err);

/* The rest is for the two tools' parsers. */

bool bg_google_parse(bg_arena *arena, json_object *root, const char *file,
                     const bg_program *program, bg_reports *reports, bg_error *err);
bool bg_nvbench_parse(bg_arena *arena, json_object *root, const char *file,
                      const bg_program *program, bg_reports *reports, bg_error *err);

/* The error of a benchmark that came back without a measurement, and did not say why. */
#define BG_NOT_RUN                                                                                 \
    "the benchmark returned without running. If that is meant, make it skip, or match this "       \
    "message with --unsupported"

/* Records the value at `key`, of any type, as a fact. */
void bg_json_fact(bg_arena *arena, bg_run *run, const char *fact, json_object *object,
                  const char *key);

/* Adds a time to the run's row of `like`'s name, which it creates. A gated time that is not
 * positive and finite makes the run an error; one that is only shown is passed over. */
void bg_run_add_time(bg_arena *arena, bg_run *run, bg_row like, double time_ns);

/* The bytes of one call, from a rate and the call's time: 0 unless that gives a whole number.
 * Anything else would differ from run to run, and read as other work. */
uint64_t bg_whole_bytes(double per_s, double time_ns);

#endif
