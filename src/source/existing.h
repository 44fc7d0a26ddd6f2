/* What the kinds share that run a project's own tests. */
#ifndef BG_SOURCE_EXISTING_H
#define BG_SOURCE_EXISTING_H

#include "source/trace/tests.h"
#include "source/watch.h"

/* One look at some tests. */
typedef struct {
    bg_look look;
    bg_run device; /* what each run says of the card */
    bg_watch watch;
    const char *problem; /* why nothing could be traced, or NULL */
    bg_tests_trace trace;
} bg_tests_look;

/* An adapter's `offers`: BG_SHARED is the project's usual run. */
bool bg_tests_offer(const bg_program *program, bg_look look);

/* Runs a process of `count` tests with the tracer in it, and reads the trace. The usual run's
 * output goes to ours. */
bg_process_end bg_tests_run(bg_arena *arena, const bg_program *program, bg_process *process,
                            const bg_scratch *scratch, size_t count, bg_tests_look *look);

/* Its second half, for tests that have run. The look has its watch, and its problem if any. */
void bg_tests_read(bg_arena *arena, const bg_program *program, const char *folder, size_t count,
                   bg_tests_look *look);

/* Gives a run that has its name, status, message and output the device, and the work of the test
 * that the trace knows by `key`. */
void bg_tests_complete(bg_arena *arena, const bg_tests_look *look, const char *key, bg_run *run);

/* source_text.c: reads the project's source. It starts zeroed but for its arena. */
typedef struct {
    bg_arena *arena;
    const char *path, *text; /* the file that was read last */
    const char *at;          /* where `line` starts */
    size_t line, asked;
    const char *answer; /* for the line that was asked for last */
} bg_text_reader;

/* The definition that starts on this line, from 1, or the whole file for line 0; without comments,
 * and with white space only between two words. NULL if the file cannot be read. */
const char *bg_plain_source(bg_text_reader *reader, const char *path, size_t line);

/* share.c: a sentence on how many of the project's kernels were launched, or NULL. `runs` has one
 * for each of the program's names, and `more` names kernels that are defined in another language.
 */
const char *bg_launched_share(bg_arena *arena, const bg_program *program, const bg_run *runs,
                              const bg_strings *more);

#endif
