/* The traces of a project's own tests, split into one run for each test. protocol/trace_file.h
 * says how a process tells which test it is running. */
#ifndef BG_SOURCE_TRACE_TESTS_H
#define BG_SOURCE_TRACE_TESTS_H

#include "profile/run.h"

typedef struct {
    /* One for each test that was begun in a process that used the GPU, sorted by name. Each has its
     * name, type, work and peak memory; and `untraced` where records were lost. A test that was
     * begun more than once has only its last attempt. */
    bg_runs runs;
    /* Why a process that may have run any test left no whole record, or NULL. A test without a run
     * may then have had work. */
    const char *problem;
    const char *uuid;                    /* "GPU-...", of the card of the first launch; or NULL */
    size_t processes;                    /* that used the GPU */
    uint64_t launches, own_launches;     /* in tests: all, and those that the sources caused */
    const char *lacks_debug_information; /* a program of the project's that launched, or NULL */
} bg_tests_trace;

/* What the processes left in `folder`, once all have ended or finished their traces. A run holds
 * only what was called from within `sources`, inlined functions too; with none, from anywhere in
 * the project. Compiling, autotuning, frameworks' set-up and their allocators' caches are left out.
 * `is_repeated` says that a process which runs several tests has run each twice. */
bg_tests_trace bg_trace_tests(bg_arena *arena, const char *folder, const bg_strings *sources,
                              bool is_repeated);

/* The run of this test; or, for one that never used the GPU, an empty one. */
bg_run bg_test_run(bg_arena *arena, const bg_tests_trace *trace, const char *name);

#endif
